"""What can happen to the device. `at` is the moment, in seconds on a clock that only runs forward."""

from dataclasses import field
from enum import Enum, auto

from companion.frozen import frozen

from .state import Memory


@frozen
class Press:
    """A button was pressed: "left", "right", "ok" or "back"."""

    button: str
    at: float


@frozen
class Repeat:
    """An arrow is still held down. It does nothing unless a name is being spelled."""

    button: str
    at: float


@frozen
class Choose:
    """An option was chosen directly, as by a click.

    It does nothing unless `screen` is open. On a screen without options, it chooses from the menu.
    """

    screen: str
    option: str
    at: float


@frozen
class Typed:
    """A whole name was typed on a keyboard. It does nothing unless a name is being spelled."""

    text: str = field(repr=False)
    at: float


@frozen
class Hold:
    """LEFT and RIGHT have been held down together, as only an adult does."""

    at: float


@frozen
class Tap:
    """Stickers arrived on the reader, all in one scan."""

    uids: frozenset[str]
    at: float


@frozen
class Health:
    """A part went down, or works again."""

    part: str
    works: bool
    at: float


@frozen
class StuckButtons:
    """These buttons, and no others, now seem to be pressed while nobody touches them."""

    buttons: frozenset[str]
    at: float


@frozen
class WeakPower:
    """The power supply's voltage has been too low."""

    at: float


@frozen
class Address:
    """The big screen has this address now, or None while it is off."""

    url: str | None
    at: float


@frozen
class Recalled:
    """The store has read its file at last, and this is the memory to go on with."""

    memory: Memory
    at: float


@frozen
class Telling:
    """The speech about the cue with this number will end in so many seconds.

    `beat` is the number of the beat that begins now. Without one, the last beat is ending.
    `question_s` says when the cue's own words end, which is sooner if older instructions follow them.
    """

    cue: int
    seconds: float
    at: float
    beat: int | None = None
    question_s: float | None = None


class ReadResult(Enum):
    """The result of trying a sticker on the reader."""

    READING = auto()  # there is none yet
    LIFTED = auto()  # the card was taken away before the end
    WEAK = auto()
    NO_STICKER = auto()  # it reads well, but seems to be the card that comes with a reader
    GOOD = auto()


@frozen
class Reception:
    """A sticker on the reader was tried at this gain, with this result."""

    gain: str
    verdict: ReadResult
    percent: int | None  # of the reads were good
    at: float


@frozen
class Tick:
    """Time has passed."""

    at: float


Input = (
    Press
    | Repeat
    | Choose
    | Typed
    | Hold
    | Tap
    | Health
    | StuckButtons
    | WeakPower
    | Address
    | Recalled
    | Telling
    | Reception
    | Tick
)
