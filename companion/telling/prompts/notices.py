"""The texts of faults and of notices, which are short messages shown over a screen."""

from enum import Enum, auto

from companion.dialogue.flows.card_play import AskTile
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.lock import Permission
from companion.dialogue.state import CardInput
from companion.dialogue.view import Notice, Reason, View
from companion.files import printable
from companion.game import Card
from companion.words.messages import Caption, Sentence

from .card_play import nothing_to_take
from .children import greeting
from .model import THEN_THE_TICK
from .pieces import icon_of
from .teaching import ALL_KNOWN, what_is_missing
from .turns import GOOD_NIGHT, IN_THE_MENU

UNKNOWN = Sentence("I do not know that card yet.")
ASK_AN_ADULT = Sentence("Ask a grown-up to help.")
TILE_STAYS = Sentence("The tile stays on top of the stack.")
FAULTS = {
    "reader": Sentence("The card reader is not working."),
    "display": Sentence("The small display is not working."),
    "storage": Sentence("I cannot save the game just now."),
}


class Tone(Enum):
    """The mood of a notice, which decides its face, tune and colour."""

    GLAD = auto()  # all is well
    MILD = auto()  # nothing happened, and nobody did wrong
    REFUSAL = auto()
    SLEEPY = auto()
    ROBOT = auto()  # the robot speaks


class Remark:
    """What is shown and said for a notice: its tone, icon, caption and sentences."""

    def __init__(self, tone: Tone, icon: str, caption: Caption, *sentences: Sentence) -> None:
        self.tone, self.icon, self.caption, self.sentences = tone, icon, caption, sentences


def remark(view: View, notice: Notice) -> Remark:
    """Return what to show and say for a notice."""
    piece = icon_of(notice.piece or "question")
    match notice.reason:
        case Reason.ONE_AT_A_TIME:
            return Remark(Tone.REFUSAL, "cards", Caption("One card at a time"), Sentence("One card at a time, please."))
        case Reason.NOT_A_STICKER:
            sentence = Sentence("That is not a card of this game.")
            return Remark(Tone.REFUSAL, piece, Caption("That is no game card"), sentence)
        case Reason.UNKNOWN_STICKER if not view.allows(Permission.LEARN_STICKER):
            return Remark(Tone.MILD, "adult", Caption("New sticker: ask an adult"), UNKNOWN, ASK_AN_ADULT)
        case Reason.UNKNOWN_STICKER:
            return Remark(Tone.REFUSAL, piece, Caption("I don't know this card"), UNKNOWN)
        case Reason.ALREADY_PLAYED:
            return Remark(Tone.MILD, piece, Caption("Already played"), Sentence("That card has been played already."))
        case Reason.ALREADY_LAID:
            sentence = Sentence("That tile has been laid already.")
            return Remark(Tone.MILD, piece, Caption("Already laid"), sentence)
        case Reason.ALREADY_COUNTED:
            return Remark(Tone.GLAD, piece, Caption("Already counted"), Sentence("I have counted that one already."))
        case Reason.TEACHING_ENDED if missing := what_is_missing(view):
            return Remark(Tone.MILD, "cards", Caption("Some are still missing"), *missing)
        case Reason.TEACHING_ENDED:
            return Remark(Tone.GLAD, "cards", Caption("All are taught"), ALL_KNOWN)
        case Reason.ALREADY_SEATED:
            return Remark(Tone.GLAD, piece, Caption("Already playing"), Sentence("That fruit is playing already."))
        case Reason.NOTHING_TO_TAKE:
            return Remark(Tone.REFUSAL, piece, Caption("No fruit to take"), *nothing_to_take(view), IN_THE_MENU)
        case Reason.BRIDGE_CARD_FIRST:
            sentence = Sentence("A tile needs a bridge card first.")
            stays = [] if view.fittings.moves_pieces else [TILE_STAYS]
            return Remark(Tone.REFUSAL, "card-bridge", Caption("A bridge card first"), sentence, *stays)
        case Reason.FRUIT_CARD_NEEDED:
            own, seat = Sentence("Only cards with your own fruit count."), Sentence("Show me a fruit card to join in.")
            return Remark(Tone.REFUSAL, piece, Caption("Tap your fruit card"), own if notice.piece else seat)
        case Reason.ANSWER_FIRST if isinstance(view.shown, AskTile):
            return Remark(Tone.MILD, "turn-up", Caption("The tile first"), Sentence("I need the tile first."))
        case Reason.ANSWER_FIRST if isinstance(view.shown, Guide | MarketScreen):
            return Remark(Tone.MILD, "confirm", Caption("Answer with the buttons"), THEN_THE_TICK)
        case Reason.ANSWER_FIRST:
            return Remark(
                Tone.MILD, piece, Caption("Answer with the buttons"), Sentence("Answer with the buttons first.")
            )
        case Reason.GAME_OVER:
            return Remark(Tone.SLEEPY, "crown", Caption("The game is over"), Sentence("The game is over."))
        case Reason.GOOD_NIGHT:
            camp = Sentence("We will camp here, and go on tomorrow.")
            return Remark(Tone.SLEEPY, "bedtime", Caption("Good night"), camp, GOOD_NIGHT)
        case Reason.NOTHING_TO_UNDO:
            return Remark(Tone.REFUSAL, "undo", Caption("Nothing to undo"), Sentence("There is no move to take back."))
        case Reason.PLAYABLE:
            return Remark(
                Tone.GLAD,
                piece,
                Caption("This can be played"),
                Sentence("That card can be played."),
                Sentence("To play it, press the red back button first."),
            )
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
        case Reason.ASK_AN_ADULT if view.card_input is CardInput.CLICK:
            return Remark(Tone.MILD, "adult", Caption("Adult: hold the padlock"), ASK_AN_ADULT)
        case Reason.ASK_AN_ADULT:
            return Remark(Tone.MILD, "adult", Caption("Adult: hold both arrows"), ASK_AN_ADULT)
        case Reason.CARD_FIRST:
            return Remark(
                Tone.MILD, "reader", Caption("Tap a card first"), Sentence("Show me one of your cards first.")
            )
        case Reason.HAND_CAN_PLAY:
            sentence = Sentence("You can play {card}, so you cannot swap them all.", card=Card(str(notice.piece)))
            return Remark(Tone.REFUSAL, piece, Caption("This can be played"), sentence)
        case Reason.NOT_IN_THE_HAND:
            sentence = Sentence("You do not have that card in your hand.")
            return Remark(Tone.REFUSAL, piece, Caption("Not in your hand"), sentence)
        case Reason.WEAK_POWER:
            trouble = Sentence("Tell a grown-up that I am not getting enough power.")
            remedy = Sentence("The official power supply works best.")
            return Remark(Tone.MILD, "weak-power", Caption("Power supply too weak"), trouble, remedy)
        case Reason.WRONG_COUNT:
            sentence = Sentence("Count the cards with your fruit once more.")
            return Remark(Tone.REFUSAL, piece, Caption("Count them again"), sentence)
        case Reason.GREETING:
            return Remark(Tone.GLAD, "own-card", Caption("Hello!"), greeting(notice.child))
        case Reason.NO_FREE_SEAT:
            sentence = Sentence("All four seats are taken.")
            return Remark(Tone.MILD, "own-card", Caption("No seat is free"), greeting(notice.child), sentence)
        case Reason.CARD_IN_USE if notice.child:
            sentence = Sentence("That card belongs to {name}.", name=notice.child)
            return Remark(Tone.REFUSAL, "own-card", Caption("Another child's card"), sentence)
        case Reason.CARD_IN_USE:
            sentence = Sentence("That sticker is on a card or a tile of the game.")
            return Remark(Tone.REFUSAL, piece, Caption("That is part of the game"), sentence)
        case Reason.NAME_EMPTY:
            sentence = Sentence("A name needs at least one letter.")
            return Remark(Tone.REFUSAL, "rename", Caption("The name is empty"), sentence)
        case Reason.NAME_TOO_LONG:
            sentence = Sentence("A name can have up to twelve letters.")
            return Remark(Tone.REFUSAL, "rename", Caption("At most 12 letters"), sentence)
        case Reason.NAME_TAKEN:
            sentences = Sentence("I know a child with that name already."), Sentence("Add a letter, or use a nickname.")
            return Remark(Tone.REFUSAL, "children", Caption("That name is taken"), *sentences)
        case Reason.UNKNOWN_LETTER:
            letters = Sentence("{letter}.", letter=f'"{printable(notice.letters)}"')
            why = Sentence("My display cannot show this:"), letters, Sentence("Use plainer letters.")
            return Remark(Tone.REFUSAL, "rename", Caption("I lack one of the letters"), *why)
