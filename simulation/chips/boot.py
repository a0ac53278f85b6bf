"""The process that a `SimulatedPi` starts. It connects a board, takes orders for the board, and runs the program."""

import json
import os
import pickle
import runpy
import sys
import threading
from typing import BinaryIO

from simulation.chips.board import Board
from simulation.chips.clock import RealClock
from simulation.chips.kernel import connect


def reply_with(replies: BinaryIO, kind: str, value: object) -> None:
    """Send one reply to the `SimulatedPi` that started this process."""
    replies.write(pickle.dumps((kind, value)))
    replies.flush()


def obey(board: Board, orders: BinaryIO, replies: BinaryIO) -> None:
    """Call the board's method for each order and reply with the result, until the orders end."""
    try:
        while True:
            name, arguments, keywords = pickle.load(orders)
            try:
                reply_with(replies, "returned", getattr(board, name)(*arguments, **keywords))
            except Exception as error:
                reply_with(replies, "raised", error)
    finally:
        os._exit(1)  # the test is gone, and nobody else would end this process


def main() -> None:
    """Run the program on a new board, and report the state in which it leaves the board."""
    _, orders, replies, settings, *sys.argv = sys.argv
    board = Board(RealClock(), **json.loads(settings))
    connect(board)
    pipes = os.fdopen(int(orders), "rb"), os.fdopen(int(replies), "wb")
    threading.Thread(target=obey, args=(board, *pipes), daemon=True).start()
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    finally:
        reply_with(pipes[1], "left", {"pages": board.pages(), "sounding": board.sounding(), "tones": board.tones()})
