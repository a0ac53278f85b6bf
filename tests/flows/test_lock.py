from random import Random

import pytest

from companion.dialogue.inputs import Choose, Health
from companion.telling.beats import BEGIN_AFRESH
from companion.telling.prompts.notices import ASK_AN_ADULT
from companion.telling.prompts.turns import whose_turn
from tests.sampling import sample_size
from tests.told import told

from .family import STRANGER, Family

FOR_CHILDREN = {"end-game", "missed", "turn", "menu", "album", "volume", "undo", "tiebreak"}


@pytest.fixture
def locked(tmp_path):
    return Family(tmp_path, can_power_off=True).does("apple pear start !ok settings lock on !back")


@pytest.mark.parametrize("seed", range(sample_size(20)))
@pytest.mark.parametrize("tiles", [1, 9])
def test_buttons_alone_change_nothing_and_reach_nothing_for_adults(locked, seed, tiles):
    for _ in range(tiles):
        locked.does("+bridge +tile-plum")
    locked.restart()
    random, before = Random(seed), locked.state.memory
    for _ in range(300):
        locked.presses(random.choice(["left", "right", "ok", "back"]))
        assert locked.view.screen in FOR_CHILDREN
    assert (locked.view.match, locked.view.memory.stickers) == (before.match, before.stickers)


def test_an_arrow_says_whose_turn_it_is_and_an_unknown_sticker_needs_an_adult(locked):
    assert told(locked.does("!left").view) == [whose_turn(locked.view)]
    for screen in "turn", "tile":
        locked.taps(STRANGER)
        assert (locked.view.screen, told(locked.view)[1]) == (screen, ASK_AN_ADULT)
        locked.shows("bridge")
    locked.chooses("pear")
    assert (locked.basket, locked.state.kind_of(STRANGER)) == ((0, 1), "")


def test_undo_is_confirmed_by_the_played_card_and_closed_by_any_other(locked):
    locked.does("+apple !back")
    played = locked.shows("pear")
    assert locked.basket == (1, 1)
    locked.does("!back").taps(played)
    assert (locked.view.screen, locked.basket) == ("turn", (1, 0))


def test_a_move_without_a_sticker_is_played_and_undone_by_an_adult(locked):
    locked.holds_both_arrows().does("by-hand apple !back")
    assert (locked.basket, locked.notice) == ((1, 0), "ask-an-adult")
    locked.holds_both_arrows().does("undo confirm")
    assert (locked.basket, locked.view.locked) == ((0, 0), True)


@pytest.mark.parametrize("card", ["plum", "minus"])
def test_a_hand_swap_starts_from_a_card_that_cannot_be_played(locked, card):
    assert locked.does(f"+{card} swap-hand confirm").last_move == "apple swap-hand"


def test_after_a_refused_minus_the_next_card_is_played(locked):
    assert locked.does("+minus +apple").basket == (1, 0)


def test_the_tiebreak_counts_only_cards_and_wants_one_before_ok(locked):
    locked.builds(*["plum"] * 9)
    locked.step(Choose("tiebreak", "3", locked.now))
    locked.presses("right", "ok")
    assert (locked.view.selected, locked.notice) == ("0", "card-first")
    locked.does("+joker !ok confirm !ok")
    assert locked.notice == "card-first", "the next player has tapped none"
    assert locked.does("+pear +pear !ok").view.game.held == {"apple": 0, "pear": 2}


def test_the_menu_keeps_the_volume_and_after_a_game_again_and_power_off(locked):
    assert locked.does("!ok").sees("menu", "cancel", "new-game", "album", "volume")
    assert locked.does("volume").sees("volume", "cancel", *"123")
    assert locked.points_at("1").view.volume == 1
    locked.does("1").restart()
    assert locked.view.settings.volume == 1
    locked.builds(*["apple"] * 9)
    assert locked.does("!ok").sees("menu", "cancel", "again", "new-game", "album", "volume", "power-off")
    assert locked.does("again !back confirm").sees("winner")


def test_the_whole_menu_is_open_until_the_game_is_gone_back_to(locked):
    locked.holds_both_arrows().does("settings sound off language da")
    assert "settings" not in locked.does("!back !ok").view.options


def test_it_holds_while_the_reader_works_and_only_then(locked):
    locked.presses("ok")
    locked.step(Health("reader", False, locked.now))
    assert locked.does("!right apple !back").sees("undo", "cancel", "confirm", "missed")
    locked.step(Health("reader", True, locked.now))
    assert locked.does("!right !ok").basket == (1, 0)


def test_a_whole_menu_that_is_left_open_closes_when_the_display_dims(locked):
    assert locked.does("+apple").holds_both_arrows().waits(121).sees("turn")
    assert locked.does("!ok").sees("menu", "cancel", "album", "volume")


def test_the_hint_says_how_a_hand_is_swapped(locked):
    assert "To do that, show me one of them." in locked.does("!left").waits(61).says


def test_setup_keeps_its_seats_when_the_lock_takes_an_option_away(newcomers):
    newcomers.does("menu settings lock on !back apple pear")
    newcomers.step(Health("reader", False, newcomers.now))
    newcomers.points_at("menu").step(Health("reader", True, newcomers.now))
    assert (list(newcomers.view.seats), newcomers.view.selected) == (["apple", "pear"], "guide")


def test_the_volume_goes_no_higher_than_three_or_than_the_adult_left_it(locked):
    locked.holds_both_arrows().does("volume 4")
    assert locked.does("!ok volume").sees("volume", "cancel", *"1234")


@pytest.mark.parametrize("night", ["restart", "dark", "dark, and a card wakes it"])
def test_the_next_day_children_begin_afresh_with_a_tile(locked, night):
    played = locked.shows("apple")
    assert "new-game" not in locked.does("!ok").view.options
    locked.presses("back")
    if night == "restart":
        locked.restart()
    elif night == "dark":
        locked.waits(2000).presses("left")
    else:
        locked.waits(2000).taps(played)
    assert told(locked.view)[-1] == BEGIN_AFRESH
    assert locked.does("!ok !ok").says == ["To end this game, show me a bridge tile."]
    assert locked.does("+tile-plum").sees("setup")
    assert locked.does("+plum +pear start !back confirm").basket == (1, 0), "the old game comes back"


def test_once_they_play_on_the_old_game_cannot_be_ended(locked):
    locked.does("+apple").restart()
    assert locked.does("+pear !ok").sees("menu", "cancel", "album", "volume")
