from random import Random

import pytest

from companion.game import Card, Fruit, Minus
from companion.play import robot
from simulation import arena
from tests.games import TIED, game_of
from tests.sampling import sample_size


def hand(cards):
    return list(map(Card, cards.split()))


@pytest.mark.parametrize(
    ("moves", "cards", "choices"),
    [
        ("", "apple pear minus", ["apple play apple", "apple swap pear"]),
        ("", "pear minus", ["apple swap-hand", "apple swap pear"]),
        ("fix basket apple 9", "apple", ["apple swap-hand", "apple swap apple"]),
        ("fix basket pear 1", "minus bridge", ["apple play bridge", "apple play minus pear"]),
        ("", "joker", ["apple play joker apple", "apple play joker bridge"]),
        (TIED, "apple joker apple pear", ["apple holds 2"]),
    ],
)
def test_a_robot_plays_only_what_it_holds(moves, cards, choices):
    assert list(map(str, robot.legal_moves(game_of(moves), hand(cards)))) == choices


def test_gentle_takes_from_a_human_only_when_it_must():
    game = game_of("fix basket pear 3; fix basket plum 1", players="apple pear plum")

    def victims(cards, robots):
        moves = [robot.gentle(game, hand(cards), robots, Random(seed)) for seed in range(60)]
        return {move.victim for move in moves if isinstance(move, Minus)}

    assert victims("minus joker", ()) == victims("minus orange", ()) == set()
    assert victims("minus orange", [Fruit.PLUM]) == {"plum"}
    assert victims("minus minus", ()) == {"pear", "plum"}


def test_clever_takes_from_the_leader():
    game = game_of("fix basket pear 1; fix basket plum 3", players="apple pear plum")
    assert str(robot.clever(game, hand("minus"))) == "apple play minus plum"


def test_gentle_swaps_only_when_it_has_no_kind_card_to_play():
    def moves(cards):
        return {str(robot.gentle(game_of("fix basket pear 3"), hand(cards), (), Random(seed))) for seed in range(40)}

    assert moves("bridge orange plum minus") == {"apple play bridge"}
    assert moves("bridge apple joker") == {"apple play apple", "apple play joker apple"}
    assert moves("orange minus") == {"apple swap orange"}


def test_gentle_seldom_swaps_and_lets_a_small_child_win_most_games():
    share, _ = arena.share_of_decided(arena.gentle, arena.any_card, sample_size(600))
    assert 0.25 <= share <= 0.4
    assert 0.1 < arena.share_of_swaps(arena.gentle, arena.any_card, sample_size(200)) <= 0.3


def test_clever_beats_a_greedy_player():
    share, _ = arena.share_of_decided(arena.clever, arena.greedy, sample_size(2000))
    assert share >= 0.55


@pytest.mark.parametrize("seats", [3, 4])
def test_clever_takes_more_than_its_share_at_a_full_table(seats):
    assert arena.score(arena.clever, arena.greedy, sample_size(600), seats).share * seats >= 1.1


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_arena_favours_no_seat(seats):
    score = arena.score(arena.greedy, arena.greedy, sample_size(300), seats)
    assert score.share == pytest.approx(1 / seats, abs=3 * score.error)


def test_a_head_start_helps_a_player_of_any_card():
    without, with_two = (arena.score(arena.any_card, arena.greedy, 200, head_start=pieces) for pieces in (0, 2))
    assert without.share < 0.5 < with_two.share
