"""Where the device deals, it holds the players to their hands."""

import pytest

from companion.dialogue.state import Fittings
from companion.play.dealer import BOX, deal
from simulation.family import Family
from simulation.scenes import TIED, match_from


def table(seed):
    return Family(Fittings(virtual=True), seed, stickers=BOX).does("apple pear start")


def hand(family):
    return [BOX[uid] for uid in deal(family.view.match).hands[family.view.game.turn]]


@pytest.mark.parametrize("seed", range(8))
def test_a_card_can_be_named_only_if_it_is_in_the_hand(seed):
    for card in "apple", "bridge", "joker":
        family = table(seed)
        has_it = card in hand(family)
        assert (family.does(f"!right {card}").notice == "not-in-the-hand") != has_it


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_ok_turns_up_the_top_tile(seed):
    family = next(family for family in map(table, range(seed * 10, 99)) if "bridge" in hand(family))
    top = BOX[deal(family.view.match).tile_stack[-1]]
    assert f"tile-{family.does('!right bridge !ok').view.game.tiles[0]}" == top


def test_a_hand_that_can_play_is_not_swapped():
    family = table(3).does("!ok swap-hand confirm")
    assert (family.notice, family.view.game.last_move) == ("hand-can-play", None)
    assert family.view.notice.piece in hand(family)


def test_the_tiebreak_begins_on_the_true_count_and_takes_no_other():
    family = Family(Fittings(virtual=True), match=match_from(*TIED, seed=5))
    true = str(hand(family).count("plum"))
    assert family.view.selected == true
    assert (family.does("!right !ok").notice, family.view.selected) == ("wrong-count", true)
    assert family.does("!ok").last_move == f"plum holds {true}"
