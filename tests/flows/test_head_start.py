import pytest

from companion.dialogue.flows.set_up import Step
from companion.game import read_record, write_record
from companion.telling.prompts import prompt
from companion.telling.prompts.guide import basket_should_have
from tests.told import sentences


def apple_wins(family):
    family.builds(*["apple"] * 9)
    return family


def test_it_is_offered_once_two_are_seated_and_is_in_the_record(newcomers):
    assert "head-start" not in newcomers.does("apple").view.options
    assert newcomers.does("pear head-start").sees("head-start", "cancel", "apple", "pear")
    assert newcomers.does("pear").sees("head-start-count", *"0123")
    newcomers.does("2 start").restart()
    assert (newcomers.basket, newcomers.view.game.turn) == ((0, 2), "apple")
    assert write_record(newcomers.view.game) == "players apple pear\nfix basket pear 2\n"
    assert read_record(write_record(newcomers.view.game)) == newcomers.view.game


def test_undo_does_not_take_it_back(newcomers):
    newcomers.does("apple pear head-start pear 2 start +apple").restart()
    newcomers.undoes()
    assert (newcomers.does("!back").view.options, newcomers.basket) == (("cancel", "missed"), (0, 2))


@pytest.mark.parametrize("way", ["start", "guide !ok !ok", "start +apple !ok again confirm"])
def test_the_guide_and_the_reminder_say_to_put_the_pieces_in(newcomers, way):
    assert basket_should_have("pear", 2) in sentences(newcomers.does(f"apple pear head-start pear 2 {way}").view)


def test_it_leaves_with_its_seat_and_with_a_new_game(newcomers):
    newcomers.does("apple pear head-start pear 2 !back pear head-start apple 1 guide" + " !ok" * len(Step))
    assert newcomers.basket == (1, 0)
    assert newcomers.does("!ok new-game confirm apple pear start").basket == (0, 0)


def test_the_menu_after_a_game_changes_it_for_the_next(newcomers):
    family = apple_wins(newcomers.does("apple pear head-start pear 1 start"))
    assert family.does("!ok head-start pear").view.selected == "1"
    family.does("3").restart()
    assert (family.view.screen, family.basket) == ("winner", (9, 1))
    assert apple_wins(family.does("!ok again")).basket == (9, 3)
    family.does("!ok head-start pear 0").restart()
    assert family.does("!ok again").view.game.last_move is None


def is_suggested(family):
    """Whether the menu marks the head start. It is opened and closed again."""
    marked = prompt(family.does("!ok").view).choices["head-start"].suggested
    family.does("!back")
    return marked


def test_the_menu_suggests_a_head_start_from_the_third_loss_until_it_is_given(family):
    suggested = []
    for game in range(7):
        assert not any("start" in sentence for sentence in apple_wins(family).says)
        suggested.append(is_suggested(family))
        family.restart()
        assert is_suggested(family) == suggested[-1]
        if game == 3:
            players = prompt(family.does("!ok head-start").view).choices
            assert [name for name, choice in players.items() if choice.suggested] == ["pear"]
            assert not is_suggested(family.does("pear 1"))
        family.does("!ok again")
    assert suggested == [False, False, True, True, False, False, True]


@pytest.mark.parametrize("between", ["+bridge pear " * 9 + "!ok again", "!ok new-game confirm apple pear plum start"])
def test_a_win_or_other_seats_end_the_row(family, between):
    for _ in range(2):
        apple_wins(family).does("!ok again")
    assert not is_suggested(apple_wins(family.does(between)))
