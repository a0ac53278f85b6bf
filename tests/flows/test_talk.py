"""How much the donkey talks."""

import pytest

from companion.dialogue.beats import Act, Moment
from companion.dialogue.instructions import Action, Instruction
from companion.telling.prompts import prompt
from companion.telling.prompts.turns import whose_turn
from companion.words.languages import LANGUAGES
from simulation.regulars import Regulars
from tests.told import COUNT, load, sentences, told, unload


@pytest.mark.parametrize("language", LANGUAGES)
def test_from_the_fourth_game_on_it_talks_about_half_as_long_and_each_game_has_news(language):
    family, heard = Regulars(language=language), set()
    logs = [family.plays_a_game() for _ in range(10)]
    assert max(log.talk_s for log in logs[3:]) < 0.6 * min(log.talk_s for log in logs[:3])
    for log in logs:
        assert len(set(log.sentences) - heard) >= 4
        heard |= set(log.sentences)


@pytest.fixture
def little(newcomers):
    return newcomers.does("menu settings talk little !back apple pear")


def test_little_begins_with_the_cards_and_who_begins(little):
    view = little.does("start").view
    assert told(view) == [Instruction(Action.FILL_TRAYS), Instruction(Action.DEAL, count=6), whose_turn(view)]


def test_a_usual_move_is_its_count_and_who_is_next(little):
    view = little.does("start +apple +pear +apple").view
    assert (told(view), sentences(view)[0].count) == ([COUNT, whose_turn(view)], 2)


def test_a_tune_asks_for_the_tile_and_words_come_with_the_nudge(little):
    assert little.does("start +bridge").says == []
    assert told(little.waits(21).view) == [prompt(little.view).question]


def test_a_question_does_not_say_right_now(little):
    whose, choice = told(little.does("start +joker").view)
    assert (whose.player, choice) == ("apple", prompt(little.view).choices["load"].sentence)
    assert told(little.does("!ok").view) == [COUNT, whose_turn(little.view)]


def test_a_minus_card_names_its_player_and_gives_one_instruction(little):
    who, *instruction, _comfort, _turn = told(little.does("start +apple +minus").view)
    assert (who.player, instruction) == ("pear", [unload("apple"), COUNT])


def test_the_finale_ends_with_the_gift(little):
    little.does("start").builds(*["plum"] * 8, "pear")
    assert little.beats[-1].picture == Moment(Act.GIFT)


def test_the_last_fruit_is_told_like_any_other_so_that_nobody_loads_it_twice(little):
    little.does("start").builds(*["plum"] * 8, "pear")
    assert told(little.view)[:2] == [COUNT, Instruction(Action.TO_MARKET)]


def test_a_guided_game_is_told_in_full_whatever_the_setting(little):
    assert load("apple") in told(little.does("guide" + " !ok" * 6 + " +apple").view)


def test_all_stays_all():
    family = Regulars(talk="all")
    *_, third, fourth = (family.plays_a_game() for _ in range(4))
    assert fourth.talk_s > 0.9 * third.talk_s
