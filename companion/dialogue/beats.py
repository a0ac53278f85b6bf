"""A beat is one moment of the telling, the same for all outputs. `companion.telling` makes them."""

from __future__ import annotations

from enum import Enum, Flag, IntEnum, auto

from companion.frozen import frozen
from companion.game import Fruit
from companion.story.tunes import Sound
from companion.words.messages import Sentence

from .instructions import Instruction


class Act(Enum):
    """The kind of picture that tells the story. The comments say which details its `Moment` has."""

    MAP = auto()
    RECALLING = auto()  # player, name: the picture of what the donkey remembers
    CARDS = auto()  # those that can be played
    INCIDENT = auto()  # name: its picture
    ANTIC = auto()  # name: its picture
    ARRIVAL = auto()
    TIPPING_OUT = auto()
    COUNTING = auto()  # count: how far it has come
    HELD = auto()  # player, count: the last cards of a tie-break
    VERDICT = auto()
    PRAISE = auto()  # player
    THANKS = auto()  # from the customer
    PARTY = auto()  # count: which three guests dance
    SUNSET = auto()
    CAMP = auto()
    PARCEL = auto()
    GIFT = auto()


@frozen
class Moment:
    """A picture that tells the story, and asks nothing of the pieces."""

    act: Act
    name: str = ""
    count: int = 0
    player: Fruit | None = None


class Secret(Flag):
    """What no output may show before the beat that reveals it."""

    NONE = 0
    COUNTS = auto()  # which are only secret under `surprise`
    VERDICT = auto()  # who has won, or that it is a tie
    GIFT = auto()


class Priority(IntEnum):
    """How long a beat stays worth telling. `telling/script.py` has the rule."""

    REMARK = auto()  # a question, a joke or a call; any new event cuts it off
    SCREEN = auto()  # an instruction of the open screen, such as a step of the guide; it ends with that screen
    GAME = auto()  # the reminder before a game, or the finale; it ends with the next move
    MOVE = auto()  # an instruction of a move; it is finished even after the next move
    SECRET = auto()  # an instruction for fruit while the counts are hidden; no count could make up for it


@frozen
class Beat:
    """A sentence, a picture, a sound, or any of them. Beats in a row may share one picture."""

    sentence: Sentence | None = None
    priority: Priority = Priority.REMARK
    picture: Instruction | Moment | None = None
    sound: Sound | None = None
    least_s: float = 0.0
    reveals: Secret = Secret.NONE
    instruction: Instruction | None = None  # what its sentence asks of the pieces
    addressee: Fruit | None = None  # who is named first, once the next card has come
    is_aside: bool = False  # the children need it to play on, so a page shows its words
    # The script sets these:
    number: int = 0
    is_addressed: bool = False  # the next card has come
    is_late: bool = False  # another move has been made
