"""Finds the clever robot's weights by policy gradient: `python -m tools.train_robot`.

It plays the greedy player and, every fourth game, its own best choices, on other seeds than the benchmark's.
"""

import json
import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

from companion.game import Card, Game, Move
from companion.play import move_scores, robot
from simulation import arena

ROUNDS, GAMES_A_ROUND, FIRST_SEED = 800, 600, 1_000_000
STEP = 0.12

Slopes = dict[tuple[str, str], float]


class Learner:
    """A robot in training, with the weights that it has learned so far."""

    def __init__(self) -> None:
        self.weights: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self.weights["load"]["always"] = self.weights["joker load"]["always"] = self.weights["minus"]["always"] = 1
        self.slopes: Slopes = defaultdict(float)  # of the log-likelihood of this game's choices

    def explore(self, game: Game, hand: Sequence[Card], random: Random) -> Move:
        """Choose a move at random, better moves more often, and add the choice's gradient to `slopes`."""
        moves = list({move_scores.move_kind(move): move for move in robot.legal_moves(game, hand)}.values())
        if len(moves) == 1:
            return moves[0]
        seen = move_scores.features(game, hand)
        odds = [math.exp(move_scores.move_score(game, move, seen, self.weights)[0]) for move in moves]
        chosen = random.choices(moves, odds)[0]
        for move, chance in zip(moves, odds, strict=True):
            sort, surprise = move_scores.move_kind(move), (move is chosen) - chance / sum(odds)
            for feature, value in seen.items():
                self.slopes[sort, feature] += surprise * value
        return chosen

    def exploit(self, game: Game, hand: Sequence[Card], random: Random) -> Move:
        """Choose the move that the weights so far rate highest."""
        seen = move_scores.features(game, hand)
        return max(
            robot.legal_moves(game, hand), key=lambda move: move_scores.move_score(game, move, seen, self.weights)
        )

    def play_round(self, seeds: range) -> tuple[Slopes, float]:
        """Play one game for each seed, and return the policy gradient and the share of the wins."""
        slopes: Slopes = defaultdict(float)
        points = 0.0
        for seed in seeds:
            self.slopes.clear()
            result = arena.play(self.explore, self.exploit if seed % 8 < 2 else arena.greedy, seed)
            points += result
            for key, slope in self.slopes.items():
                slopes[key] += (result - 0.5) * slope
        return slopes, points / len(seeds)


def main() -> None:
    """Train the weights from the beginning, and write them to the robot's `weights.json`."""
    learner = Learner()
    squares: Slopes = {}  # a running mean of each slope's square, which scales its step
    for number in range(ROUNDS):
        first = FIRST_SEED + number * GAMES_A_ROUND
        slopes, share = learner.play_round(range(first, first + GAMES_A_ROUND))
        for (sort, feature), slope in slopes.items():
            square = squares[sort, feature] = 0.95 * squares.get((sort, feature), slope**2) + 0.05 * slope**2
            learner.weights[sort][feature] += STEP * (1 - number / ROUNDS) * slope / (math.sqrt(square) + 0.5)
        print(f"round {number}: {share:.0%}", flush=True)
    rounded = {sort: {name: round(w, 2) for name, w in row.items()} for sort, row in sorted(learner.weights.items())}
    Path(move_scores.__file__).with_name("weights.json").write_text(json.dumps(rounded, indent=1) + "\n")


if __name__ == "__main__":
    main()
