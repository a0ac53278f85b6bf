"""How well and how fast the robots play, and what a head start is worth."""

import time

from companion.game import Fruit, Game, SwapHand
from companion.game.pieces import HAND_SIZES
from companion.play import robot
from companion.play.match import Entry, Level, Match
from simulation import arena

GAMES = 4200  # so that each of two, three or four seats begins equally often


def decision_ms(moves: int) -> float:
    """Return the milliseconds of the clever robot's slowest of 200 decisions, this many moves into a game.

    Each decision deals the hand anew from the seed and the moves.
    """
    seats = Fruit.APPLE, Fruit.PEAR
    slowest = 0.0
    for seed in range(200):
        match = Match(Game.start(seats), seed, {Fruit.APPLE: Level.CLEVER})
        for number in range(moves):
            match = match.play(Entry(SwapHand(seats[number % 2])))
        began = time.perf_counter()
        robot.next_move(match)
        slowest = max(slowest, time.perf_counter() - began)
    return 1000 * slowest


def print_shares(title: str, player: arena.Strategy, opponent: arena.Strategy, head_start: int = 0) -> None:
    """Print the player's share of the wins with two, three and four seats."""
    print(title)
    for seats in HAND_SIZES:
        score = arena.score(player, opponent, GAMES, seats, head_start)
        share = f"{score.share:.1%} ± {score.error:.1%}, {score.share * seats:.2f} times an even share"
        print(f"  {seats} players: {share}; won alone {score.alone:.1%}", flush=True)


def main() -> None:
    """Print the strength of each robot, the worth of each head start, and the time of a decision."""
    for player, opponent, goal in (arena.gentle, arena.any_card, "25% to 40%"), (arena.clever, arena.greedy, "55%"):
        share, decided = arena.share_of_decided(player, opponent, GAMES)
        print(f"{player.__name__} against {opponent.__name__}: {share:.1%} of {decided} decided games (goal {goal})")
    swaps = arena.share_of_swaps(arena.gentle, arena.any_card, GAMES)
    print(f"gentle swaps on {swaps:.1%} of its turns (limit 30%)")
    print_shares("gentle against players of any card", arena.gentle, arena.any_card)
    print_shares("gentle against greedy players", arena.gentle, arena.greedy)
    print_shares("clever against greedy players (goal 1.1 times)", arena.clever, arena.greedy)
    print_shares("greedy against greedy players", arena.greedy, arena.greedy)
    for pieces in range(4):
        print_shares(f"any card against greedy players, head start {pieces}", arena.any_card, arena.greedy, pieces)
    print(f"slowest decision of clever, 40 moves into a game: {decision_ms(40):.1f} ms (limit 20)")
