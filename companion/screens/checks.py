"""Draws the first start, the hardware checks, and the switch for the big screen."""

from companion.dialogue.flows.checks import (
    BUTTONS,
    CheckButtons,
    CheckFrame,
    Checks,
    CheckScreen,
    CheckSound,
    CheckSticker,
    CheckUpright,
    NoPress,
    NoSound,
    WrongLeg,
)
from companion.dialogue.flows.first_start import FirstBox, FirstLanguage, FirstLock, FirstStartScreen
from companion.dialogue.flows.menu import AwaitBigScreen, SwitchBigScreen
from companion.dialogue.inputs import ReadResult, Reception
from companion.dialogue.view import View
from companion.telling.prompts import Prompt
from companion.words.messages import Caption

from .canvas import SHELF, STAGE, WIDTH, Box, Canvas, Part
from .compose import column, doubled, row
from .faces import face
from .font import caption, number, text
from .sprites import Picture
from .teaching import known_pieces

WIRES_A_LINE = 2
LEG_SPACING = 10  # pixels, as in the sprite of the microswitch

DeviceSetupScreen = FirstStartScreen | CheckScreen | SwitchBigScreen | AwaitBigScreen


def draw_check(canvas: Canvas, view: View, shown: DeviceSetupScreen, asked: Prompt) -> None:
    """Draw a screen of the first start, of a hardware check, or of switching the big screen on."""
    if isinstance(shown, CheckFrame):
        _frame(canvas)
    if isinstance(shown, CheckButtons):
        _buttons(canvas, view, shown)
    canvas.centre(_stage(view, shown, asked), STAGE)


def _stage(view: View, shown: DeviceSetupScreen, asked: Prompt) -> Picture:
    match shown:
        case FirstLanguage():
            return row(face(view, "face-happy"), f"big-flag-{view.selected}", gap=12)
        case Checks():
            icon = asked.icon if view.selected == "cancel" else asked.choices[str(view.selected)].icon
            return row(face(view), doubled(icon), gap=12)
        case CheckUpright():
            return row("up", column("donkey", row(*["plank"] * 5, gap=1)), "up", gap=14)
        case CheckFrame():
            return row("to-the-left", "donkey", "to-the-right", gap=32)
        case CheckButtons():
            return row(
                face(view, "face-puzzled" if shown.instead else "face"), doubled(f"button-{shown.wanted}"), gap=12
            )
        case NoPress(button):
            return row(doubled(f"button-{button}"), "wire", _pin(view, view.standalone.wires["buttons"][button]), gap=3)
        case WrongLeg(buttons):
            return _wrong_leg(buttons)
        case CheckSound():
            return row(face(view, "face-happy"), doubled("sound"), number("?"), gap=8)
        case NoSound():
            speaker = row("sound", "wire", text("USB"), gap=3)
            buzzers = [
                row("buzzer", "wire", _pin(view, pin), gap=3) for pin in view.standalone.wires["buzzer"].values()
            ]
            return column(speaker, *buzzers, gap=2)
        case CheckSticker() if "reader" in view.faults:
            return _wires(view)
        case CheckSticker(reception):
            return row(column("sticker", "reader"), *_reception(view, reception), gap=8)
        case FirstBox():
            return known_pieces(view)
        case FirstLock():
            return row("buttons", doubled("lock" if view.selected == "on" else "unlock"), gap=10)
        case SwitchBigScreen():
            off = [doubled("off")] if view.selected == "off" else []
            return row(doubled("big-screen"), *off, gap=10)
        case AwaitBigScreen(_, in_vain):
            return row(
                face(view, "face-puzzled" if in_vain else "face"),
                doubled("big-screen"),
                "cancel" if in_vain else "hourglass",
                gap=8,
            )


def _frame(canvas: Canvas) -> None:
    """Draw a frame that touches both side edges of the display.

    An SH1106 has two hidden columns on each side, so with the wrong controller one side of the frame is lost.
    """
    canvas.fill(STAGE)
    canvas.fill(Box(1, 1, WIDTH - 2, STAGE.height - 2), lit=False)


def _buttons(canvas: Canvas, view: View, shown: CheckButtons) -> None:
    """Draw the four buttons, each with its pin number until it has been pressed, and then with a tick."""
    width = WIDTH // len(BUTTONS)
    for place, button in enumerate(BUTTONS):
        box = Box(1 + place * width, SHELF.y, width, SHELF.height)
        if button == shown.wanted:
            canvas.frame(box)
        beside: Part = text(str(view.standalone.wires["buttons"][button]))
        if place < BUTTONS.index(shown.wanted):
            beside = "tick"
        canvas.centre(row(f"button-{button}", "cross" if button == shown.instead else beside, gap=1), box)


def _wrong_leg(buttons: tuple[str, ...]) -> Picture:
    """Draw the stuck buttons beside a microswitch, with a tick at the two legs to use and a cross at the third."""
    icons = [f"button-{button}" for button in buttons]
    stuck = column(*(row(*icons[at : at + 2], gap=1) for at in range(0, len(icons), 2)), gap=0)
    legs = Canvas(32, STAGE.height)
    for place, (leg, mark) in enumerate({"COM": "tick", "NO": "tick", "NC": "cross"}.items()):
        legs.put(text(leg), 0, 1 + place * LEG_SPACING)
        legs.centre(mark, Box(22, place * LEG_SPACING, 10, LEG_SPACING))
    return row(stuck, "microswitch", legs.image, gap=3)


def _pin(view: View, pin: int) -> Picture:
    return row(caption(view, Caption("pin")), number(pin), gap=3)


def _wires(view: View) -> Picture:
    wires = [text(f"{wire} {pin}") for wire, pin in [*view.standalone.wires["reader"].items(), ("3.3V", "1/17")]]
    return column(*(row(*wires[at : at + WIRES_A_LINE], gap=10) for at in range(0, len(wires), WIRES_A_LINE)))


def _reception(view: View, reception: Reception | None) -> list[Part]:
    if not reception:
        return [face(view)]
    if reception.percent is None:
        is_reading = reception.verdict is ReadResult.READING
        return [face(view), "hourglass"] if is_reading else [face(view, "face-puzzled"), "again"]
    donkey = face(view, "face-happy" if reception.verdict is ReadResult.GOOD else "face-puzzled")
    return [row(number(reception.percent), "percent", gap=2), donkey]
