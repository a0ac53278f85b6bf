"""Reading aloud, with a stand-in for the browser's voice."""

import pytest
from playwright.sync_api import expect

from companion.dialogue.view import Event
from companion.prompts.telling import said
from companion.web.table.clicks import TurnUp
from tests.web.sitting import Sitting


def texts(view):
    return [sentence.text for sentence in said(view)]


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
    big_screen.heard()
    big_screen.show(sitting.view)
    return sitting


def test_each_cue_is_said_once(big_screen, sitting):
    big_screen.show(sitting.view)
    assert big_screen.heard() == texts(sitting.view)
    big_screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # it connects afresh
    big_screen.show(sitting.view)
    assert big_screen.heard() == []


def test_a_notice_waits_for_the_orders_and_outdates_the_notice_before(big_screen, sitting):
    move = sitting.view
    for _ in range(3):
        sitting.click(TurnUp())
        big_screen.show(sitting.view)
    assert big_screen.heard() == orders(move) + texts(sitting.view)


def test_a_cursor_move_is_said_at_once_and_the_orders_after_it(big_screen, sitting):
    move = sitting.view
    for button in "ok", "right", "right":
        sitting.press(button)
        big_screen.show(sitting.view)
    assert big_screen.heard() == texts(sitting.view) + orders(move)


def test_an_undo_ends_the_orders_of_its_move(big_screen, sitting):
    sitting.choose("undo", "confirm")
    big_screen.show(sitting.view)
    assert big_screen.heard() == texts(sitting.view)


def test_the_voice_is_at_most_one_move_behind(big_screen, sitting):
    moves = [view for view in sitting.play_until().views if view.cue and view.cue.event is Event.MOVED]
    for view in moves[-5:]:
        big_screen.show(view)
    assert big_screen.heard() == orders(moves[-2]) + texts(moves[-1])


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
    big_screen.page.clock.install()
    big_screen.heard()
    big_screen.page.evaluate("() => { speechSynthesis.speak = (utterance) => voice.begun.push(utterance.text) }")
    sitting.play_until(lambda view: len(view.game.tiles) == 5)
    big_screen.show(sitting.view)
    big_screen.page.clock.run_for(11_000)
    assert texts(sitting.view)[1] in big_screen.page.evaluate("voice.begun")[-len(texts(sitting.view)) :]


def test_the_table_speaks_from_the_first_click_until_its_sound_is_off(table):
    table.set_to(Sitting().state)
    table.click(".option")
    assert table.heard() == texts(table.view)
    table.set_to(Sitting("apple", "pear", sound=False).state)
    table.click(".ring")
    assert table.heard() == []
