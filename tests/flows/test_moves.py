import pytest

from .family import STRANGER, sticker


def test_an_own_fruit_card_needs_no_question(family):
    family.shows("apple")
    assert (family.view.screen, family.basket, family.view.game.turn) == ("turn", (1, 0), "pear")


def test_a_tile_is_named_by_the_buttons_or_by_its_sticker(family):
    family.shows("bridge")
    assert family.sees("tile", "turn-up", "apple", "pear", "orange", "plum", "broken")
    family.chooses("broken")
    family.shows("bridge")
    family.shows("tile-apple")
    assert (family.view.game.tiles, family.basket) == (("repaired", "apple"), (1, 1))


def test_a_tile_is_laid_once_and_only_after_a_bridge_card(family):
    family.taps(tile := sticker("tile-broken"))
    assert (family.view.screen, family.notice) == ("turn", "bridge-card-first")
    for _ in range(2):
        family.shows("bridge")
        family.taps(tile)
    assert (family.view.screen, family.notice, family.view.game.tiles) == ("tile", "already-laid", ("broken",))


def test_minus_is_refused_with_nothing_to_take(family):
    family.shows("minus")
    assert (family.view.screen, family.notice, family.view.game.turn) == ("turn", "nothing-to-take", "apple")
    family.waits(3)
    assert family.notice is None


def test_minus_asks_only_when_there_is_a_choice(newcomers):
    family = newcomers.starts("apple", "pear", "plum")
    for kind in "apple", "minus":
        family.shows(kind)
    assert family.last_move == "pear play minus apple"
    for kind in "plum", "apple", "minus":
        family.shows(kind)
    assert family.sees("victim", "apple", "plum")
    family.chooses("plum")
    assert family.basket == (1, 0, 0)


def test_a_joker_offers_what_is_legal(family):
    family.shows("joker")
    assert family.sees("joker", "load", "bridge")
    family.chooses("load")
    family.shows("joker")
    assert family.sees("joker", "load", "bridge", "minus")
    family.chooses("minus")
    assert family.last_move == "pear play joker minus apple"


def test_a_joker_that_can_only_build_asks_for_the_tile(family):
    family.opens_menu("fix", "apple", "9")
    family.shows("joker")
    family.chooses("plum")
    assert family.last_move == "apple play joker bridge plum"


def test_a_card_or_the_hand_is_swapped(family):
    family.shows("plum")
    family.chooses("swap")
    assert family.last_move == "apple swap plum"
    family.shows("plum")
    family.chooses("swap-hand", "confirm")
    assert family.last_move == "pear swap-hand"


@pytest.mark.parametrize(("kind", "notice"), [("joker", "playable"), ("minus", "not-playable")])
def test_before_a_hand_swap_cards_can_be_checked(family, kind, notice):
    family.opens_menu("swap-hand")
    family.shows(kind)
    assert (family.view.screen, family.notice, family.view.game.last_move) == ("swap-hand", notice, None)


def test_back_drops_the_whole_move(family):
    before = family.state.memory
    family.taps(STRANGER)
    family.chooses("joker", "bridge")
    family.presses("back")
    assert (family.view.screen, family.state.memory) == ("turn", before)


def test_a_card_without_a_sticker_is_played_by_the_buttons(family):
    family.presses("left")
    assert family.sees("which-card", "cancel", "apple", "pear", "orange", "plum", "bridge", "minus", "joker")
    family.chooses("apple")
    assert family.basket == (1, 0)


def test_an_unknown_sticker_is_learned_in_play_and_forgotten_by_undo(family):
    family.taps(STRANGER)
    family.chooses("apple")
    family.restart()
    assert (family.basket, family.state.kind_of(STRANGER)) == ((1, 0), "apple")
    family.undoes()
    family.restart()
    family.taps(STRANGER)
    assert family.sees("which-card")


@pytest.mark.parametrize("card", ["plum", "apple", "pear"])
def test_the_card_and_the_tick_swap_any_fruit(family, card):
    family.opens_menu("fix", "apple", "9")
    family.shows(card)
    assert family.view.shown.suspects_forgotten_tap == (card == "pear")
    assert family.does("!ok").last_move == f"apple swap {card}"


def test_a_hand_swap_is_refused_once_a_playable_card_has_been_shown(family):
    family.does("!ok swap-hand +joker +plum confirm")
    assert (family.view.screen, family.notice, family.view.game.last_move) == ("turn", "hand-can-play", None)
