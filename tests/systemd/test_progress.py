from types import SimpleNamespace

import pytest

from boot_drive import progress
from simulation.chips.board import picture
from tests.chip_fixtures import board  # noqa: F401


def test_the_donkey_walks_on_a_display_that_comes_late_and_leaves_it_dark(board, places, monkeypatch):  # noqa: F811
    monkeypatch.setenv("TZ", "Europe/Copenhagen")
    seen = []

    def sleep(seconds):
        seen.append(picture(board.pages()).tobytes())
        if len(seen) == 2:
            board.replug("display")
        if len(seen) == 10:
            raise SystemExit

    monkeypatch.setattr(progress, "time", SimpleNamespace(sleep=sleep))
    board.unplug("display")
    with pytest.raises(SystemExit):
        progress.show(places)
    assert seen[8:] == [
        progress.picture(frame, ["Installerer", "Sluk ikke for strømmen"]).tobytes() for frame in (8, 9)
    ]
    assert seen[8] != seen[9]
    assert not any(board.pages())
