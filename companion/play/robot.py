"""Chooses a robot's move, from nothing but its own hand and what all players can see."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random

from companion.game import Bridge, Card, Fruit, Game, Holds, Load, Minus, Move, Swap, SwapHand

from . import move_scores
from .dealer import BOX, hand_of
from .match import Level, Match


def next_move(match: Match) -> Move:
    """Return the move of the robot whose turn it is. A bridge move has no tile, since that is not turned up yet."""
    game = match.game
    assert game.turn
    hand = [Card(BOX[uid]) for uid in hand_of(match, game.turn)]
    if match.robots[game.turn] is Level.CLEVER:
        return clever(game, hand)
    return gentle(game, hand, match.robots, Random(f"{match.seed} {len(match.entries)}"))


def clever(game: Game, hand: Sequence[Card]) -> Move:
    """Return the clever robot's move: the legal move with the highest score."""
    features = move_scores.features(game, hand)
    return max(legal_moves(game, hand), key=lambda move: move_scores.move_score(game, move, features))


def gentle(game: Game, hand: Sequence[Card], robots: Collection[Fruit], random: Random) -> Move:
    """Return the gentle robot's move: a random one of those that it likes best."""

    def rank(move: Move) -> int:
        match move:
            case Bridge(joker=False) if game.stuck:
                return 0
            case Load():
                return 1
            case Minus(victim=victim) if victim not in robots:
                return 4
            case Swap():
                return 3
        return 2

    moves = legal_moves(game, hand)
    best = min(map(rank, moves))
    return random.choice([move for move in moves if rank(move) == best])


def legal_moves(game: Game, hand: Sequence[Card]) -> list[Move]:
    """Return every legal move of the current player with this hand."""
    player = game.turn
    assert player
    if game.arrived:
        return [Holds(player, hand.count(Card(player)))]
    moves: list[Move] = []
    for joker in False, True:
        plays: dict[Card, list[Move]] = {
            Card(player): [Load(player, player, joker)] if game.can_play(Card(player)) else [],
            Card.BRIDGE: [Bridge(player, None, joker)],
            Card.MINUS: [Minus(player, victim, joker) for victim in game.victims],
        }
        moves += [move for card, some in plays.items() if (Card.JOKER if joker else card) in hand for move in some]
    swaps = [Swap(player, card) for card in Card if card in hand and card.fruit and not game.can_play(card)]
    return [*(moves or [SwapHand(player)]), *swaps]
