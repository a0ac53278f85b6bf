"""The clips of the names follow the children."""

import subprocess
import threading

import pytest

from companion.voice.clips import NameClips
from companion.voice.espeak import Espeak
from companion.voice.name_requests import NameRequests, clip_texts, request_file
from companion.voice.speech_source import SpeechSource
from simulation.family import Family
from simulation.names import FREJA, KNOWN

from .conftest import tone


@pytest.fixture
def clips(tmp_path):
    clips = NameClips(tmp_path, "da")
    clips.write(FREJA.name.clip, tone(0.01, 1000))
    (clips.folder.parent / "model.onnx").touch()
    return clips


@pytest.fixture
def commands(monkeypatch):
    commands = []
    monkeypatch.setattr(subprocess, "run", lambda command, **_: commands.append(" ".join(command)))
    return commands


def show(watcher, children):
    watcher(Family(children=children).view)
    for thread in threading.enumerate():
        if thread.name == "names":
            thread.join()


@pytest.mark.parametrize("starts_renderer", [False, True])
def test_a_missing_name_is_asked_for_once(tmp_path, clips, commands, starts_renderer):
    watcher = NameRequests(tmp_path, starts_renderer)
    show(watcher, KNOWN)
    show(watcher, KNOWN)
    assert request_file(tmp_path).exists()
    assert [command.partition(" companion ")[2] for command in commands] == (
        [f"voice prepare --names --state-dir {tmp_path}"] if starts_renderer else []
    )


def test_nothing_is_asked_for_without_a_natural_voice(tmp_path, commands):
    show(NameRequests(tmp_path, starts_renderer=True), KNOWN)
    assert (commands, list(tmp_path.iterdir())) == ([], [])


def test_the_clip_goes_with_the_child(tmp_path, clips):
    show(NameRequests(tmp_path, starts_renderer=False), KNOWN.without(FREJA))
    assert list(clips.folder.iterdir()) == []


def test_espeak_says_a_name_until_it_has_a_clip(tmp_path, clips, monkeypatch):
    monkeypatch.setattr(Espeak, "render", lambda self, text, voice: tone(0.01, 2000))
    source = SpeechSource(tmp_path)
    assert [round(max(source.load(text, "da")), -3) for text in clip_texts(KNOWN)["da"]] == [2000, 1000, 2000]
    source.close()
