import pytest

from companion.dialogue.flows.set_up import Step
from companion.dialogue.instructions import Action, Instruction
from companion.telling.prompts.turns import whose_turn
from tests.told import for_the_hand, instructed, told


def finishes(family, winner="apple"):
    family.builds(*[winner] * 9)
    return family


def test_two_children_who_press_ok_in_turn_start_a_guided_game_for_two(newcomers):
    newcomers.presses("ok", "ok")
    assert (list(newcomers.view.seats), newcomers.view.selected) == (["apple", "pear"], "guide")
    assert any("One more can join" in sentence for sentence in newcomers.says)
    newcomers.presses(*["ok"] * 7)
    assert (newcomers.view.screen, newcomers.view.instructions) == ("turn", ())
    newcomers.restart()
    assert newcomers.view.match.guided


def test_after_three_finished_games_the_cursor_goes_to_start(newcomers):
    cursors = []
    for _ in range(4):
        newcomers.chooses("apple", "pear")
        cursors.append(newcomers.view.selected)
        finishes(newcomers.does("start")).does("!ok new-game").restart()
    assert cursors == ["guide", "guide", "guide", "start"]


def test_back_goes_a_step_back_and_an_arrow_tells_the_step_again(newcomers):
    newcomers.does("apple pear guide !ok !ok")
    said = newcomers.says
    newcomers.presses("right")
    assert (newcomers.view.shown.step, newcomers.says) == (Step.TRAYS, said)
    newcomers.presses("back")
    assert newcomers.view.shown.step is Step.TILES
    newcomers.presses("back", "back")
    assert (newcomers.view.screen, list(newcomers.view.seats)) == ("setup", ["apple", "pear"])


@pytest.mark.parametrize(("players", "count"), [("apple pear", 6), ("apple pear plum", 5)])
def test_start_and_again_remind_of_the_basket_the_tiles_and_the_deal(newcomers, players, count):
    for way in f"{players} start", "!ok again confirm":
        view = newcomers.does(way).view
        assert {Action.FILL_TRAYS, Action.STACK_TILES} <= {each.action for each in instructed(view)}
        assert {Instruction(Action.DEAL, count=count), whose_turn(view)} <= set(told(view))
        assert (newcomers.view.screen, newcomers.view.match.guided) == ("turn", False)


def guided(family):
    return family.does("apple pear guide" + " !ok" * len(Step))


def test_drawing_is_said_for_two_moves_each_unless_the_game_is_guided(newcomers):
    def draws(family):
        return [for_the_hand("draw", fruit) in told(family.does(f"+{fruit}").view) for fruit in ["apple", "pear"] * 3]

    assert draws(guided(newcomers)) == [True] * 6
    assert draws(newcomers.does("!ok again confirm")) == [True] * 4 + [False] * 2
    assert newcomers.view.instructions[-1].action == "draw", "the picture shows it all the same"


@pytest.mark.parametrize(
    ("way", "explanation"),
    [
        ("+apple", "That is what a card with your own fruit does."),
        ("+apple +minus", "That is what a minus card does."),
        ("+joker load", "A joker can be any card you like."),
        ("+bridge apple", "A bridge card builds the bridge."),
        ("+bridge broken", "The next bridge card will repair it."),
        ("+bridge broken +bridge plum", "Whoever repairs the bridge gets a fruit as a thank you."),
        ("+plum swap", "You can swap it for a new card, but that takes your turn."),
    ],
)
def test_a_guided_game_explains_a_thing_when_it_is_first_met(newcomers, way, explanation):
    def heard_in_two_rounds(family):
        family.heard.clear()
        family.does(way)
        if family.view.game.turn == "pear":
            family.does("!ok fix turn apple")
        return sum(explanation in said for said in family.does(way).heard)

    assert heard_in_two_rounds(guided(newcomers.listens())) == 1
    assert heard_in_two_rounds(newcomers.does("!ok again confirm")) == 0


def test_the_first_and_the_last_tile_are_laid_beside_the_bridge(family):
    assert [family.does("+bridge apple").says[0] for _ in range(9)] == [
        "Lay the first tile just before the bridge.",
        *["Lay the new tile."] * 7,
        "Lay the last tile just after the bridge.",
    ]


def test_what_to_do_with_an_empty_draw_pile_is_said_once_and_in_time(family):
    family.listens()
    for _ in range(8):
        family.opens_menu("swap-hand", "confirm")
    moves = [said for said in family.heard if "Draw six new cards." in said]
    assert ["shuffle the discard pile" in " ".join(said) for said in moves].count(True) == 1
    assert "shuffle the discard pile" in " ".join(moves[4])
