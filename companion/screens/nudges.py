"""Draws a nudge: a reminder over the screen when nobody has acted for a while.

A nudge never covers an order, because the order would look new when it came back.
"""

from companion.dialogue.flows.corrections import Undo
from companion.dialogue.flows.menu import EndGame
from companion.dialogue.flows.missed_card import AskForgottenCard
from companion.dialogue.flows.set_up import Guide, MarketScreen
from companion.dialogue.flows.turns import Tiebreak
from companion.dialogue.lock import Permission
from companion.dialogue.state import CardInput
from companion.dialogue.view import Event, View
from companion.game import Fruit

from .canvas import WIDTH, Box, Canvas, Part
from .compose import row
from .pieces import small_card
from .signs import onto_the_reader
from .sprites import Picture

SKY = Box(0, 0, WIDTH, 24)
BUBBLE = Box(24, 0, WIDTH - 24, 22)
BLINK_FRAMES = 2
MOST_CARDS = 5  # in a hint


def draw_whose_turn(canvas: Canvas, view: View, frame: int | None) -> None:
    """Draw a reminder of whose turn it is, or a hint of what to play, in place of the bridge."""
    canvas.fill(SKY, lit=False)
    if _hints(view):
        canvas.put("donkey-doze", 0, 5)
        canvas.put("snore", 8, 0)
    else:
        canvas.put("donkey-bray" if _lit(frame) else "donkey", 0, 4)
    if _lit(frame):
        canvas.frame(BUBBLE)
    canvas.centre(_may_do(view) if _hints(view) else _your_turn(view), BUBBLE)


def draw_attention(canvas: Canvas, view: View, line: Picture, box: Box, frame: int | None) -> None:
    """Draw the caption's line blinking. For a hint, draw the buttons that answer in place of the caption."""
    canvas.plate(box, lit=_lit(frame))
    if _hints(view):
        answers = row(*_answers(view), gap=6)
        canvas.fill(Box(box.x + (box.width - answers.width) // 2 - 4, box.y, answers.width + 8, box.height), lit=False)
        canvas.centre(answers, box)
    else:
        canvas.centre(line, box, lit=not _lit(frame))


def _hints(view: View) -> bool:
    return view.cue is not None and view.cue.event is Event.HINT


def _lit(frame: int | None) -> bool:
    return frame is None or frame // BLINK_FRAMES % 2 == 0


def _your_turn(view: View) -> Picture:
    """Return a picture of whose turn it is, and of how to play unless the band below shows that already."""
    you = row("turn", view.mover, gap=2)
    if view.running_match.journey:
        return row(you, _playing(view, small_card(view.suggested_cards[0])), gap=10)
    if not view.instructions or view.last_change is Event.STARTED:
        return you
    return row(you, _playing(view, "new-card"), gap=10)


def _playing(view: View, card: Part) -> Picture:
    return row(card, "buttons") if view.card_input is CardInput.BUTTONS else onto_the_reader(card)


def _may_do(view: View) -> Picture:
    """Return a picture of the kinds of card that can be played, and in the printed game of a card to swap."""
    game = view.running_match.game
    if view.running_match.journey:
        return row(*map(small_card, view.suggested_cards[:MOST_CARDS]), "tick", gap=2)
    playable = row(*map(small_card, view.suggested_cards), gap=2)
    other = min((fruit for fruit in Fruit if fruit != view.mover), key=lambda fruit: fruit in game.players)
    return row(playable, row(small_card(other), "swap", gap=1), gap=8)


def _answers(view: View) -> list[Part]:
    match view.shown:
        case Guide() | MarketScreen():
            return ["mini-ok-button"]
        case Undo() if not view.allows(Permission.UNDO_WITHOUT_CARD):
            return ["mini-back-button"]
        case Tiebreak() if not view.allows(Permission.COUNT_WITHOUT_CARD):
            return ["mini-card", "mini-ok-button"]
        case AskForgottenCard() | EndGame() if len(view.options) < 2:
            return ["mini-card", "mini-back-button"]
    return ["buttons", "mini-ok-button"] if view.options else ["mini-back-button"]
