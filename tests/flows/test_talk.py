"""How much the donkey talks."""

import pytest

from companion.words.languages import LANGUAGES
from simulation.regulars import Regulars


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
    assert little.does("start").says == [
        "Fill all the trays: nine on each.",
        "Deal until everybody has six cards.",
        "Your turn, Apple.",
    ]


def test_a_usual_move_is_its_count_and_who_is_next(little):
    assert little.does("start +apple +pear +apple").says == ["That makes two!", "Your turn, Pear."]


def test_a_tune_asks_for_the_tile_and_words_come_with_the_nudge(little):
    assert little.does("start +bridge").says == []
    assert little.waits(21).says == ["Show me the new tile."]


def test_a_question_does_not_say_right_now(little):
    assert little.does("start +joker").says == ["Your joker, Apple!", "Your own fruit."]
    assert little.does("!ok").says == ["That makes one!", "Your turn, Pear."]


def test_a_minus_card_names_its_player_and_gives_one_order(little):
    *told, _comfort, _turn = little.does("start +apple +minus").says
    assert told == ["Minus from Pear!", "Put an apple back on its tray.", "That leaves no apples."]


def test_the_finale_ends_with_the_gift(little):
    little.does("start").builds(*["plum"] * 8, "pear")
    assert not [sentence for sentence in little.says if "green tick" in sentence]


def test_the_last_fruit_is_told_like_any_other_so_that_nobody_loads_it_twice(little):
    little.does("start").builds(*["plum"] * 8, "pear")
    assert little.says[:2] == ["That makes one pear!", "Walk the donkey to the market."]


def test_a_guided_game_is_told_in_full_whatever_the_setting(little):
    assert "Put an apple in the basket." in little.does("guide" + " !ok" * 6 + " +apple").says


def test_all_stays_all():
    family = Regulars(talk="all")
    *_, fourth = (family.plays_a_game() for _ in range(4))
    assert "Move the donkey onto it." in fourth.sentences
