"""How the clever robot weighs a move: a weighted sum of what it can see. tools/train_robot.py finds the weights."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files

from companion.game import Card, Game, Minus, Move, Tile
from companion.game.pieces import BRIDGE_LENGTH

Weights = Mapping[str, Mapping[str, float]]  # by sort of move, then by feature


def features(game: Game, hand: Sequence[Card]) -> dict[str, float]:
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
        "ahead late": (lead > 0) * late,
        "far ahead late": (lead > 1) * late,
        "behind late": (lead < 0) * late,
        "stuck": game.stuck,
        "broken to come": late * (Tile.BROKEN not in game.tiles and Tile.REPAIRED not in game.tiles),
        "luck": luck,
        "points in hand": (own + jokers + minuses) / 3,
        "fruit in hand late": own * late,
        "bridges in hand": bridges / 3,
        "bridges to finish": bridges >= left,
        "last tile": left <= 1,
        "ahead on the last tile": lead > 0 and left <= 1,
        "tiles left": left / BRIDGE_LENGTH,
    }


def sort_of(move: Move) -> str:
    return ("joker " if getattr(move, "joker", False) else "") + type(move).__name__.lower()


def worth(game: Game, move: Move, seen: Mapping[str, float], weights: Weights | None = None) -> tuple[float, int]:
    """Among equals, -1 goes to whoever has the most."""
    row = (weights or _weights()).get(sort_of(move), {})
    victims_count = game.basket[move.victim] if isinstance(move, Minus) else 0
    return sum(weight * seen[feature] for feature, weight in row.items()), victims_count


@cache
def _weights() -> Weights:
    weights: Weights = json.loads(files(__package__).joinpath("weights.json").read_text())
    return weights
