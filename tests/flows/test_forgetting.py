"""Children who forget a tap or the tick."""

import pytest

from companion.dialogue.settings import Settings
from companion.game import write_record
from simulation.family import STRANGER, Family, sticker


def record(family):
    return write_record(family.game).splitlines()[1:]


@pytest.mark.parametrize(
    ("answer", "moves"),
    [("apple", ["apple play minus pear"]), ("pear", ["apple swap orange", "pear play minus apple"]), ("!back", [])],
)
def test_a_card_after_a_forgotten_tick_is_asked_about(family, answer, moves):
    family.does("+apple +pear +orange").shows("minus")
    assert (family.sees("whose", "apple", "who", "pear"), family.view.selected) == (True, "who")
    assert record(family.does(answer))[2:] == moves


def test_the_open_swap_is_told_before_the_next_childs_question(family):
    family.does("+orange").does("+bridge pear")
    assert family.says[:3] == ["Put your card on the discard pile, Apple.", "Draw a card.", "Turn up the top tile."]


@pytest.mark.parametrize("card", ["apple", "pear", "orange", "bridge"])
def test_any_other_card_on_an_open_swap_is_asked_about_at_once_and_the_tick_alone_answers_nothing(family, card):
    assert record(family.does(f"+orange +{card} !ok !ok")) == []
    assert family.sees("whose")


def test_a_card_that_is_refused_leaves_the_swap_open(family):
    played = family.shows("apple")
    family.does("+orange").taps(played)
    assert (family.notice, family.does("+bridge").view.screen) == ("already-played", "whose")


def test_before_a_robot_nobody_is_asked(newcomers):
    assert newcomers.does("apple robot gentle pear start +orange").does("+bridge").sees("tile")


def test_the_next_childs_fruit_asks_for_the_forgotten_card_and_says_the_count_instead_of_an_order(family):
    assert family.does("+pear").says[0] == "Apple, did you forget to show me your card?"
    assert family.does("+apple apple").says[:2] == ["Thank you!", "I should have one apple in my basket."]


@pytest.mark.parametrize(
    ("way", "named"),
    [
        ("+joker load", "Apple plays a joker."),
        ("+apple +minus", "Pear plays a minus card."),
        ("+bridge broken +bridge plum", "Pear repairs the bridge!"),
    ],
)
def test_a_card_that_anybody_could_hold_names_its_player(family, way, named):
    assert family.does(way).says[0] == named


@pytest.mark.parametrize("lock", [False, True])
@pytest.mark.parametrize(
    ("wrong", "forgotten", "moves"),
    [
        ("+minus", "+apple", ["apple play apple", "pear play minus apple"]),
        ("+bridge +tile-plum", "+bridge +tile-pear", ["apple play bridge pear", "pear play bridge plum"]),
        ("+joker load", "+orange", ["apple swap orange", "pear play joker pear"]),
        ("+joker bridge broken", "+minus", ["apple play minus pear", "pear play joker bridge broken"]),
        ("+pear swap", "+joker load", ["apple play joker apple", "pear play pear"]),
        ("+apple", "+apple", ["apple play apple", "pear swap apple"]),
    ],
)
def test_missed_asks_for_the_forgotten_card_and_makes_both_moves(lock, wrong, forgotten, moves):
    family = Family(settings=Settings(lock=lock)).does(f"apple pear start +apple +pear {wrong} !back !left !ok")
    assert family.sees("missed")
    if lock:
        family.taps(family.view.match.last_entry.sticker)
    assert record(family.does(forgotten))[2:] == moves
    assert family.says[-1] == "Your turn, Apple."
    assert not any("belongs in your hand" in sentence for sentence in family.says)


@pytest.mark.parametrize("way", ["!back", "+bridge !back", "+joker !back"])
def test_giving_the_forgotten_card_up_changes_nothing(family, way):
    before = family.does("+apple +pear +minus").view.match
    assert family.does(f"!back missed {way}").view.match == before
    assert family.sees("turn")


def test_a_forgotten_card_that_is_refused_is_asked_for_again(family):
    before = family.does("+apple").view.match
    assert family.does("!back missed +minus").sees("missed")
    assert family.view.match == before


def test_a_child_who_forgot_nothing_shows_that_the_next_child_did(family):
    family.does("+apple !back missed").taps(sticker("apple"))
    assert family.says[0] == "Pear, show me the card that you forgot to show me."
    assert family.does("+pear").says[:2] == ["Thank you!", "I should have one pear in my basket."]
    assert record(family) == ["apple play apple", "pear play pear"]


def test_a_child_whose_card_was_miscounted_too_shows_that_an_earlier_child_forgot(newcomers):
    family = newcomers.does("apple pear plum start +joker load +bridge broken !back missed")
    family.taps(sticker("joker"))
    assert family.says[0] == "Apple, show me the card that you forgot to show me."
    assert record(family.does("+apple")) == ["apple play apple", "pear play joker pear", "plum play bridge broken"]


def test_the_first_tap_of_a_game_can_be_missed_without_bringing_the_last_game_back(family):
    family.does("+apple !ok again confirm !back !left !ok +joker load")
    assert record(family) == ["apple play joker apple"]


def test_a_forgotten_bridge_card_does_not_order_a_second_tile(family):
    assert family.does("+bridge plum !back missed +bridge").says[:2] == [
        "If that card has no tile yet, turn up the top tile.",
        "Show me the tile for that card.",
    ]


@pytest.mark.parametrize("way", ["", "+bridge", "+joker"])
def test_a_restart_before_the_forgotten_move_is_made_loses_no_move(family, way):
    before = family.does("+apple +pear +minus").view.match
    family.does(f"!back missed {way}").restart()
    assert (family.view.match, family.view.screen) == (before, "turn")


def test_missed_adds_to_the_correction_before_it(family):
    family.does("+bridge plum +pear !back confirm !back missed +apple")
    assert "There should be no pears in my basket." in family.says


def test_a_third_card_does_not_replace_the_one_that_is_asked_about(newcomers):
    family = newcomers.does("apple pear plum start +orange").does("+pear +plum")
    assert family.notice == "answer-first"
    assert record(family.does("pear")) == ["apple swap orange", "pear play pear"]


def test_the_second_move_asks_what_it_must_after_saying_how_the_table_should_be(newcomers):
    family = newcomers.does("apple pear plum start +apple +pear +plum +minus plum !back missed +apple")
    assert family.sees("victim", "apple", "plum")
    assert "I should have one plum in my basket." in family.says
    assert family.does("apple").basket == (1, 1, 1)


def test_the_next_child_takes_the_card_back_if_it_cannot_be_played(family):
    family.does("+orange !ok +pear +minus !back missed +bridge plum")
    assert "Pear, the card that you played belongs in your hand again." in family.says
    assert (family.basket, family.game.turn) == ((0, 1), "pear")


def test_a_forgotten_card_may_end_the_game(family):
    family.builds(*["plum"] * 8)
    assert family.does("+joker load !back missed +bridge pear").game.winners == ("pear",)


def test_a_forgotten_card_without_a_known_sticker_is_learned(family):
    family.does("+bridge plum !back missed").taps(STRANGER)
    assert record(family.does("apple")) == ["apple play apple", "pear play bridge plum"]


@pytest.mark.parametrize("way", ["+plum !back", "+joker !back", "+minus", "+bridge !back", "+joker +apple"])
def test_a_refused_or_cancelled_card_is_kept_in_the_hand(family, way):
    assert any(sentence.startswith("Keep th") for sentence in family.does(way).says)


def test_the_last_card_tapped_again_says_how_the_table_should_be(family):
    family.taps(family.shows("apple"))
    assert family.says[1:] == ["I should have one apple in my basket.", "Your turn, Pear."]


def test_a_second_correction_adds_to_the_first(family):
    family.does("+apple +bridge pear !back confirm !back confirm")
    assert family.says[1:6] == [
        "All the tiles should be on the stack, and the donkey in front of the bridge.",
        "There should be no apples in my basket.",
        "There should be no pears in my basket.",
        "Apple, the card that you played belongs in your hand again.",
        "Pear, the card that you played belongs in your hand again.",
    ]


def test_an_undone_fix_says_the_count(family):
    assert "There should be no pears in my basket." in family.does("!ok fix pear 4 !back confirm").says


def test_under_surprise_only_the_fruit_of_a_forgotten_card_may_have_been_moved():
    family = Family(settings=Settings(surprise=True)).does("apple pear start +pear +bridge apple apple")
    assert family.says[3:5] == ["If you have not done it yet:", "Put an apple in the basket."]
