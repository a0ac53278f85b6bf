"""What a new event cuts off. No beat ends in these tests, so the script holds all that would still be told."""

import pytest

from companion.dialogue.beats import Priority
from companion.dialogue.instructions import Action, Instruction
from companion.dialogue.settings import Settings
from companion.telling.beats import spoken
from companion.telling.prompts import prompt
from companion.telling.prompts.turns import verdict, whose_turn
from companion.telling.script import Script
from simulation.family import Family
from tests.told import CHECK_BRIDGE, COUNT, check_basket, for_the_hand, load, told, unload

APPLES_MOVE = [load("apple"), COUNT, for_the_hand("draw", "apple")]


class Hurriers(Family):
    def __init__(self, **settings):
        self.script = Script()
        super().__init__(settings=Settings(**settings))

    def step(self, happened):
        cue = self.state.cue
        super().step(happened)
        if self.state.cue is not cue:
            self.script.take_cue(self.view, self.state.cue.event)

    @property
    def to_come(self):
        return told(self.view, self.script.to_come)

    @property
    def for_the_board(self):
        return [each for each in self.to_come if isinstance(each, Instruction) and each.action is not Action.DRAW]


@pytest.fixture
def family():
    return Hurriers().does("apple pear start +apple")


def test_a_move_ends_the_reminder(family):
    assert family.to_come == told(family.view)
    assert family.to_come[:4] == [*APPLES_MOVE, whose_turn(family.view)]


def test_instructions_outlast_notices_which_do_not_pile_up(family):
    assert family.does("+tile-pear " * 5).to_come == [*APPLES_MOVE, *told(family.view)]


def test_a_press_is_answered_after_the_beat_that_is_on_and_the_others_keep_their_numbers(family):
    on, *waiting = [beat.number for beat in family.script.to_come[:3]]
    family.does("!ok !right !right !right")
    assert family.to_come == [APPLES_MOVE[0], *told(family.view), *APPLES_MOVE[1:]]
    numbers = [beat.number for beat in family.script.to_come]
    assert (numbers[0], numbers[-2:]) == (on, waiting)


@pytest.mark.parametrize("card", ["pear", "bridge"])
def test_an_instruction_that_the_next_card_overtakes_says_whom_it_is_for(family, card):
    assert family.does(f"+{card}").to_come == [*APPLES_MOVE, *told(family.view)]
    named = [spoken(family.view, beat).text.startswith("Apple:") for beat in family.script.to_come[:4]]
    assert named == [True, False, True, False]


def test_a_dropped_instruction_for_fruit_is_made_up_for_after_the_beat_that_is_on(family):
    family.does("+pear")
    for _ in APPLES_MOVE:
        family.script.finish_beat()
    assert family.does("+bridge plum").for_the_board == [load("pear"), family.view.instructions[0]]
    assert family.does("+bridge orange").for_the_board[0] == check_basket("pear", 1)
    assert load("pear") not in family.to_come


def test_how_a_fruit_should_lie_takes_the_place_of_its_waiting_instructions(family):
    assert family.does("+pear +apple").for_the_board == [check_basket("apple", 2), load("pear")]


def test_a_dropped_tile_is_made_up_for():
    family = Hurriers().does("apple pear start +bridge plum +pear +bridge orange")
    assert family.for_the_board == [CHECK_BRIDGE, load("pear")]


def test_a_head_start_that_was_not_heard_is_made_up_for():
    family = Hurriers().does("apple pear head-start pear 2 start +apple")
    assert family.for_the_board == [check_basket("pear", 2), load("apple")]


def test_a_correction_drops_the_waiting_instructions_and_makes_up_for_those_of_the_move_before(family):
    assert family.does("+pear !back confirm").to_come == [check_basket("apple", 1), *told(family.view)]


@pytest.mark.parametrize(
    ("way", "waiting"),
    [
        ("+pear +apple +pear +apple", [load("pear", 2), load("apple", 2)]),
        ("+pear !back confirm", []),
        ("+minus", [unload("apple")]),
    ],
)
def test_under_surprise_the_waiting_instructions_for_a_fruit_are_joined(way, waiting):
    family = Hurriers(surprise=True).does(f"apple pear start +apple {way}")
    secret = [beat.instruction for beat in family.script.to_come if beat.priority is Priority.SECRET]
    assert secret == [load("apple"), *waiting]
    assert Action.CHECK_BASKET not in [each.action for each in family.for_the_board]


def test_a_step_of_the_guide_outlasts_a_notice_but_not_its_screen():
    family = Hurriers().does("apple pear guide")
    step = prompt(family.view).lead[0]
    assert step in family.does("+apple").to_come
    assert step not in family.does("!ok").to_come


def test_a_tile_is_not_asked_for_once_its_question_is_gone(family):
    (turn_it_up,) = prompt(family.does("+bridge").view).lead
    assert turn_it_up in family.to_come
    assert turn_it_up not in family.does("!back").to_come


@pytest.mark.parametrize("way", ["+apple", "+tile-plum"])
def test_the_finale_is_told_to_its_end_whatever_is_tapped_meanwhile(way):
    family = Hurriers().does("apple pear start" + " +bridge +tile-pear" * 9)
    finale = [beat.sentence for beat in family.beats if beat.priority is Priority.GAME]
    assert verdict(family.game) in finale
    assert set(finale) <= set(family.does(way).to_come)


@pytest.mark.parametrize("way", ["!ok", "!ok !right !back"])
def test_a_press_in_the_finale_skips_only_the_count(way):
    family = Hurriers().does("apple pear start" + " +bridge +tile-pear" * 9)
    finale = told(family.view)
    from_the_verdict = finale[finale.index(verdict(family.game)) :]
    assert {CHECK_BRIDGE, *from_the_verdict} <= set(family.does(way).to_come)
