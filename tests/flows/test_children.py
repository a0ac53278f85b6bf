"""Whole games by children who do only what they are told, with pieces of their own."""

import pytest

from companion.dialogue.cues import Event
from companion.play.dealer import BOX, DECK
from companion.store.store import Store
from simulation.children import ObedientChildren
from tests.sampling import sample_size
from tools import transcript


def after_moves(count):
    """And with a child to play."""

    def holds(view):
        moved = view.match and len(view.match.moves) >= count
        return view.screen == "winner" or (moved and view.screen == "turn" and not view.match.robot_to_move)

    return holds


def play_a_whole_game(children, directory):
    children.play_until(after_moves(children.random.randrange(2, 7)))
    children.presses("back")
    if children.view.locked:
        children.play_until(lambda view: True).taps(children.pieces.discards[-1])
    children.play_until(lambda view: view.cue.event is Event.UNDONE)
    children.play_until(after_moves(8))
    assert Store(directory).save(children.state.memory)
    children.switches_on(Store(directory).load())
    return children.play_until(lambda view: view.screen == "winner")


def assert_that_the_table_agrees(children):
    pieces, game = children.pieces, children.view.game
    assert {player: pieces.basket[player] for player in game.players} == game.basket
    assert pieces.trays == {player: 9 - count for player, count in game.basket.items()}
    assert (pieces.faces, pieces.donkey, pieces.stack) == (list(game.tiles), "market", [])
    assert {len(hand) for hand in pieces.hands.values()} == {game.hand_size}
    assert sorted(sum(pieces.hands.values(), pieces.draw_pile + pieces.discards)) == sorted(DECK)
    for child in game.held.keys() & pieces.hands.keys():
        assert game.held[child] == [BOX[uid] for uid in pieces.hands[child]].count(child)
    assert children.view.match.guided


@pytest.mark.parametrize("lock", [False, True])
@pytest.mark.parametrize("seed", range(sample_size(12)))
def test_two_children_with_an_undo_and_a_restart(tmp_path, seed, lock):
    assert_that_the_table_agrees(play_a_whole_game(ObedientChildren(["plum", "apple"], seed=seed, lock=lock), tmp_path))


@pytest.mark.parametrize("lock", [False, True])
@pytest.mark.parametrize("seed", range(sample_size(12)))
def test_a_child_and_the_robot_with_an_undo_and_a_restart(tmp_path, seed, lock):
    assert_that_the_table_agrees(
        play_a_whole_game(ObedientChildren(["pear"], "orange", seed=seed, lock=lock), tmp_path)
    )


@pytest.mark.parametrize("seed", range(sample_size(12)))
def test_four_children_never_wait_for_a_nudge(seed):
    children = ObedientChildren(["apple", "pear", "orange", "plum"], seed=seed)
    children.play_until(lambda view: view.screen == "winner" or view.cue.event is Event.NUDGE)
    assert_that_the_table_agrees(children)


def test_the_transcript_in_the_docs_is_up_to_date():
    assert transcript.PAGE.read_text(encoding="utf-8") == transcript.page(), "run `make transcript`"
