"""Why a move may not be made."""

from enum import Enum

from .moves import Move


class Refusal(Enum):
    """The reason why a move is illegal. The value says it in English."""

    NOT_SEATED = "that fruit is not in this game"
    GAME_OVER = "the game is over"
    OUT_OF_TURN = "it is another player's turn"
    ARRIVED = "the donkey has reached the market"
    NO_TIEBREAK = "there is no tie-break"
    NOT_YOUR_FRUIT = "a player loads only their own fruit"
    TRAY_EMPTY = "the tray is empty"
    MINUS_ON_SELF = "-1 is played on an opponent"
    NOTHING_TO_TAKE = "that player has no fruit in the basket"
    TILE_NEEDED = "this move lays a tile, so name the one that came up"
    NO_TILE_LAID = "this move lays no tile"
    CANNOT_SWAP = "only a fruit that is not on the player's tray can be swapped"
    NOT_IN_A_HAND = "a hand cannot hold that many cards"
    NOT_IN_THE_BASKET = "the basket holds 0 to 9 of a fruit"
    AWAY = "that player is away"
    NOT_AWAY = "that player is not away"
    LAST_PLAYER = "one player must stay"
    ONLY_ON_A_JOURNEY = "only a journey has this move"
    NOT_ON_A_JOURNEY = "a journey does not have this move"
    BRIDGE_IS_WHOLE = "the bridge is whole"
    CARD_HELPS = "only a card that does not help can be a snack"
    NO_CROW = "there is no crow to shoo away"
    CROW_IS_THERE = "a crow is there already"
    NOT_IN_BASKET_YET = "the basket has no such fruit"
    NONE_IN_THE_BOX = "the box has no more of that fruit"
    MORE_THAN_THE_WISH = "the basket holds at most what is wished for"


class IllegalMove(ValueError):
    """The error that `Game.play` raises, with the `move` and its `refusal`."""

    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(f"{move}: {refusal.value}")
        self.move = move
        self.refusal = refusal
