"""Scores moves for the clever robot, as a weighted sum of what it can see. tools/train_robot.py finds the weights."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from companion.game import Card, Game, Minus, Move, Tile
from companion.game.pieces import BRIDGE_LENGTH

Weights = Mapping[str, Mapping[str, float]]  # by sort of move, then by feature


def features(game: Game, hand: Sequence[Card]) -> dict[str, float]:
    """Return numbers that describe the game and the hand as the current player sees them, by name."""
    player, basket = game.turn, game.basket
    assert player
    rival = max((other for other in game.players if other != player), key=basket.__getitem__)
    lead, left = basket[player] - basket[rival], BRIDGE_LENGTH - len(game.tiles)
    late = 1 / max(left, 1)
    own, jokers, minuses = hand.count(Card(player)), hand.count(Card.JOKER), hand.count(Card.MINUS)
    bridges = hand.count(Card.BRIDGE)
    # Each fruit is on equally many tiles, so what has come up of the rival's is still to come of one's own.
    luck = (game.tiles.count(Tile(rival)) - game.tiles.count(Tile(player))) * late
    return {
        "always": 1,
        "lead": max(-3, min(3, lead)) / 2,
        "ahead": lead > 0,
        "behind": lead < 0,
        "late": late,
        "ahead late": late if lead > 0 else 0,
        "far ahead late": late if lead > 1 else 0,
        "behind late": late if lead < 0 else 0,
        "stuck": game.stuck,
        "broken to come": late if Tile.BROKEN not in game.tiles and Tile.REPAIRED not in game.tiles else 0,
        "luck": luck,
        "points in hand": (own + jokers + minuses) / 3,
        "fruit in hand late": own * late,
        "bridges in hand": bridges / 3,
        "bridges to finish": bridges >= left,
        "last tile": left <= 1,
        "ahead on the last tile": lead > 0 and left <= 1,
        "tiles left": left / BRIDGE_LENGTH,
    }


def move_kind(move: Move) -> str:
    """Return the name under which the weights for this kind of move are stored, such as "joker load"."""
    return ("joker " if getattr(move, "joker", False) else "") + type(move).__name__.lower()


def move_score(
    game: Game, move: Move, feature_values: Mapping[str, float], weights: Weights | None = None
) -> tuple[float, int]:
    """Return a move's score as a pair to sort by, where higher is better.

    The first number is the weighted sum of the features. The second breaks ties, so that a minus card is played against
    the player with the most fruit.
    """
    row = (weights or _weights()).get(move_kind(move), {})
    victims_count = game.basket[move.victim] if isinstance(move, Minus) else 0
    return sum(weight * feature_values[feature] for feature, weight in row.items()), victims_count


@cache
def _weights() -> Weights:
    weights: Weights = json.loads(files(__package__).joinpath("weights.json").read_text())
    return weights
