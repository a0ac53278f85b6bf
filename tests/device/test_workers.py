"""Each worker's `work`, called from the test's own thread."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from companion import screens
from companion.device.buzzer_worker import BuzzerWorker
from companion.device.display_worker import DisplayWorker
from companion.device.reader_worker import ReaderWorker
from companion.dialogue import machine
from companion.dialogue.inputs import Press
from companion.dialogue.state import Fittings, Memory
from companion.dialogue.view import Light
from companion.screens.animation import FIRST_FRAME_S
from companion.telling.clock import Clock
from hardware.parts import Scan
from simulation.chips.clock import FakeClock
from simulation.family import Family


@pytest.fixture
def views():
    """Four views in a row, each with a cue of its own."""
    states = [machine.start(Memory(), Fittings(), 1, 0)]
    for at in range(3):
        states.append(machine.step(states[-1], Press("right", at)))
    return [machine.view(state) for state in states]


def bug(*_):
    return 1 / 0


def present(worker, *views):
    for view in views:
        worker.present(view)
        worker.work()


@pytest.mark.parametrize("function", ["draw", "next_frame"])
def test_a_bug_in_drawing_is_logged_once_and_is_no_fault(views, monkeypatch, caplog, function):
    display = Mock()
    worker = DisplayWorker(display, print, views[0])
    with monkeypatch.context() as patch:
        patch.setattr(screens, function, bug)
        present(worker, *views[:3])
    present(worker, views[3])
    assert display.show.call_args.args[0] == screens.draw(views[3], 0)
    [record] = caplog.records
    assert "a bug in drawing" in record.message
    assert record.exc_info[0] is ZeroDivisionError


def test_a_picture_that_cannot_be_replaced_still_goes_dark(views, monkeypatch):
    display = Mock()
    present(worker := DisplayWorker(display, print, views[0]), views[1])
    picture = screens.draw(views[1], 0)
    monkeypatch.setattr(screens, "draw", bug)
    present(worker, replace(views[2], light=Light.DARK))
    assert display.show.call_args.args == (picture, 0)


@pytest.mark.parametrize("card", ["apple", "bridge"])
def test_the_first_frame_after_a_card_changes_only_the_shelf_and_the_stage_follows(monkeypatch, card):
    monkeypatch.setattr("companion.device.display_worker.time", time := FakeClock())
    family, display, clock = Family().starts(), Mock(), Clock()
    present(worker := DisplayWorker(display, print, family.view), family.view)
    clock.follow(family.does(f"+{card}").view, 0)
    view, shown = clock.with_beats(family.view), []
    for seconds in 0, FIRST_FRAME_S / 2, FIRST_FRAME_S / 2 + 0.001:
        shown.append(display.show.call_args.args[0])
        time.now += seconds
        present(worker, replace(view))
    before, first, still = shown
    stage, shelf = (0, 0, 128, 40), (0, 40, 128, 64)
    assert first == still
    assert first.crop(stage) == before.crop(stage) != screens.draw(view, FIRST_FRAME_S).crop(stage)
    assert first.crop(shelf) == screens.draw(view, 0).crop(shelf) != before.crop(shelf)
    assert display.show.call_args.args[0] == screens.draw(view, FIRST_FRAME_S)


def test_a_bug_in_a_tune_is_logged_once_and_the_next_tune_sounds(views, monkeypatch, caplog):
    buzzer = Mock()
    worker = BuzzerWorker(buzzer, views[0], is_muted=lambda: False)
    with monkeypatch.context() as patch:
        patch.setattr(screens, "tune", bug)
        present(worker, *views[1:3])
    present(worker, views[3])
    assert [call.args[0] for call in buzzer.sound.call_args_list] == [0, 0, screens.tune(views[3])[0][0]]
    assert ["a bug in making a tune" in record.message for record in caplog.records] == [True]


def test_a_hushed_buzzer_leaves_the_tune_out(views):
    buzzer = Mock()
    present(BuzzerWorker(buzzer, views[0], is_muted=lambda: True), views[1])
    buzzer.sound.assert_called_once_with(0)


def test_a_tone_that_begins_late_is_not_cut_and_a_rest_makes_up_for_it(views, monkeypatch):
    clock, heard = FakeClock(), []

    def sound(hertz):
        clock.now += 0 if heard else 0.02
        heard.append((hertz, round(clock.now - 1000, 3)))

    monkeypatch.setattr("companion.device.buzzer_worker.time", clock)
    monkeypatch.setattr(screens, "tune", lambda view: [(440, 0.01), (0, 0.05), (880, 0.01)])
    worker = BuzzerWorker(buzzer := Mock(sound=sound, rest=Mock()), views[0], is_muted=lambda: False)
    for _ in range(1000):
        present(worker, views[1])
        clock.now += 0.0001
    assert heard == [(440, 0.02), (0, 0.03), (880, 0.06), (0, 0.07)]
    buzzer.rest.assert_called_once()


def test_the_reader_rests_while_the_display_is_not_bright(views):
    reader = Mock(scan=Scan, rest=Mock())
    present(ReaderWorker(reader, print, views[0]), *(replace(views[0], light=light) for light in Light))
    assert [call.args[0] for call in reader.rest.call_args_list] == [light is not Light.BRIGHT for light in Light]


def test_a_reader_need_not_be_able_to_rest(views):
    reader = Mock(["scan", "close"], scan=Mock(side_effect=Scan))
    present(ReaderWorker(reader, print, views[0]), replace(views[0], light=Light.DIM))
    reader.scan.assert_called_once()
