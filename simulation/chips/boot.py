"""The inside of a `SimulatedPi`: puts a board under this process, takes orders for it, and runs the program."""

import json
import os
import pickle
import runpy
import sys
import threading

from simulation.chips.board import Board
from simulation.chips.clock import RealClock
from simulation.chips.kernel import connect


def reply_with(replies, kind, value):
    replies.write(pickle.dumps((kind, value)))
    replies.flush()


def obey(board, orders, replies):
    try:
        while True:
            name, arguments, keywords = pickle.load(orders)
            try:
                reply_with(replies, "returned", getattr(board, name)(*arguments, **keywords))
            except Exception as error:
                reply_with(replies, "raised", error)
    finally:
        os._exit(1)  # the test is gone, and nobody else would end this process


def main():
    _, orders, replies, settings, *sys.argv = sys.argv
    board = Board(RealClock(), **json.loads(settings))
    connect(board)
    pipes = os.fdopen(int(orders), "rb"), os.fdopen(int(replies), "wb")
    threading.Thread(target=obey, args=(board, *pipes), daemon=True).start()
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    finally:
        reply_with(pipes[1], "left", {"pages": board.pages(), "sounding": board.sounding(), "tones": board.tones()})
