"""Finds something true and kind to say about each player of a finished game."""

from enum import StrEnum, auto

from companion.game import Arrived, Flipped, Fruit, Game, Laid

from .character import FAR_BEHIND, game_states, gap_to_leader
from .match import Match


class Praise(StrEnum):
    """A thing that a player can be praised for. The rarest comes first, and the last is true of everybody."""

    REPAIRED = auto()  # a broken tile
    CAME_BACK = auto()  # from furthest behind
    MOST_TILES = auto()
    LAST_STEP = auto()  # brought the donkey to the market
    LED = auto()  # was alone in the lead for a while, and did not win
    BUILT = auto()  # laid a tile
    BROUGHT_FRUIT = auto()
    CAME_ALONG = auto()


def praise(match: Match) -> dict[Fruit, Praise]:
    """Return what to praise each player for, in seat order.

    Those who lost are served first. Two players get the same praise only if nothing else is true of them.
    """
    game, earned = match.game, _earned(match)
    given: dict[Fruit, Praise] = {}
    for player in sorted(game.players, key=lambda player: (player in game.winners, game.basket[player])):
        true = [kind for kind in Praise if player in earned[kind]]
        given[player] = next((kind for kind in true if kind not in given.values()), true[0])
    return {player: given[player] for player in game.players}


def _earned(match: Match) -> dict[Praise, list[Fruit]]:
    game, games = match.game, game_states(match)
    builders = _who_caused(Laid, games)
    regained = {player: _regained(games, player) for player in game.players}
    return {
        Praise.REPAIRED: _who_caused(Flipped, games),
        Praise.CAME_BACK: [player for player in _alone_on_top(regained) if regained[player] >= FAR_BEHIND],
        Praise.MOST_TILES: _alone_on_top({player: builders.count(player) for player in game.players}),
        Praise.LAST_STEP: _who_caused(Arrived, games),
        Praise.LED: [player for each in games for player in _alone_on_top(each.basket) if player not in game.winners],
        Praise.BUILT: builders,
        Praise.BROUGHT_FRUIT: [player for player, count in game.basket.items() if count],
        Praise.CAME_ALONG: list(game.players),
    }


def _who_caused(effect: type, games: tuple[Game, ...]) -> list[Fruit]:
    moves = [game.last_move for game in games if effect in map(type, game.effects)]
    return [move.player for move in moves if move and move.player]


def _regained(games: tuple[Game, ...], player: Fruit) -> int:
    return max(gap_to_leader(game, player) for game in games) - gap_to_leader(games[-1], player)


def _alone_on_top(counts: dict[Fruit, int]) -> list[Fruit]:
    best = [player for player, count in counts.items() if count == max(counts.values())]
    return best if len(best) == 1 else []
