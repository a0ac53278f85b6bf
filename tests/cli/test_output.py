import logging
import os
import sys
import threading
from contextlib import contextmanager

import pytest

from companion.cli import output
from companion.cli.output import LineWriter, logging_without_waiting

LINES = [f"{number:0200}\n" for number in range(2000)]  # more than a pipe holds


@contextmanager
def pipe():
    reading, writing = os.pipe()
    with os.fdopen(reading) as reader, os.fdopen(writing, "w") as stream:
        yield reader, stream


def written(stream):
    writer = LineWriter(stream, "the pipe")
    for line in LINES:
        writer.write(line)
    return writer


@pytest.mark.parametrize("blocking", [True, False])
def test_a_late_reader_gets_every_line_in_order(blocking):
    with pipe() as (reader, stream):
        os.set_blocking(stream.fileno(), blocking)
        writer = written(stream)
        assert [reader.readline() for _ in LINES] == LINES
        writer.close()


def test_past_the_backlog_the_oldest_lines_go_and_that_is_logged_once(monkeypatch, caplog):
    monkeypatch.setattr(output, "BACKLOG", 10)
    with pipe() as (reader, stream):
        writer = written(stream)
        read = list(iter(reader.readline, LINES[-1]))
        writer.close()
    assert (read == sorted(read), read[-9:], len(read) < 1000) == (True, LINES[-10:-1], True)
    assert caplog.text.count("nobody reads the pipe") == 1


def test_closing_leaves_a_pipe_that_nobody_reads_and_a_closed_one_is_logged(caplog):
    with pipe() as (reader, stream):
        written(stream).close()
        [thread] = [thread for thread in threading.enumerate() if thread.name == "the pipe"]
        reader.close()
        thread.join()
    assert caplog.text.count("the pipe is gone") == 1


def test_a_log_that_nobody_reads_holds_nothing_up(monkeypatch):
    with pipe() as (reader, stream), monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", stream)
        patch.setattr(logging.root, "handlers", [logging.StreamHandler()])
        with logging_without_waiting():
            for line in LINES:
                logging.root.error(line.strip())
            assert [reader.readline() for _ in LINES] == LINES
