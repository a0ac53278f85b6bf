"""Whole games of one strategy against others, with shuffled cards and tiles, to measure how well it plays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from companion.game import Bridge, Card, FixBasket, Fruit, Game, Load, Minus, Move, Swap, SwapHand
from companion.play import robot
from companion.play.dealer import BOX, Deal
from companion.play.match import Entry
from companion.play.stickers import CARDS, TILES

Strategy = Callable[[Game, Sequence[Card], Random], Move]


@dataclass(frozen=True)
class Score:
    """How well a strategy did over many games."""

    share: float  # of the wins; a shared win is divided among its winners
    error: float  # the share's standard error
    alone: float  # the part of the games that it won alone


def any_card(game: Game, hand: Sequence[Card], random: Random) -> Move:
    """Choose as a small child does: any card that can be played, and a swap only when there is none."""
    moves = robot.legal_moves(game, hand)
    return random.choice([move for move in moves if not isinstance(move, Swap)])


def greedy(game: Game, hand: Sequence[Card], random: Random) -> Move:
    """Choose own fruit, else a joker as fruit, else -1 on the leader, else a bridge card, else a swap.

    It swaps the whole hand where it may, which makes it a good deal stronger than swapping one card.
    """

    def rank(move: Move) -> tuple[int, int]:
        match move:
            case Load(joker=joker):
                return 0, joker
            case Minus(joker=False):
                return 1, -game.basket[move.victim]
            case Bridge(joker=joker):
                return 2, joker
        return 3, isinstance(move, Swap)

    return min(robot.legal_moves(game, hand), key=rank)


def gentle(game: Game, hand: Sequence[Card], random: Random) -> Move:
    """Choose as the gentle robot does."""
    return robot.gentle(game, hand, (), random)


def clever(game: Game, hand: Sequence[Card], random: Random) -> Move:
    """Choose as the clever robot does."""
    return robot.clever(game, hand)


def play(player: Strategy, opponent: Strategy, seed: int, seats: int = 2, head_start: int = 0) -> float:
    """Play one game, and return `player`'s share of the win: 1, 0, or a part of a shared win.

    The seed decides the deal and who begins.
    """
    players = tuple(Fruit)[:seats]
    own, random = players[seed % seats], Random(seed)
    game = Game.start(players).play(FixBasket(own, head_start))
    deal = Deal(players, game.hand_size, f"duel {seed}")
    while turn := game.turn:
        hand = [CARDS[BOX[uid]] for uid in deal.hands[turn]]
        move = (player if turn == own else opponent)(game, hand, random)
        if isinstance(move, Bridge) and game.lays_tile(move.joker):
            move = replace(move, tile=TILES[BOX[deal.tile_stack[-1]]])
        game = game.play(move)
        deal.follow(Entry(move))
    return 1 / len(game.winners) if own in game.winners else 0.0


def score(player: Strategy, opponent: Strategy, games: int, seats: int = 2, head_start: int = 0) -> Score:
    """Play many games, and return `player`'s score. They use the first seeds, on which no robot is trained."""
    results = [play(player, opponent, seed, seats, head_start) for seed in range(games)]
    return Score(fmean(results), stdev(results) / sqrt(games), results.count(1) / games)


def share_of_decided(player: Strategy, opponent: Strategy, games: int) -> tuple[float, int]:
    """Play two-player games. Of those with one winner, return the share that `player` won, and their number."""
    decided = [result for seed in range(games) if (result := play(player, opponent, seed)) != 0.5]
    return fmean(decided), len(decided)


def share_of_swaps(player: Strategy, opponent: Strategy, games: int) -> float:
    """Play two-player games, and return the share of `player`'s turns on which it swaps a card or its hand."""
    swapped = []

    def watched(game: Game, hand: Sequence[Card], random: Random) -> Move:
        move = player(game, hand, random)
        if not game.arrived:
            swapped.append(isinstance(move, Swap | SwapHand))
        return move

    for seed in range(games):
        play(watched, opponent, seed)
    return fmean(swapped)
