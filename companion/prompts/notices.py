"""What lies over a screen for a moment, and the faults."""

from enum import Enum, auto

from companion.dialogue.moving import AskTile
from companion.dialogue.view import Notice, Reason, View
from companion.game import Card
from companion.words.messages import Caption, Sentence

from .pieces import icon_of

FAULTS = {
    "reader": Sentence("The card reader is not working."),
    "display": Sentence("The small display is not working."),
    "storage": Sentence("I cannot save the game just now."),
}


class Tone(Enum):
    """It decides the face, the tune and the colour."""

    GLAD = auto()  # all is well
    MILD = auto()  # nothing happened, and nobody did wrong
    REFUSAL = auto()
    SLEEPY = auto()
    ROBOT = auto()  # the robot speaks


class Remark:
    def __init__(self, tone: Tone, icon: str, caption: Caption, *sentences: Sentence) -> None:
        self.tone, self.icon, self.caption, self.sentences = tone, icon, caption, sentences


def remark(view: View, notice: Notice) -> Remark:
    piece = icon_of(notice.piece or "question")
    match notice.reason:
        case Reason.ONE_AT_A_TIME:
            return Remark(Tone.REFUSAL, "cards", Caption("One card at a time"), Sentence("One card at a time, please."))
        case Reason.NOT_A_STICKER:
            sentence = Sentence("That is not a card of this game.")
            return Remark(Tone.REFUSAL, piece, Caption("That is no game card"), sentence)
        case Reason.UNKNOWN_STICKER:
            sentence = Sentence("I do not know that card yet.")
            return Remark(Tone.REFUSAL, piece, Caption("I don't know this card"), sentence)
        case Reason.ALREADY_PLAYED:
            return Remark(Tone.MILD, piece, Caption("Already played"), Sentence("That card has been played already."))
        case Reason.ALREADY_LAID:
            sentence = Sentence("That tile is on the bridge already.")
            return Remark(Tone.MILD, piece, Caption("Already in the bridge"), sentence)
        case Reason.ALREADY_COUNTED:
            return Remark(Tone.GLAD, piece, Caption("Already counted"), Sentence("I have counted that one already."))
        case Reason.ALREADY_SEATED:
            return Remark(Tone.GLAD, piece, Caption("Already playing"), Sentence("That fruit is playing already."))
        case Reason.NOTHING_TO_TAKE:
            why = Sentence("Nobody else has fruit in the basket.")
            return Remark(Tone.REFUSAL, piece, Caption("No fruit to take"), why, Sentence("Try another card."))
        case Reason.BRIDGE_CARD_FIRST:
            sentence = Sentence("A tile needs a bridge card first.")
            return Remark(Tone.REFUSAL, "card-bridge", Caption("A bridge card first"), sentence)
        case Reason.FRUIT_CARD_NEEDED:
            own, seat = Sentence("Only cards with your own fruit count."), Sentence("Show me a fruit card to join in.")
            return Remark(Tone.REFUSAL, piece, Caption("Tap your fruit card"), own if notice.piece else seat)
        case Reason.ANSWER_FIRST:
            tile, answer = Sentence("I need the tile first."), Sentence("Answer with the buttons first.")
            sentence = tile if isinstance(view.shown, AskTile) else answer
            return Remark(Tone.MILD, piece, Caption("Answer with the buttons"), sentence)
        case Reason.GAME_OVER:
            return Remark(Tone.SLEEPY, "crown", Caption("The game is over"), Sentence("The game is over."))
        case Reason.NOTHING_TO_UNDO:
            return Remark(Tone.REFUSAL, "undo", Caption("Nothing to undo"), Sentence("There is no move to take back."))
        case Reason.PLAYABLE:
            return Remark(Tone.GLAD, piece, Caption("This can be played"), Sentence("That card can be played."))
        case Reason.NOT_PLAYABLE:
            return Remark(Tone.MILD, piece, Caption("This cannot be played"), Sentence("That card cannot be played."))
        case Reason.ROBOTS_TURN:
            sentence = Sentence("Wait a moment, it is the robot's turn.")
            return Remark(Tone.ROBOT, "robot", Caption("It is the robot's turn"), sentence)
        case Reason.ROBOT_PLAYS:
            sentence = Sentence("The robot plays {card}.", card=Card(str(notice.piece)))
            return Remark(Tone.ROBOT, piece, Caption("The robot plays"), sentence)
        case Reason.ROBOT_SWAPS:
            return Remark(Tone.ROBOT, "swap", Caption("The robot swaps"), Sentence("The robot wants to swap."))
