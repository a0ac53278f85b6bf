"""Reading aloud, with a stand-in for the browser's voice."""

import time

import pytest
from playwright.sync_api import expect

from companion.dialogue import machine
from companion.dialogue.view import Event
from companion.speech.events import said, says, seconds
from companion.web.table.clicks import StackClick
from simulation.scenes import resume
from simulation.visitor import PATIENCE_S
from tests.web.sitting import Sitting

SLOW_VOICE = 10  # letters a second, where the device reckons with 14


def orders(view):
    lasting = [sentence.text for sentence in said(view) if sentence.lasting]
    assert lasting
    return lasting


@pytest.fixture
def sitting(big_screen):
    """A move has just been made, and the page has begun to tell it."""
    sitting = Sitting("apple", "pear", seed=3).play_until(lambda view: any(view.game.basket.values()))
    big_screen.show(sitting.views[-2])
    big_screen.fingers.click(".read-aloud")
    big_screen.fingers.click_again(0.15)  # which must not switch it off again
    big_screen.heard()
    big_screen.show(sitting.view)
    return sitting


def test_each_cue_is_said_once(big_screen, sitting):
    big_screen.show(sitting.view)
    assert big_screen.heard() == says(sitting.view)
    big_screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # it connects afresh
    big_screen.show(sitting.view)
    assert big_screen.heard() == []


def test_a_notice_waits_for_the_orders_and_outdates_the_notice_before(big_screen, sitting):
    move = sitting.view
    for _ in range(3):
        sitting.click(StackClick())
        big_screen.show(sitting.view)
    assert big_screen.heard() == orders(move) + says(sitting.view)


def test_a_cursor_move_is_said_at_once_and_the_orders_after_it(big_screen, sitting):
    move = sitting.view
    for button in "ok", "right", "right":
        sitting.press(button)
        big_screen.show(sitting.view)
    assert big_screen.heard() == says(sitting.view) + orders(move)


def test_an_undo_ends_the_orders_of_its_move(big_screen, sitting):
    sitting.choose("undo", "confirm")
    big_screen.show(sitting.view)
    assert big_screen.heard() == says(sitting.view)


def test_the_voice_is_at_most_one_move_behind(big_screen, sitting):
    family = resume("players apple pear")
    big_screen.show(family.view)
    moves = [family.plays(f"{fruit} play {fruit}").view for fruit in ["apple", "pear"] * 2]
    for view in moves:
        big_screen.show(view)
    assert big_screen.heard() == orders(moves[-2]) + says(moves[-1])


def test_after_a_reload_it_asks_for_a_touch_and_any_will_do(big_screen, sitting):
    page, plea = big_screen.page, big_screen.page.locator(".touch-me")
    expect(plea).to_be_hidden()
    big_screen.reload()
    expect(plea).to_be_visible()
    big_screen.fingers.click(".seats")
    expect(plea).to_be_hidden()
    assert big_screen.heard() == [page.inner_text(".headline")]

    big_screen.fingers.click(".read-aloud")
    big_screen.reload()
    big_screen.fingers.click(".seats")
    sitting.follow_the_hint()
    big_screen.show(sitting.view)
    expect(plea).to_be_hidden()
    assert big_screen.heard() == []


def test_a_voice_that_never_reports_an_end_is_not_waited_for(big_screen, sitting):
    page = big_screen.page
    big_screen.heard()
    page.clock.install()
    page.evaluate("() => { voice.begun = []; speechSynthesis.speak = (utterance) => voice.begun.push(utterance.text) }")
    sitting.choose("undo", "confirm")
    big_screen.show(sitting.view)
    page.clock.run_for(10_000)
    assert page.evaluate("voice.begun")[:2] == says(sitting.view)[:2]


def test_a_slow_voice_gives_every_order_of_a_hasty_child_and_the_robot(big_screen):
    """In real time, and the big screen cannot ask the robot to wait."""
    page, family, given = big_screen.page, resume("players apple pear", robots=["pear"]).listens(), []
    big_screen.show(family.view)
    page.evaluate("pace => voice.pace = pace", SLOW_VOICE)
    big_screen.fingers.click(".read-aloud")
    while len(family.view.match.entries) < 3:
        cue, view = family.view.cue, family.view
        if view.match.robot_to_move and view.screen == "turn":
            pause_s = machine.due(family.state) - family.now + 0.001
            time.sleep(pause_s)
            family.waits(pause_s)
        else:
            time.sleep(1)
            family.shows("tile-pear" if view.screen == "tile" else "bridge")
        if family.view.cue != cue:
            big_screen.show(family.view)
            given += orders(family.view) if family.view.cue.event is Event.MOVED else []
    page.wait_for_function("() => !voice.saying", timeout=120_000)
    assert [text for text in page.evaluate("voice.ended") if text in given] == given
    assert not set(given) & set(page.evaluate("voice.cutOff"))


def test_the_table_tells_the_device_how_far_its_voice_has_come(table):
    table.set_to(Sitting("apple", "gentle pear", seed=3).state)
    table.fingers.click(".read-aloud")
    table.heard()
    table.click(".ring")
    table.heard()
    told = []
    while not told or told[-1]:
        telling = table.tellings.get(timeout=PATIENCE_S)
        told += [telling.seconds] * (telling.cue == table.view.cue.number)
    assert told[0] > seconds(table.view)
    assert told == sorted(told, reverse=True)


def test_the_table_speaks_from_the_first_click_until_its_sound_is_off(table):
    table.set_to(Sitting().state)
    table.click(".option")
    assert table.heard() == says(table.view)
    table.set_to(Sitting("apple", "pear", sound=False).state)
    table.click(".ring")
    assert table.heard() == []
