import pytest

from .family import STRANGER, sticker


def test_two_cards_at_once_make_no_move(family):
    family.taps(sticker("apple"), sticker("bridge"))
    assert (family.view.screen, family.notice, family.basket) == ("turn", "one-at-a-time", (0, 0))


def test_a_phone_is_neither_learned_nor_played(family):
    family.taps("08A1B2C3")
    assert (family.view.screen, family.notice) == ("turn", "not-a-sticker")
    family.opens_menu("cards")
    family.taps("08A1B2C3")
    assert not family.state.kind_of("08A1B2C3")


def test_a_notice_swallows_no_input(family):
    family.shows("minus")
    family.shows("apple")
    assert (family.notice, family.basket) == (None, (1, 0))


def test_a_played_card_counts_again_once_thirty_have_left_the_hands(family):
    first = family.shows("apple")
    for _ in range(4):
        family.opens_menu("swap-hand", "confirm")
    for kind in "pear", "apple", "pear", "apple":
        family.shows(kind)
    family.taps(first)
    assert family.notice == "already-played"
    thirtieth = family.shows("pear")
    family.opens_menu("fix", "pear", "4")
    family.taps(thirtieth)
    assert family.notice == "already-played"
    family.taps(first)
    assert family.basket == (4, 4)


def test_an_undone_card_can_be_played_again(family):
    card = family.shows("apple")
    family.undoes()
    family.taps(card)
    assert family.basket == (1, 0)


@pytest.mark.parametrize("screen", ["which-card", "undo", "menu"])
def test_a_card_closes_a_screen_that_idle_fingers_opened(family, screen):
    family.shows("apple")
    family.presses({"which-card": "left", "undo": "back", "menu": "ok"}[screen])
    family.shows("tile-plum")
    assert (family.view.screen, family.notice) == (screen, "answer-first")
    family.shows("pear")
    assert (family.view.screen, family.basket) == ("turn", (1, 1))


@pytest.mark.parametrize(("card", "screen"), [("bridge", "tile"), ("joker", "joker"), ("minus", "victim")])
def test_a_card_does_not_answer_an_open_question(newcomers, card, screen):
    family = newcomers.starts("apple", "pear", "plum")
    for kind in "apple", "pear", card:
        family.shows(kind)
    for uid in [sticker("plum")] if screen == "tile" else [sticker("plum"), STRANGER]:  # on `tile` it may be a tile's
        family.taps(uid)
        assert (family.view.screen, family.notice, family.basket) == (screen, "answer-first", (1, 1, 0))
