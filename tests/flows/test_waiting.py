"""Hesitation, and instructions that must not return."""

from dataclasses import replace

import pytest

from companion.dialogue.beats import Priority
from companion.dialogue.cues import Event
from companion.dialogue.inputs import Health, Telling
from companion.dialogue.instructions import Action
from companion.dialogue.view import Light
from companion.telling.beats import BEGIN_AFRESH
from companion.telling.prompts.notices import FAULTS
from companion.telling.prompts.turns import SWAP_THEM_ALL, verdict, what_next, whose_turn
from tests.told import CHECK_BRIDGE, check_basket, instructed, sentences, told

from .family import Family


def test_it_nudges_after_20_s_and_hints_after_60_s_from_the_end_of_what_was_said(family):
    family.shows("apple")
    family.step(Telling(family.view.cue.number, 7, family.now))
    moved_at, instructions, cues = family.now, family.view.instructions, []
    for _ in range(2):
        cue = family.view.cue
        family.waits_for(lambda view, cue=cue: view.cue != cue)
        cues.append((round(family.now - moved_at), family.view.cue.event, family.view.nudge, told(family.view)))
        family.step(Telling(family.view.cue.number, 9, family.now))
    assert [cue[:3] for cue in cues] == [(27, Event.NUDGE, True), (67, Event.HINT, True)]
    assert cues[0][3] == [whose_turn(family.view)]
    assert SWAP_THEM_ALL in cues[1][3]
    assert instructed(family.view) == []
    family.waits(moved_at + 121 - family.now)
    assert (family.view.light, family.view.nudge, family.view.instructions) == (Light.DIM, False, instructions)
    assert family.waits(3000).view.cue.event is Event.HINT


@pytest.mark.parametrize("way", ["apple pear guide !ok !ok", "apple pear start", "apple pear start +bridge"])
def test_no_repeat_gives_an_instruction_again(newcomers, way):
    given = {beat.sentence for beat in newcomers.does(way).beats if beat.priority > Priority.REMARK}
    assert given
    for event in Event.NUDGE, Event.HINT:
        repeat = newcomers.waits_for(lambda view, event=event: view.cue.event is event).view
        assert given.isdisjoint(sentences(repeat))


def test_a_nudge_swallows_no_card_and_the_count_begins_anew(family):
    family.waits_for(lambda view: view.nudge).shows("apple")
    assert (family.basket, family.view.nudge) == ((1, 0), False)
    assert family.waits(21).view.cue.event is Event.NUDGE


def test_what_to_put_back_is_told_once_confirmed_and_stays_until_the_next_move(family):
    family.does("+apple +bridge broken +bridge pear !back")
    assert instructed(family.view) == []
    family.chooses("confirm")
    instructions = family.view.instructions
    assert [each.action for each in instructions] == [Action.CHECK_BRIDGE, *[Action.CHECK_BASKET] * 2, Action.TAKE_BACK]
    assert instructed(family.view) == list(instructions)
    assert family.does("!ok cancel").waits(100).view.instructions == instructions
    assert family.does("+apple").view.last_change is Event.MOVED


def test_after_a_restart_it_says_how_the_table_should_be_and_nothing_to_move(family):
    family.does("+apple +bridge broken").restart()
    view = family.view
    assert view.instructions == ()
    assert told(view)[1:] == [
        CHECK_BRIDGE,
        check_basket("apple", 1),
        check_basket("pear", 0),
        whose_turn(view),
        BEGIN_AFRESH,
    ]
    family.step(Health("display", False, family.now))
    assert told(family.view) == [FAULTS["display"], *told(view)[:-1]]


def test_the_last_move_before_a_tiebreak_is_pictured_over_its_question_and_draws_a_card(family):
    family.does("+pear swap +pear").builds(*["plum"] * 8, "apple")
    view = family.view
    assert instructed(view) == [each for each in view.instructions if each.action is not Action.DISCARD]
    assert instructed(view)[-1].action is Action.DRAW
    assert (view.screen, replace(view, beats=tuple(family.beats)).picture) == ("tiebreak", view.instructions[0])
    assert family.holds(0).view.instructions == ()


@pytest.mark.parametrize("way", ["+apple", "+tile-plum"])
def test_the_winner_is_told_whatever_comes_meanwhile(family, way):
    family.builds(*["plum"] * 8)
    family.does("+bridge +tile-pear").waits(0.1)
    assert verdict(family.game) in told(family.view)
    assert verdict(family.game) in told(family.does(way).view)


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
    assert told(family.view)[-2:] == [verdict(family.game), what_next(family.view)]
