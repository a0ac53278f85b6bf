import random
import threading
import time
from functools import partial

import pytest

from hardware.parts import HoldButtons, PartError, RepeatingButtons, Resting, SelfCheckingButtons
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


@pytest.mark.parametrize("press_s", [0.05, 1, 4, 25])
@pytest.mark.parametrize("board", [{"held": ["left", "right"]}], indirect=True)
def test_arrows_on_the_wrong_leg_are_never_held(board, heard, press_s):
    for button in "left", "right", "right", "left":
        board.release(button)  # a finger opens such a line
        board.clock.sleep(press_s)
        board.hold(button)
        board.clock.sleep(4)
    assert heard == ["left", "right", "right", "left"]


@on_board(held=["left"])
def test_one_arrow_on_the_wrong_leg_does_not_let_the_other_hold_alone(board, heard):
    board.release("left")
    board.hold("left")
    board.hold("right")
    board.clock.sleep(10)
    assert heard == ["left", "right"]


def test_nor_does_an_arrow_that_jams_later(board, parts, heard):
    board.hold("left")
    board.clock.sleep(31)
    board.hold("right")
    assert parts.buttons.stuck() == {"left"}
    board.clock.sleep(10)
    assert heard == ["left", "right"]


@on_board(held=["left", "right"])
def test_a_child_who_held_the_arrows_at_the_start_does_not_lock_the_adult_out(board, heard):
    board.release("left")
    board.release("right")
    board.clock.sleep(30)
    board.hold("left")
    board.hold("right")
    board.clock.sleep(3)
    assert heard == ["left", "right", "hold"]


@on_board(held=["ok", "back"])
def test_the_wrong_leg_is_told_from_a_finger(board, parts, presses):
    assert isinstance(parts.buttons, SelfCheckingButtons)
    assert parts.buttons.stuck() == {"ok", "back"}
    board.release("back")  # this one was a finger
    for _ in range(3):
        board.release("ok")
        board.hold("left")
        board.clock.sleep(2)
        assert parts.buttons.stuck() - {"back"} == {"ok"}
        board.hold("ok")
        board.release("left")
    assert parts.buttons.stuck() == {"ok"}


def test_closing_ends_a_hold(board, parts, heard):
    board.hold("left")
    board.hold("right")
    parts.buttons.close()
    board.clock.sleep(10)
    assert heard == ["left", "right"]


@pytest.fixture
def repeats(parts, heard):
    assert isinstance(parts.buttons, RepeatingButtons)
    repeats = []
    parts.buttons.listen_for_repeat(repeats.append)
    return repeats


@pytest.mark.parametrize("arrow", ["left", "right"])
def test_a_held_arrow_is_one_press_and_repeats_until_it_is_let_go(board, heard, repeats, arrow):
    board.hold(arrow)
    board.clock.sleep(0.5)
    assert repeats == []
    board.clock.sleep(0.9)
    board.release(arrow)
    board.clock.sleep(10)
    assert (heard, repeats) == ([arrow], [arrow] * 6)


def test_quick_presses_and_the_other_buttons_do_not_repeat(board, repeats):
    for _ in range(10):
        board.hold("right")
        board.clock.sleep(0.2)
        board.release("right")
    board.hold("ok")
    board.hold("back")
    board.clock.sleep(10)
    assert repeats == []


def test_both_arrows_are_a_hold_and_no_repeat(board, heard, repeats):
    board.hold("left")
    board.hold("right")
    board.clock.sleep(4)
    board.release("left")
    board.clock.sleep(4)
    assert (heard, repeats) == (["left", "right", "hold"], [])


@on_board(held=["left"])
def test_an_arrow_on_the_wrong_leg_does_not_repeat(board, heard, repeats):
    board.release("left")
    board.hold("left")
    board.clock.sleep(10)
    assert (heard, repeats) == (["left"], [])


@pytest.mark.parametrize("closes", [False, True])
def test_a_repeat_ends_when_the_arrow_jams_or_the_driver_closes(board, parts, repeats, closes):
    board.hold("left")
    board.clock.sleep(1 if closes else 31)
    if closes:
        parts.buttons.close()
    so_far = len(repeats)
    board.clock.sleep(10)
    assert len(repeats) == so_far > 0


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


def rest_through(board, parts, pulses, rest_s=1):
    """Rest on the fake clock while OK's line closes for each pulse, which is a start and a length in seconds."""
    wakes_at, pollers = board.clock.now + rest_s, []
    for start, length in pulses:
        board.clock.after(start, partial(board.gpio.ground, BUTTONS["ok"], True))
        board.clock.after(start + length, partial(board.gpio.ground, BUTTONS["ok"], False))

    def wait(seconds):
        pollers.append(threading.current_thread())
        assert not board.gpio.watched
        board.clock.sleep(seconds)
        return board.clock.now >= wakes_at

    parts.buttons._awake.wait = wait
    parts.buttons.rest(True)
    until(lambda: pollers)
    pollers[0].join()
    board.clock.sleep(1)
    board.gpio.settle()


PHASES = [0.1 + step / 1000 for step in range(25)]


@pytest.mark.parametrize(("seconds", "count"), [(0.002, 0), (0.012, 0), (0.019, 0), (0.032, 1), (0.05, 1), (0.5, 1)])
def test_at_rest_a_spike_presses_nothing_and_a_quick_press_counts(board, parts, presses, seconds, count):
    for start in PHASES:
        presses.clear()
        rest_through(board, parts, [(start, seconds)])
        assert presses == ["ok"] * count


def test_at_rest_a_burst_of_spikes_presses_nothing(board, parts, presses):
    rest_through(board, parts, [(0.1 + 0.015 * spike, 0.012) for spike in range(50)])
    assert presses == []


def test_at_rest_a_press_that_bounces_counts_once(board, parts, presses):
    for start in PHASES:
        rest_through(
            board, parts, [(start, 0.001), (start + 0.003, 0.001), (start + 0.006, 0.04), (start + 0.05, 0.002)]
        )
    assert presses == ["ok"] * len(PHASES)


@pytest.mark.parametrize(("seconds", "count"), [(0.012, 0), (0.04, 1)])
def test_the_same_holds_at_the_moment_of_waking(board, parts, presses, seconds, count):
    for start in PHASES:
        presses.clear()
        rest_through(board, parts, [(start, seconds)], rest_s=0.11)
        assert presses == ["ok"] * count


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
