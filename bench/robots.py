"""How well and how fast the robots play."""

import time

from companion.game import Fruit, Game, SwapHand
from companion.play import robot
from companion.play.match import Entry, Level, Match
from simulation import arena

GAMES = 4000


def decision_ms(moves: int) -> float:
    """The slowest of 200 decisions, each dealing the hand anew from the seed and this many moves."""
    slowest = 0.0
    for seed in range(200):
        match = Match(Game.start(arena.SEATS), seed, {Fruit.APPLE: Level.CLEVER})
        for number in range(moves):
            match = match.play(Entry(SwapHand(arena.SEATS[number % 2])))
        began = time.perf_counter()
        robot.next_move(match)
        slowest = max(slowest, time.perf_counter() - began)
    return 1000 * slowest


def main() -> None:
    for player, opponent, goal in (arena.gentle, arena.at_random, "25% to 50%"), (arena.clever, arena.greedy, "55%"):
        share, decided = arena.share_of_decided(player, opponent, GAMES)
        print(f"{player.__name__} against {opponent.__name__}: {share:.1%} of {decided} decided games (goal {goal})")
    print(f"slowest decision of clever, 40 moves into a game: {decision_ms(40):.1f} ms (limit 20)")
