import random
import time
from functools import partial

import pytest

from hardware.parts import HoldButtons, PartError, Resting
from hardware.wiring import ButtonWiring
from simulation.chips.board import BUTTONS
from tests.chip_fixtures import on_board


@pytest.fixture
def presses(parts):
    presses = []
    parts.buttons.listen(presses.append)
    return presses


def test_each_press_counts_once_however_it_bounces(board, presses):
    for button in ("left", "right", "right", "ok", "back"):
        board.press(button, bounces=8)
    assert presses == ["left", "right", "right", "ok", "back"]


def test_a_button_acts_when_it_goes_down(board, parts, presses):
    board.hold("ok")
    for _ in range(5):
        parts.buttons.check()
    assert presses == ["ok"]


@on_board(held=["back"])
def test_a_button_held_from_the_start_is_no_press(board, parts, presses):
    for _ in range(5):
        parts.buttons.check()
    board.release("back")
    assert presses == []
    board.press("back")
    assert presses == ["back"]


@pytest.fixture
def heard(parts, presses):
    assert isinstance(parts.buttons, HoldButtons)
    parts.buttons.listen_for_hold(partial(presses.append, "hold"))
    return presses


def test_left_and_right_held_for_three_seconds_are_one_hold(board, heard):
    board.hold("right")
    board.clock.sleep(5)
    board.hold("left")
    board.clock.sleep(1)
    board.press("ok")
    board.clock.sleep(1.9)
    assert heard == ["right", "left", "ok"]
    board.clock.sleep(0.1)
    assert heard == ["right", "left", "ok", "hold"]
    board.press("back")
    board.clock.sleep(60)
    assert heard.count("hold") == 1


@pytest.mark.parametrize("button", ["left", "right"])
def test_letting_go_begins_the_hold_anew(board, heard, button):
    board.hold("left")
    board.hold("right")
    for _ in range(3):
        board.clock.sleep(2.8)
        board.release(button)
        board.hold(button)
    assert "hold" not in heard
    board.clock.sleep(3)
    assert heard[-1] == "hold"


@on_board(held=["left"])
def test_other_buttons_and_a_stuck_one_make_no_hold(board, heard):
    for button in "right", "ok", "back":
        board.hold(button)
    board.clock.sleep(10)
    assert heard == ["right", "ok", "back"]


def test_closing_ends_a_hold(board, parts, heard):
    board.hold("left")
    board.hold("right")
    parts.buttons.close()
    board.clock.sleep(10)
    assert heard == ["left", "right"]


def until(holds):
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.002)


def test_at_rest_no_line_is_watched_for_edges_and_a_press_still_counts_once(board, parts, presses):
    assert isinstance(parts.buttons, Resting)
    for count, button in enumerate(BUTTONS, 1):
        until(lambda: parts.buttons.rest(True) or not board.gpio.watched)
        board.hold(button, bounces=0)
        until(lambda count=count: len(presses) == count)
        board.release(button)
        board.clock.sleep(1)
        parts.buttons.check()
    assert presses == list(BUTTONS)


def test_after_a_rest_the_edges_are_watched_again(board, parts, presses):
    parts.buttons.rest(True)
    until(lambda: not board.gpio.watched)
    parts.buttons.rest(False)
    until(lambda: board.gpio.watched == set(BUTTONS.values()))
    board.press("ok", bounces=0)
    assert presses == ["ok"]


def test_the_pins_are_those_of_the_wiring(board, connect):
    presses = []
    connect(buttons=ButtonWiring(left=6, right=5)).buttons.listen(presses.append)
    board.press("left")
    assert presses == ["right"]


@pytest.mark.parametrize("error", [ValueError, SystemExit])
def test_a_listener_that_raises_ends_nothing(board, parts, caplog, error):
    presses = []

    def listener(button):
        presses.append(button)
        raise error

    parts.buttons.listen(listener)
    board.press("ok")
    board.press("left")
    parts.buttons.check()
    assert presses == ["ok", "left"]
    assert "A press of OK was lost" in caplog.text


def test_the_end_of_the_event_thread_is_noticed(board, parts, presses):
    board.press("ok")
    board.deafen_buttons()
    with pytest.raises(PartError, match="thread"):
        parts.buttons.check()


def test_presses_that_do_not_arrive_are_noticed(board, parts, presses):
    board.gpio.deaf = True
    board.hold("ok")
    parts.buttons.check()
    board.release("ok")
    parts.buttons.check()
    board.hold("left")
    with pytest.raises(PartError, match="no presses arrive"):
        parts.buttons.check()


@pytest.mark.parametrize("longest_s", [0.001, 0.019, 0.06], ids=["chatter", "just too short", "mashing"])
def test_no_false_alarm(board, parts, presses, longest_s):
    chance, moment = random.Random(3), 0
    for flip in range(2000):
        moment += chance.uniform(0, longest_s)
        board.clock.after(moment, partial(board.gpio.ground, BUTTONS["ok"], flip % 2 == 0))
    end = board.clock.now + moment
    while board.clock.now < end + 0.1:
        board.clock.sleep(moment / 40)
        board.gpio.settle()
        parts.buttons.check()
    board.press("back")
    assert presses[-1] == "back"
    assert ("ok" in presses) == (longest_s > 0.02)


def test_a_line_that_is_taken_is_named_and_the_others_are_close_bus(board, connect):
    board.gpio.taken.add(13)
    with pytest.raises(PartError, match=r"GPIO 13 \(pin 33\) cannot be had for the OK button: GPIO busy"):
        connect()
    board.gpio.taken.clear()
    assert connect().buttons.held() == []
