import pytest

from companion.telling.beats import KEEP_THE_CARD, says
from companion.telling.news import news
from companion.telling.prompts import prompt
from companion.telling.prompts.notices import TILE_STAYS
from companion.telling.prompts.turns import whose_turn
from simulation.scenes import wait_for_robots_tile
from tests.told import CHECK_BRIDGE, about_the_notice, check_basket, for_the_hand, instructed, told

from .family import STRANGER, Family, sticker

TILE = "04998877665544"


def test_ok_alone_books_no_tile_and_turns_up_no_second_one(family):
    family.shows("bridge")
    assert (family.view.selected, told(family.view)[0]) == ("turn-up", *prompt(family.view).lead)
    family.presses("ok", "ok")
    assert (family.view.screen, told(family.view)) == ("tile", [prompt(family.view).question])
    family.presses("back")
    assert told(family.view)[0] == TILE_STAYS


def test_the_whole_menu_opened_over_the_question_says_where_the_tile_goes(family):
    family.does("+bridge").holds_both_arrows()
    assert (family.view.screen, told(family.view)[0]) == ("menu", TILE_STAYS)


def test_back_on_the_robots_tile_tells_nobody_to_keep_a_card():
    said = told(wait_for_robots_tile("players pear apple", robots=["pear"]).does("!back").view)
    assert TILE_STAYS in said
    assert KEEP_THE_CARD not in said


def test_where_no_tile_has_a_sticker_the_buttons_are_offered_at_once(tmp_path):
    family = Family(tmp_path, stickers={sticker("bridge"): "bridge"}).does("apple pear start +bridge")
    assert "arrows" in family.says[-1]


def test_an_unknown_tile_is_learned_as_the_face_that_is_chosen_and_forgotten_by_undo(family):
    family.taps(STRANGER)
    family.chooses("bridge")
    family.taps(STRANGER)
    assert family.notice == "answer-first", "that is the card"
    family.taps(TILE)
    family.chooses("pear")
    family.restart()
    assert [family.state.kind_of(uid) for uid in (STRANGER, TILE)] == ["bridge", "tile-pear"]
    family.undoes()
    assert [family.state.kind_of(uid) for uid in (STRANGER, TILE)] == ["", ""]


def test_a_tile_that_is_tapped_too_early_is_not_learned_as_a_card(family):
    family.taps(TILE)
    family.chooses("tile")
    assert (family.view.screen, family.notice, family.state.kind_of(TILE)) == ("turn", "bridge-card-first", "")
    assert "tile" not in family.does("!left").view.options


@pytest.mark.parametrize("seconds", [0, 2.1, 4.1, 12])
def test_a_corrected_tile_says_how_the_table_should_be_however_much_has_been_told(family, seconds):
    family.listens().does("+bridge apple").waits(seconds).shows("tile-pear")
    assert (family.view.game.tiles, family.basket, len(family.view.match.entries)) == (("pear",), (0, 1), 1)
    assert told(family.view)[:6] == [
        *news(family.view),
        CHECK_BRIDGE,
        check_basket("apple", 0),
        check_basket("pear", 1),
        for_the_hand("check_hand", "apple", 6),
        whose_turn(family.view),
    ]
    family.restart()
    family.undoes()
    assert (family.view.game.tiles, family.basket) == ((), (0, 0))


def test_a_known_tile_answers_the_joker(family):
    assert family.does("+joker +tile-pear").last_move == "apple play joker bridge pear"


@pytest.mark.parametrize("way", ["+tile-apple", "apple"])
def test_a_tile_that_lies_in_the_bridge_is_not_sent_back_to_the_stack(family, way):
    family.does(f"+bridge {way}").waits(15).taps(sticker("tile-apple"))
    assert (family.notice, told(family.view)) == ("already-laid", about_the_notice(family.view))
    assert TILE_STAYS not in told(family.view)


def test_a_restart_puts_a_tile_that_was_turned_up_back(family):
    family.does("+apple +bridge").restart()
    assert (family.game.tiles, instructed(family.view)[0]) == ((), CHECK_BRIDGE)


def test_with_extra_card_the_ninth_tile_says_what_is_still_needed(newcomers):
    newcomers.does("menu settings finish extra-card cancel apple pear start").builds(*["plum"] * 9)
    assert [beat.is_aside for beat in newcomers.beats].count(True) == 1


def test_the_last_tile_is_corrected_too(family):
    family.builds(*["plum"] * 8, "apple")
    assert family.does("+tile-broken").sees("turn")
    assert family.view.game.stuck


@pytest.mark.parametrize("way", ["+tile-apple", "apple +tile-apple", "apple +pear"])
def test_any_other_tile_corrects_nothing(family, way):
    family.does(f"+bridge {way} +tile-plum")
    assert (family.view.game.tiles, family.notice) == (("apple",), "bridge-card-first")


def test_nor_does_one_that_comes_late(family):
    family.does("+bridge apple").waits(11).shows("tile-plum")
    assert (family.view.game.tiles, family.notice) == (("apple",), "bridge-card-first")


@pytest.mark.parametrize("tile", ["tile-pear", "tile-plum"], ids=["winner", "tiebreak"])
def test_the_last_tile_or_card_tapped_again_does_not_interrupt_the_finale(family, tile):
    family.builds(*["plum"] * 8)
    stickers = family.shows("bridge"), family.shows(tile)
    finale = family.view
    for uid in stickers:
        family.taps(uid)
        assert (family.view.cue, family.says) == (finale.cue, says(finale))
