import pytest

from companion.dialogue.cues import Cue, Event
from companion.voice.manners import Line, to_be_said


def after(*cues):
    """Each cue is an event and its sentences, of which those in capitals are lasting. Nothing is heard meanwhile."""
    unheard = []
    for number, (event, sentences) in enumerate(cues):
        lines = [Line(text, "en", text.isupper(), Cue(number, event)) for text in sentences.split()]
        unheard = to_be_said(unheard, event, lines)
    return " ".join(line.text for line in unheard)


MOVE = (Event.MOVED, "plays LOAD DRAW next")
GUIDE = (Event.OPENED, "BUILD press")


@pytest.mark.parametrize("event", [Event.NOTICE, Event.FAULT, Event.QUESTION, Event.NUDGE, Event.REPEATED])
def test_orders_are_finished_first_and_the_rest_is_dropped(event):
    assert after(MOVE, (event, "new")) == "LOAD DRAW new"


def test_an_order_that_is_given_twice_is_kept_twice():
    assert after((Event.UNDONE, "BACK BACK next"), (Event.NOTICE, "notice")) == "BACK BACK notice"
    assert after((Event.UNDONE, "BACK BACK next"), (Event.OPENED, "menu")) == "menu BACK BACK"


def test_notices_do_not_pile_up():
    assert after(MOVE, *[(Event.NOTICE, f"notice{number}") for number in range(9)]) == "LOAD DRAW notice8"


@pytest.mark.parametrize("event", [Event.MOVED, Event.UNDONE, Event.STARTED, Event.RESUMED])
def test_a_changed_table_makes_all_older_orders_void(event):
    assert after(MOVE, (Event.NOTICE, "notice"), (event, "ORDER next")) == "ORDER next"
    assert after(MOVE, (event, "")) == ""


@pytest.mark.parametrize("event", [Event.CURSOR, Event.OPENED, Event.DROPPED])
def test_a_finger_is_answered_at_once_and_the_move_is_told_after(event):
    assert after(MOVE, (event, "first"), (event, "second")) == "second LOAD DRAW"


def test_a_step_of_the_guide_outlasts_a_notice_but_not_its_screen():
    assert after(GUIDE, (Event.NOTICE, "notice")) == "BUILD notice"
    assert after(GUIDE, (Event.REPEATED, "press")) == "BUILD press"
    assert after(GUIDE, (Event.CURSOR, "option")) == "option BUILD"
    assert after(GUIDE, (Event.OPENED, "SHUFFLE")) == "SHUFFLE"
    assert after(GUIDE, (Event.OPENED, "who")) == "who"


def test_the_winner_is_told_once_whatever_is_tapped_and_pressed():
    won, tapped = (Event.MOVED, "LOAD counts WINS"), (Event.NOTICE, "over WINS")
    assert after(won, tapped, tapped) == "LOAD WINS over"
    assert after(won, tapped, (Event.OPENED, "menu"), (Event.CURSOR, "again")) == "again LOAD WINS"
    assert after(won, (Event.OPENED, "WINS menu"), (Event.OPENED, "settings")) == "settings WINS LOAD"


def test_a_tile_is_not_asked_for_once_its_question_is_gone():
    asked = (Event.QUESTION, "TURN which")
    assert after(asked, (Event.DROPPED, "stays")) == "stays"
    assert after(asked, (Event.QUESTION, "joker")) == "joker"
