"""What has just happened, for whatever draws, plays or tells it."""

from enum import Enum, StrEnum, auto

from companion.frozen import frozen
from companion.words.names import Name

from .instructions import Instruction


class Reason(StrEnum):
    """The reason why a notice lies over the screen. The comments say which `piece` it is about."""

    ONE_AT_A_TIME = "one-at-a-time"
    NOT_A_STICKER = "not-a-sticker"  # none: it was a phone or a bank card
    UNKNOWN_STICKER = "unknown-sticker"  # none: it cannot be learned on this screen
    ALREADY_PLAYED = "already-played"  # the card
    ALREADY_LAID = "already-laid"  # the tile
    ALREADY_COUNTED = "already-counted"  # the card or tile, on tiebreak and cards
    TEACHING_ENDED = "teaching-ended"  # none: it tells how many cards and tiles are still unknown
    ALREADY_SEATED = "already-seated"  # the fruit card
    NOTHING_TO_TAKE = "nothing-to-take"  # the -1 card: no opponent has fruit in the basket
    BRIDGE_CARD_FIRST = "bridge-card-first"  # a tile that was tapped on turn
    FRUIT_CARD_NEEDED = "fruit-card-needed"  # the card that counts on tiebreak; none on setup, where any will do
    ANSWER_FIRST = "answer-first"  # none: a tap where the buttons must answer
    GAME_OVER = "game-over"
    GOOD_NIGHT = "good-night"  # none: it is bedtime on a journey
    NOTHING_TO_UNDO = "nothing-to-undo"
    PLAYABLE = "playable"  # the card, on swap-hand
    NOT_PLAYABLE = "not-playable"  # the card, on swap-hand
    ROBOTS_TURN = "robots-turn"
    ROBOT_PLAYS = "robot-plays"  # the card that the mover, a robot, is about to play
    ROBOT_SWAPS = "robot-swaps"  # the card that it is about to swap; none for its whole hand
    ASK_AN_ADULT = "ask-an-adult"  # none: the lock is in the way
    CARD_FIRST = "card-first"  # none: under the lock, the tie-break wants a tap before OK
    HAND_CAN_PLAY = "hand-can-play"  # the card that forbids swapping the hand
    NOT_IN_THE_HAND = "not-in-the-hand"  # the card, which the virtual table has not dealt to the mover
    WRONG_COUNT = "wrong-count"  # the fruit card, of which the dealt hand has another number
    WEAK_POWER = "weak-power"  # none: the Pi has reported under-voltage
    NO_COPY = "no-copy"  # none: the copy on the boot drive cannot be written
    GREETING = "greeting"  # none: the child's own card was tapped where it has no other use
    NO_FREE_SEAT = "no-free-seat"  # none
    CARD_IN_USE = "card-in-use"  # the card or tile that the sticker is on; none if it is the child's own card
    NAME_EMPTY = "name-empty"  # none, as for the next three
    NAME_TOO_LONG = "name-too-long"
    NAME_TAKEN = "name-taken"
    UNKNOWN_LETTER = "unknown-letter"


@frozen
class Notice:
    """A short answer to an input, which lies over the screen for a moment."""

    reason: Reason
    piece: str | None = None  # a sticker's kind, such as joker or tile-plum
    is_last_card: bool = False  # the card of the last move was tapped again
    child: Name | None = None  # whose own card was tapped
    letters: str = ""  # of a typed name, which the display cannot show


class Event(Enum):
    """The kind of thing that has just happened."""

    RESUMED = auto()  # the device was switched on, or an ended game was brought back
    CURSOR = auto()  # it moved to another option
    OPENED = auto()  # a press led to another screen
    REPEATED = auto()  # a press changed nothing, and the question is asked again
    QUESTION = auto()  # a card opened a question
    DROPPED = auto()  # a question about a card was left without an answer
    ACCEPTED = auto()  # a sticker was taught or counted, or a setting changed
    SEATED = auto()  # the last of `View.seats`
    STARTED = auto()  # a game began
    MOVED = auto()  # `game.last_move`
    UNDONE = auto()
    NOTICE = auto()  # `Cue.notice`
    NUDGE = auto()  # nothing has happened for a while
    HINT = auto()  # nor for a while longer
    FAULT = auto()  # `Cue.part` went down
    MENDED = auto()  # the reader is back


class Correction(Enum):
    """The way in which the device has been made to agree with the table."""

    UNDO = auto()
    FIX = auto()
    TILE = auto()  # a tapped tile has replaced the one that was chosen with the buttons
    FORGOTTEN = auto()  # the mover has shown a card that may have been played without a tap
    MISSED = auto()  # the last card was the next child's, and the forgotten move has been put before it


@frozen
class Cue:
    """An event with its own number, so that it is played, animated and said once however often the view is drawn."""

    number: int
    event: Event
    notice: Notice | None = None  # it stays here after it has left the screen
    part: str | None = None
    tile_was_up: bool = False  # the dropped question asked for a tile
    plays_again: bool = False  # the same players begin anew after a finished game
    ended_a_game: bool = False  # which was not over, and can be brought back
    earlier_instructions: tuple[Instruction, ...] = ()  # of a move that the same input made first
