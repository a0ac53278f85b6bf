from tests.games import wins

from .family import sticker


def test_a_whole_game_to_the_winner_and_again(family):
    family.builds(*["plum"] * 8, "pear")
    assert (family.view.screen, family.view.game.winners) == ("winner", ("pear",))
    family.shows("apple")
    family.waits(60)
    assert family.sees("winner")
    family.presses("ok")
    assert family.sees(
        "menu",
        "cancel",
        "again",
        "head-start",
        "undo",
        "fix",
        "new-game",
        "album",
        "cards",
        "children",
        "settings",
        "volume",
    )
    family.chooses("again")
    assert (family.view.screen, family.view.game.players, family.view.game.tiles) == ("turn", ("apple", "pear"), ())


def test_the_tiebreak_counts_each_own_unplayed_card_once(family):
    played = family.shows("apple")
    family.shows("pear")
    family.builds(*["plum"] * 9)
    assert family.sees("tiebreak", *"0123456")
    held = family.shows("apple")
    for uid, notice in (held, "already-counted"), (played, "already-played"), (sticker("joker"), "fruit-card-needed"):
        family.taps(uid)
        assert (family.view.selected, family.notice) == ("1", notice)
    family.presses("ok")
    for _ in range(7):
        family.shows("pear")
    assert family.view.selected == "6"
    family.presses("ok")
    assert family.view.game.winners == ("pear",)


def test_back_on_the_tiebreak_opens_the_menu(family):
    family.builds(*["plum"] * 9)
    family.presses("back")
    family.chooses("undo", "confirm")
    assert (family.view.screen, len(family.view.game.tiles)) == ("turn", 8)


def test_undo_goes_from_the_win_to_the_start_across_restarts(family):
    family.builds(*["apple"] * 9)
    for left in reversed(range(9)):
        family.restart()
        family.undoes()
        assert family.basket == (left, 0)
    family.presses("back")
    assert family.sees("undo", "cancel", "missed")


def test_wins_are_counted_once_through_undo_and_restarts(family):
    family.builds(*["apple"] * 9)
    family.opens_menu("again")
    family.builds(*["plum"] * 8, "apple")
    family.restart()
    assert wins(family.view.memory) == {"apple": 2}
    family.undoes()
    family.builds("plum")
    family.holds(1, 1)
    assert wins(family.view.memory) == {"apple": 2, "pear": 1}
