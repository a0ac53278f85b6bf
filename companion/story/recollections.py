"""What the donkey remembers of a child. Each is true and kind: none tells of a loss, and none compares."""

from collections.abc import Callable
from typing import NamedTuple

from companion.game.pieces import BRIDGE_LENGTH
from companion.words.messages import Sentence

from .gifts import Gift
from .markets import Market


class Past(NamedTuple):
    """What a child's own cards did in all their finished games, and in the last of them."""

    games: int
    repairs: int
    tiles: int
    fruit: int
    crows: int
    repairs_last_time: int
    tiles_last_time: int
    fruit_last_time: int
    crows_last_time: int
    arrived_last_time: bool
    gifts: tuple[Gift, ...]  # that their games earned, newest first
    markets: tuple[Market, ...]  # that they reached, newest first


class Recollection(NamedTuple):
    """One thing that the donkey may remember, with its picture on the display and on the pages."""

    picture: str
    sentence: Sentence
    is_true: Callable[[Past], bool] = lambda past: True


# Each of these is true before one game only.
MILESTONES = (
    Recollection(
        "hammer",
        Sentence("{player}, last time you mended my bridge for the very first time!"),
        lambda past: past.repairs == past.repairs_last_time > 0,
    ),
    Recollection("heart", Sentence("{player}, this is your fifth game with me!"), lambda past: past.games == 4),
    Recollection(
        "heart",
        Sentence("{player}, this is your tenth game. That is one for each finger!"),
        lambda past: past.games == 9,
    ),
    Recollection(
        "shoo",
        Sentence("{player}, last time you shooed your very first crow!"),
        lambda past: past.crows == past.crows_last_time > 0,
    ),
)
# A child's games take these five groups in turn, so nothing is heard twice in five games. The first true one is said.
GROUPS = (
    (
        Recollection(
            "hammer", Sentence("{player}, you have mended my bridge again and again!"), lambda past: past.repairs >= 3
        ),
        Recollection(
            "load", Sentence("{player}, you have filled my basket with so much fruit!"), lambda past: past.fruit >= 20
        ),
        Recollection("heart", Sentence("{player}, we have been on many walks together!")),
    ),
    (
        Recollection(
            "hammer", Sentence("{player}, last time you mended my bridge!"), lambda past: past.repairs_last_time > 0
        ),
        Recollection(
            "bridge",
            Sentence("{player}, last time you built a big piece of my bridge!"),
            lambda past: past.tiles_last_time >= 2,
        ),
        Recollection("heart", Sentence("{player}, I remember you! We have played together.")),
    ),
    (
        Recollection(
            "load",
            Sentence("{player}, last time you made my basket nice and heavy!"),
            lambda past: past.fruit_last_time >= 3,
        ),
        Recollection("heart", Sentence("{player}, you have kept me company before!")),
    ),
    (
        Recollection(
            "bridge",
            Sentence("{player}, by now you have laid enough tiles for a whole bridge!"),
            lambda past: past.tiles >= BRIDGE_LENGTH,
        ),
        Recollection(
            "bridge",
            Sentence("{player}, I have walked on your tiles, and my feet stayed dry!"),
            lambda past: past.tiles > 0,
        ),
        Recollection("heart", Sentence("{player}, you have played with me so often that we are friends!")),
    ),
    (
        Recollection(
            "finish",
            Sentence("{player}, last time your card took me to the market!"),
            lambda past: past.arrived_last_time,
        ),
        Recollection("shoo", Sentence("{player}, you have saved my basket from a crow!"), lambda past: past.crows > 0),
        Recollection(
            "load",
            Sentence("{player}, last time you put fruit in my basket. It smelled so good!"),
            lambda past: past.fruit_last_time > 0,
        ),
        Recollection("heart", Sentence("{player}, you always come back to me. That makes my ears wiggle!")),
    ),
)
GIFTS_GROUP, MARKETS_GROUP = 2, 3  # these begin with a gift or a customer, if the child has one


def recall(past: Past) -> Recollection:
    """Return what the donkey remembers of a child who has finished a game."""
    turn, group = divmod(past.games, len(GROUPS))
    candidates = [*MILESTONES]
    if group == GIFTS_GROUP and past.gifts:
        gift = past.gifts[turn % len(past.gifts)]
        candidates.append(Recollection(gift.icon, gift.memory))
    if group == MARKETS_GROUP and past.markets:
        market = past.markets[turn % len(past.markets)]
        candidates.append(Recollection(market.icon, market.memory))
    return next(each for each in (*candidates, *GROUPS[group]) if each.is_true(past))
