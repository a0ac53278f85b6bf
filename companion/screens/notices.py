"""Draws a notice as a face and what it says."""

from companion.dialogue.flows.card_play import AskTile
from companion.dialogue.flows.set_up import Guide
from companion.dialogue.lock import Permission
from companion.dialogue.view import Notice, Reason, View
from companion.telling.prompts.notices import Tone, remark
from companion.words.names import LONGEST_NAME

from .canvas import CAPTION, WIDTH, Box, Canvas, Part
from .compose import column, row
from .faces import face
from .font import caption, large_text, number
from .pieces import card, piece, with_cross, with_tick
from .questions import turning_up
from .signs import press, press_an_arrow, press_the_tick
from .teaching import known_pieces

SAYING = Box(32, 0, WIDTH - 32, 31)


def draw_notice(canvas: Canvas, view: View, notice: Notice) -> None:
    """Draw a notice over the top of the screen: a face, pictures, and a caption."""
    said = remark(view, notice)
    canvas.fill(Box(0, 0, WIDTH, CAPTION.y + CAPTION.height), lit=False)
    canvas.centre(_face(view, said.tone), Box(0, 0, 28, 30))
    canvas.centre(row(*_saying(view, notice), gap=5), SAYING)
    canvas.centre(caption(view, said.caption), CAPTION)


def _face(view: View, tone: Tone) -> Part:
    match tone:
        case Tone.GLAD:
            return face(view, "face-happy")
        case Tone.MILD | Tone.REFUSAL:
            return face(view, "face-puzzled")
        case Tone.SLEEPY:
            return face(view, "face-asleep")
        case Tone.ROBOT:
            return "robot-face"


def _saying(view: View, notice: Notice) -> list[Part]:
    kind = notice.piece
    shown = piece(kind or "?")
    robot: list[Part] = [view.game.turn] if view.game and view.game.turn else []
    match notice.reason:
        case Reason.ONE_AT_A_TIME:
            return [with_cross("two-cards"), with_tick("one-card")]
        case Reason.NOT_A_STICKER:
            return ["phone", "bank-card", "cancel"]
        case Reason.UNKNOWN_STICKER if not view.allows(Permission.LEARN_STICKER):
            return ["sticker", card("?"), "arrow", "adult"]
        case Reason.UNKNOWN_STICKER:
            return ["sticker", card("?")]
        case Reason.ALREADY_PLAYED:
            return [shown, "arrow", "discards"]
        case Reason.ALREADY_LAID:
            return [shown, "arrow", with_tick("bridge")]
        case Reason.ALREADY_COUNTED:
            return [shown, with_tick("reader")]
        case Reason.TEACHING_ENDED:
            return [known_pieces(view)]
        case Reason.ALREADY_SEATED:
            return [column(str(kind), "low-stool"), "confirm"]
        case Reason.NOTHING_TO_TAKE:
            return [with_cross(card("minus")), row("basket", number(0), gap=2), "swap-hand"]
        case Reason.BRIDGE_CARD_FIRST:
            return [with_cross(piece(kind or "tile-?")), with_tick(card("bridge"))]
        case Reason.FRUIT_CARD_NEEDED:
            return [
                shown if kind else row(card("apple"), card("pear"), gap=1),
                "arrow",
                "reader",
            ]
        case Reason.ANSWER_FIRST if isinstance(view.shown, AskTile):
            return [turning_up(view, view.shown)]
        case Reason.ANSWER_FIRST if isinstance(view.shown, Guide):
            return [with_cross("one-card"), press_the_tick()]
        case Reason.ANSWER_FIRST:
            return [press_an_arrow(), press("ok")]
        case Reason.GAME_OVER:
            return ["finish", "donkey", "market"]
        case Reason.GOOD_NIGHT:
            return ["bedtime", "donkey-doze"]
        case Reason.NOTHING_TO_UNDO:
            return [with_cross("undo"), "donkey"]
        case Reason.PLAYABLE:
            return [shown, "confirm"]
        case Reason.NOT_PLAYABLE:
            return [shown, "cancel"]
        case Reason.ROBOTS_TURN:
            return [*robot, "hourglass"]
        case Reason.ROBOT_PLAYS:
            return [*robot, shown]
        case Reason.ROBOT_SWAPS:
            return [*robot, shown if kind else "big-hand", "swap"]
        case Reason.ASK_AN_ADULT:
            return ["lock", "arrow", "adult"]
        case Reason.CARD_FIRST:
            return ["one-card", "arrow", "reader"]
        case Reason.HAND_CAN_PLAY:
            return [with_cross("swap-hand"), with_tick(shown)]
        case Reason.NOT_IN_THE_HAND:
            return [shown, with_cross("hand")]
        case Reason.WEAK_POWER:
            return [with_cross("bolt"), "arrow", "adult"]
        case Reason.WRONG_COUNT:
            return [shown, "big-hand", number("?")]
        case Reason.GREETING:
            return [_name_on_the_card(notice)]
        case Reason.NO_FREE_SEAT:
            return ["own-card", "arrow", with_cross("stool")]
        case Reason.CARD_IN_USE if notice.child:
            return [_name_on_the_card(notice, SAYING.width - 35), with_cross("own-card")]
        case Reason.CARD_IN_USE:
            return [shown, with_cross("own-card")]
        case Reason.NAME_EMPTY:
            return ["rename", number("?")]
        case Reason.NAME_TOO_LONG:
            return ["rename", number(LONGEST_NAME), "cancel"]
        case Reason.NAME_TAKEN:
            return ["own-card", "equals", "own-card", "cancel"]
        case Reason.UNKNOWN_LETTER:
            return ["rename", with_cross(number("?"))]


def _name_on_the_card(notice: Notice, room: int = SAYING.width) -> Part:
    return large_text(notice.child.written if notice.child else "?", room)
