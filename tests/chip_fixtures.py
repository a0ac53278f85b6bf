"""The `board` fixture, and the mark `on_board` for a board with other settings."""

import importlib
from collections import defaultdict
from functools import partial

import pytest
from gpiozero.pins.local import LocalPiFactory

from simulation.chips.board import Board
from simulation.chips.clock import FakeClock, FakeTimer
from simulation.chips.kernel import connect

KEEP_TIME = [f"hardware.drivers.{name}" for name in ("rc522", "reader", "buttons", "buzzer")]


@pytest.fixture
def board(request, monkeypatch, tmp_path):
    board = Board(FakeClock(), **getattr(request, "param", {}))
    connect(board, monkeypatch.setattr, monkeypatch.setitem)
    monkeypatch.setattr(LocalPiFactory, "_reservations", defaultdict(list))
    for name in KEEP_TIME:
        monkeypatch.setattr(importlib.import_module(name), "time", board.clock)
    monkeypatch.setattr("hardware.drivers.buttons.Timer", partial(FakeTimer, board.clock))
    monkeypatch.setattr("hardware.drivers.power.SENSORS", tmp_path / "hwmon")
    yield board
    board.gpio.end_thread()


def on_board(**settings):
    return pytest.mark.parametrize("board", [settings], indirect=True, ids=[",".join(settings)])
