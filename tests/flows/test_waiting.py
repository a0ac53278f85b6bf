"""Hesitation, and orders that must not return."""

import pytest

from companion.dialogue.cues import Event
from companion.dialogue.inputs import Health, Telling
from companion.dialogue.instructions import Action
from companion.dialogue.view import Light

from .family import Family


def test_it_nudges_after_20_s_and_hints_after_60_s_from_the_end_of_what_was_said(family):
    family.shows("apple")
    family.step(Telling(family.view.cue.number, 7, family.now))
    moved_at, orders, cues = family.now, family.view.instructions, []
    for _ in range(2):
        cue = family.view.cue
        family.waits_for(lambda view, cue=cue: view.cue != cue)
        cues.append((round(family.now - moved_at), family.view.cue.event, family.view.nudge, " ".join(family.says)))
        family.step(Telling(family.view.cue.number, 9, family.now))
    assert [cue[:3] for cue in cues] == [(27, Event.NUDGE, True), (67, Event.HINT, True)]
    assert cues[0][3] == "Your turn, Pear."
    assert "swap" in cues[1][3]
    assert "basket" not in cues[1][3]
    family.waits(moved_at + 121 - family.now)
    assert (family.view.light, family.view.nudge, family.view.instructions) == (Light.DIM, False, orders)
    assert family.waits(3000).view.cue.event is Event.HINT


@pytest.mark.parametrize("way", ["apple pear guide !ok !ok", "apple pear start", "apple pear start +bridge"])
def test_no_repeat_gives_an_order_again(newcomers, way):
    first = newcomers.does(way).says
    orders = [sentence for sentence in first if sentence.startswith(("Put", "Turn up", "Empty", "Deal", "Mix"))]
    repeats = newcomers.listens().waits(100).heard[1:]
    assert orders
    assert len(repeats) == 2
    assert not set(orders) & {sentence for told in repeats for sentence in told}


def test_a_nudge_swallows_no_card_and_the_count_begins_anew(family):
    family.waits_for(lambda view: view.nudge).shows("apple")
    assert (family.basket, family.view.nudge) == ((1, 0), False)
    assert family.waits(21).view.cue.event is Event.NUDGE


def test_what_to_put_back_is_told_once_confirmed_and_stays_until_the_next_move(family):
    family.does("+apple +bridge broken +bridge pear !back")
    assert not any("tray" in sentence or "stack" in sentence for sentence in family.says)
    family.chooses("confirm")
    orders = family.view.instructions
    assert [order.action for order in orders] == [Action.CHECK_BRIDGE, *[Action.CHECK_BASKET] * 2, Action.TAKE_BACK]
    assert "That tile shows its broken side." in family.says
    assert family.does("!ok cancel").waits(100).view.instructions == orders
    assert family.does("+apple").view.last_change is Event.MOVED


def test_after_a_restart_it_sums_up_and_gives_no_order(family):
    family.does("+apple +bridge broken").restart()
    assert family.view.instructions == ()
    assert family.says[1:-1] == [
        "There should be one tile, with the donkey on it.",
        "That tile shows its broken side.",
        "The other tiles belong on the stack.",
        "I should have one apple in my basket.",
        "There should be no pears in my basket.",
        "Your turn, Apple.",
    ]
    recap = family.says[:-1]
    family.step(Health("display", False, family.now))
    assert family.says == ["The small display is not working.", *recap]


def test_the_last_move_before_a_tiebreak_keeps_its_order_until_the_pieces_can_have_been_moved(family):
    family.listens().does("+pear swap +pear").builds(*["plum"] * 8, "apple")
    assert (family.view.screen, family.view.moving_pieces) == ("tiebreak", True)
    assert any(sentence.startswith(("Draw a", "Take a")) for sentence in family.says)
    told_at = family.state.quiet_at
    family.waits_for(lambda view: not view.moving_pieces)
    assert family.now >= told_at + len(family.view.instructions)
    assert family.holds(0).view.instructions == ()


@pytest.mark.parametrize("way", ["+apple", "+tile-plum"])
def test_the_winner_is_told_whatever_comes_meanwhile(family, way):
    family.builds(*["plum"] * 8)
    family.does("+bridge +tile-pear").waits(0.1)
    assert "Pear wins!" in family.says
    assert "Pear wins!" in family.does(way).says


def test_goodbye_takes_no_input_and_stays_until_it_is_heard(tmp_path):
    family = Family(tmp_path, can_power_off=True).does("menu power-off confirm")
    family.step(Telling(family.view.cue.number, 8, family.now))
    goodbye = family.view
    family.does("!back !ok +apple").holds_both_arrows().waits(5)
    assert family.view == goodbye
    assert not goodbye.shown.over
    assert family.waits(1).view.shown.over


def test_a_device_that_is_switched_on_after_a_game_says_how_to_play_again(family):
    family.builds(*["apple"] * 9)
    family.restart()
    assert family.says[-2:] == ["Apple wins!", "To play again, press the green tick twice."]
