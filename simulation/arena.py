"""One player against a table of opponents, with a shuffled box."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev

from companion.game import Bridge, Card, FixBasket, Fruit, Game, Load, Minus, Move, Swap
from companion.play import robot
from companion.play.dealer import BOX, Deal
from companion.play.match import Entry
from companion.play.stickers import CARDS, TILES

Player = Callable[[Game, Sequence[Card], Random], Move]


@dataclass(frozen=True)
class Score:
    share: float  # of the wins; a shared one is divided among its winners
    error: float  # the share's standard error
    alone: float  # the part of the games that it won alone


def at_random(game: Game, hand: Sequence[Card], random: Random) -> Move:
    return random.choice(robot.choices(game, hand))


def any_card(game: Game, hand: Sequence[Card], random: Random) -> Move:
    """A small child: any card that can be played, and a swap only when there is none."""
    moves = robot.choices(game, hand)
    return random.choice([move for move in moves if not isinstance(move, Swap)])


def greedy(game: Game, hand: Sequence[Card], random: Random) -> Move:
    """Own fruit, else a joker as fruit, else -1 on the leader, else a bridge card, else a swap.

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

    return min(robot.choices(game, hand), key=rank)


def gentle(game: Game, hand: Sequence[Card], random: Random) -> Move:
    return robot.gentle(game, hand, (), random)


def clever(game: Game, hand: Sequence[Card], random: Random) -> Move:
    return robot.clever(game, hand)


def play(player: Player, opponent: Player, seed: int, seats: int = 2, head_start: int = 0) -> float:
    """`player`'s share of the win: 1, 0, or a part of a shared one. The seed decides the deal and who begins."""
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
    return (own in game.winners) / len(game.winners)


def score(player: Player, opponent: Player, games: int, seats: int = 2, head_start: int = 0) -> Score:
    """Over the first seeds, on which nothing is trained."""
    results = [play(player, opponent, seed, seats, head_start) for seed in range(games)]
    return Score(fmean(results), stdev(results) / sqrt(games), results.count(1) / games)


def share_of_decided(player: Player, opponent: Player, games: int) -> tuple[float, int]:
    """Of the two-player games that had one winner; and how many those were."""
    decided = [result for seed in range(games) if (result := play(player, opponent, seed)) != 0.5]
    return fmean(decided), len(decided)
