"""Finds something true and kind to say about each player who did not win."""

from enum import StrEnum, auto

from companion.game import Arrived, Bridge, Flipped, Fruit, Game, Laid, Loaded
from companion.game.moves import Fix

from .character import game_states, gap_to_leader, pick
from .match import Match

FELL_BEHIND_BY = 3  # pieces of fruit, beyond any head start
CAME_WITHIN = 1
RAREST = 3  # the praise is picked among so many of those that are true


class Praise(StrEnum):
    """A thing that a player can be praised for. The rarest comes first, and the last is true of everybody."""

    CAME_BACK = auto()  # fell far behind, and ended at the winner's heels
    REPAIRED = auto()  # a broken tile
    MOST_TILES = auto()
    LAST_STEP = auto()  # brought the donkey to the market
    SHARED = auto()  # laid a tile that gave fruit to another player
    BUILT = auto()  # laid a tile
    BROUGHT_FRUIT = auto()  # more than the head start
    CAME_ALONG = auto()


def praise(match: Match) -> dict[Fruit, Praise]:
    """Return what to praise each player who did not win for, in seat order.

    Two players get the same praise only if nothing else is true of the second.
    """
    game, earned = match.game, earned_praise(match)
    given: dict[Fruit, Praise] = {}
    for player in game.players:
        if player not in game.winners:
            unused = [kind for kind, players in earned.items() if player in players and kind not in given.values()]
            given[player] = pick(match, f"praise for {player}", unused[:RAREST] or [Praise.CAME_ALONG])
    return given


def earned_praise(match: Match) -> dict[Praise, list[Fruit]]:
    """Return the players of whom each praise is true, the rarest first. `CAME_ALONG` is left out."""
    game, games = match.game, game_states(match)
    builders = _who_caused(Laid, games)
    return {
        Praise.CAME_BACK: [player for player in game.players if _came_back(games, player)],
        Praise.REPAIRED: _who_caused(Flipped, games),
        Praise.MOST_TILES: _alone_on_top({player: builders.count(player) for player in game.players}),
        Praise.LAST_STEP: _who_caused(Arrived, games),
        Praise.SHARED: [player for player in game.players if any(_shared(each, player) for each in games)],
        Praise.BUILT: builders,
        Praise.BROUGHT_FRUIT: [fruit for fruit, count in game.basket.items() if count > match.head_start.get(fruit, 0)],
    }


def _who_caused(effect: type, games: tuple[Game, ...]) -> list[Fruit]:
    moves = [game.last_move for game in games if effect in map(type, game.effects)]
    return [move.player for move in moves if move and move.player]


def _came_back(games: tuple[Game, ...], player: Fruit) -> bool:
    gaps = [gap_to_leader(game, player) for game in games if not isinstance(game.last_move, Fix)]
    fell_behind = max(gaps, default=0) - gap_to_leader(games[0], player)
    return fell_behind >= FELL_BEHIND_BY and gap_to_leader(games[-1], player) <= CAME_WITHIN


def _shared(game: Game, player: Fruit) -> bool:
    has_built = isinstance(game.last_move, Bridge) and game.last_move.player == player
    return has_built and any(isinstance(effect, Loaded) and effect.fruit != player for effect in game.effects)


def _alone_on_top(counts: dict[Fruit, int]) -> list[Fruit]:
    best = [player for player, count in counts.items() if count == max(counts.values())]
    return best if len(best) == 1 else []
