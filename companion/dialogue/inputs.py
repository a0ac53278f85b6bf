"""What can happen to the device. `at` is the moment, in seconds on a clock that only runs forward."""

from dataclasses import dataclass
from enum import Enum, auto

from .state import Memory


@dataclass(frozen=True)
class Press:
    button: str
    at: float


@dataclass(frozen=True)
class Choose:
    """An option of that screen, or of the menu of a screen that has none. On another screen it does nothing."""

    screen: str
    option: str
    at: float


@dataclass(frozen=True)
class Hold:
    """LEFT and RIGHT have been held down together, as only an adult does."""

    at: float


@dataclass(frozen=True)
class Tap:
    """The stickers that arrived in one scan."""

    uids: frozenset[str]
    at: float


@dataclass(frozen=True)
class Health:
    part: str
    works: bool
    at: float


@dataclass(frozen=True)
class Address:
    """Of the big screen. It changes when the network comes up after the device, and is None while it is off."""

    url: str | None
    at: float


@dataclass(frozen=True)
class Recalled:
    """The memory, with what the store could not tell at the start."""

    memory: Memory
    at: float


@dataclass(frozen=True)
class Telling:
    """What is said about the cue with this number ends in so many seconds, as far as the device can tell now."""

    cue: int
    seconds: float
    at: float


class ReadResult(Enum):
    READING = auto()  # there is none yet
    LIFTED = auto()  # the card was taken away before the end
    WEAK = auto()
    NO_STICKER = auto()  # it reads well, but seems to be the card that comes with a reader
    GOOD = auto()


@dataclass(frozen=True)
class Reception:
    """How well the sticker that lies on the reader is read at that gain."""

    gain: str
    verdict: ReadResult
    percent: int | None  # of the reads were good
    at: float


@dataclass(frozen=True)
class Tick:
    at: float


Input = Press | Choose | Hold | Tap | Health | Address | Recalled | Telling | Reception | Tick
