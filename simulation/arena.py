"""Two players and a shuffled box."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from companion.game import Bridge, Card, Fruit, Game, Load, Minus, Move, Swap
from companion.play import robot
from companion.play.dealer import BOX, Deal
from companion.play.match import Entry
from companion.play.stickers import TILES

Player = Callable[[Game, Sequence[Card], Random], Move]
SEATS = Fruit.APPLE, Fruit.PEAR


def at_random(game: Game, hand: Sequence[Card], random: Random) -> Move:
    return random.choice(robot.choices(game, hand))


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


def duel(player: Player, opponent: Player, seed: int) -> float:
    """1 if `player` wins, 0.5 for a shared win. Odd seeds let the opponent begin."""
    own, random = SEATS[seed % 2], Random(seed)
    game = Game.start(SEATS)
    deal = Deal(SEATS, game.hand_size, f"duel {seed}")
    while game.turn:
        hand = [Card(BOX[uid]) for uid in deal.hands[game.turn]]
        move = (player if game.turn == own else opponent)(game, hand, random)
        if isinstance(move, Bridge) and game.lays_tile(move.joker):
            move = replace(move, tile=TILES[BOX[deal.tile_stack[-1]]])
        game = game.play(move)
        deal.follow(Entry(move))
    return (own in game.winners) / len(game.winners)


def share_of_decided(player: Player, opponent: Player, games: int) -> tuple[float, int]:
    decided = [result for seed in range(games) if (result := duel(player, opponent, seed)) != 0.5]
    return sum(decided) / len(decided), len(decided)
