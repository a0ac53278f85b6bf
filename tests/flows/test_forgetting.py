"""Children who forget a tap or the tick."""

import pytest

from companion.dialogue.instructions import Action
from companion.dialogue.settings import Settings
from companion.game import write_record
from companion.telling.news import news
from companion.telling.prompts import prompt
from companion.telling.prompts.guide import basket_should_have
from companion.telling.prompts.turns import whose_turn
from simulation.family import STRANGER, Family, sticker
from tests.told import CHECK_BRIDGE, check_basket, for_the_hand, instructed, told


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
    assert told(family.view)[:3] == [
        for_the_hand("discard", "apple"),
        for_the_hand("draw", "apple"),
        *prompt(family.view).lead,
    ]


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


def test_the_next_childs_fruit_asks_for_the_forgotten_card_and_says_the_count_instead_of_loading(family):
    assert family.does("+pear").view.shown.suspects_forgotten_tap
    assert told(family.view)[0].player == "apple"
    assert told(family.does("+apple apple").view)[:2] == [*news(family.view), check_basket("apple", 1)]


@pytest.mark.parametrize(
    ("way", "named"),
    [("+joker load", "apple"), ("+apple +minus", "pear"), ("+bridge broken +bridge plum", "pear")],
)
def test_a_card_that_anybody_could_hold_names_its_player(family, way, named):
    assert told(family.does(way).view)[0].player == named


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
    assert (told(family.view)[-1], family.game.turn) == (whose_turn(family.view), "apple")
    assert Action.TAKE_BACK not in [each.action for each in instructed(family.view)]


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
    assert (family.view.screen, told(family.view)[0].player) == ("missed", "pear")
    assert told(family.does("+pear").view)[:2] == [*news(family.view), check_basket("pear", 1)]
    assert record(family) == ["apple play apple", "pear play pear"]


def test_a_child_whose_card_was_miscounted_too_shows_that_an_earlier_child_forgot(newcomers):
    family = newcomers.does("apple pear plum start +joker load +bridge broken !back missed")
    family.taps(sticker("joker"))
    assert (family.view.screen, told(family.view)[0].player) == ("missed", "apple")
    assert record(family.does("+apple")) == ["apple play apple", "pear play joker pear", "plum play bridge broken"]


def test_the_first_tap_of_a_game_can_be_missed_without_bringing_the_last_game_back(family):
    family.does("+apple !ok again confirm !back !left !ok +joker load")
    assert record(family) == ["apple play joker apple"]


def test_a_forgotten_bridge_card_asks_for_no_second_tile(family):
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
    assert check_basket("pear", 0) in told(family.view)


def test_a_third_card_does_not_replace_the_one_that_is_asked_about(newcomers):
    family = newcomers.does("apple pear plum start +orange").does("+pear +plum")
    assert family.notice == "answer-first"
    assert record(family.does("pear")) == ["apple swap orange", "pear play pear"]


def test_the_second_move_asks_what_it_must_after_saying_how_the_table_should_be(newcomers):
    family = newcomers.does("apple pear plum start +apple +pear +plum +minus plum !back missed +apple")
    assert family.sees("victim", "apple", "plum")
    assert check_basket("plum", 1) in told(family.view)
    assert family.does("apple").basket == (1, 1, 1)


def test_the_next_child_takes_the_card_back_if_it_cannot_be_played(family):
    family.does("+orange !ok +pear +minus !back missed +bridge plum")
    assert for_the_hand("take_back", "pear") in told(family.view)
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
    assert told(family.view)[1:] == [basket_should_have("apple", 1), whose_turn(family.view)]


def test_a_second_correction_adds_to_the_first(family):
    family.does("+apple +bridge pear !back confirm !back confirm")
    assert instructed(family.view) == [
        CHECK_BRIDGE,
        check_basket("apple", 0),
        check_basket("pear", 0),
        for_the_hand("take_back", "apple"),
        for_the_hand("take_back", "pear"),
    ]


def test_an_undone_fix_says_the_count(family):
    assert check_basket("pear", 0) in told(family.does("!ok fix pear 4 !back confirm").view)


def test_under_surprise_only_the_fruit_of_a_forgotten_card_may_have_been_moved():
    family = Family(settings=Settings(surprise=True)).does("apple pear start +pear +bridge apple apple")
    assert family.says[3:5] == ["If you have not done it yet:", "Put an apple in the basket."]
