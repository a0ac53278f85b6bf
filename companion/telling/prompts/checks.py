"""Prompts for the hardware checks. The display may be shifted, upside down or dark, so the voice says everything."""

from dataclasses import replace

from companion.dialogue.flows.checks import (
    BUTTONS,
    Adjusting,
    CheckButtons,
    CheckedPart,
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
from companion.dialogue.flows.first_start_steps import SKIP
from companion.dialogue.inputs import ReadResult, Reception
from companion.dialogue.settings import SETTINGS
from companion.dialogue.view import View
from companion.words.messages import Caption, Sentence

from .model import PICK, PICK_OR_LEAVE, Choice, Hint, Prompt, choices
from .wires import pin, wires_of

SKIPPING = Choice("skip", Caption("Skip this step"), Sentence("Skip this step."))
AGAIN = Choice("again", Caption("Try again"), Sentence("Try again."), obvious=True)
GO_ON = Sentence("Press the green tick to go on.")
FIXED = Caption("Set in config.toml"), Sentence("This is set in the config file, so it cannot be changed here.")
CHECKED = {
    CheckedPart.DISPLAY: Choice("display", Caption("Check the display"), Sentence("The display.")),
    CheckedPart.BUTTONS: Choice("buttons", Caption("Check the buttons"), Sentence("The buttons.")),
    CheckedPart.SOUND: Choice("sound", Caption("Check the sound"), Sentence("The sound.")),
    CheckedPart.READER: Choice("reader", Caption("Check the card reader"), Sentence("The card reader.")),
}
PRESS = {
    "left": (Caption("Press the left arrow"), Sentence("Press the blue left arrow.")),
    "right": (Caption("Press the right arrow"), Sentence("Press the yellow right arrow.")),
    "ok": (Caption("Press the tick"), Sentence("Press the green tick.")),
    "back": (Caption("Press the back button"), Sentence("Press the red back button.")),
}
PRESSED = {
    "left": Sentence("That was the blue left arrow."),
    "right": Sentence("That was the yellow right arrow."),
    "ok": Sentence("That was the green tick."),
    "back": Sentence("That was the red back button."),
}
UNPRESSED = {
    "left": Sentence("I did not feel the blue left arrow."),
    "right": Sentence("I did not feel the yellow right arrow."),
    "ok": Sentence("I did not feel the green tick."),
    "back": Sentence("I did not feel the red back button."),
}
STUCK = {
    "left": Sentence("The blue left arrow seems pressed all the time."),
    "right": Sentence("The yellow right arrow seems pressed all the time."),
    "ok": Sentence("The green tick seems pressed all the time."),
    "back": Sentence("The red back button seems pressed all the time."),
}
THREE_LEGS = Sentence("If a button has three legs, use those marked C O M and N O.")
TWO_WIRES = Sentence("It needs one wire on a ground pin, and one here:")
LAY = Sentence("Lay one card with a sticker on the reader, and leave it there.")
OTHER_STRENGTH = Sentence("Keep the reader away from metal, and try another strength with the arrows.")
FIXED_GAIN = Sentence("Keep the reader away from metal, or change its gain in the config file.")


def prompt(view: View, shown: CheckScreen) -> Prompt:
    """Return the prompt for a screen that checks the display, the buttons, the sound or the reader."""
    match shown:
        case Checks():
            parts = choices(view, lambda option: CHECKED[CheckedPart(option)])
            return Prompt("checks", Caption("Check the device"), Sentence("What shall we check?"), PICK_OR_LEAVE, parts)
        case CheckUpright():
            question = Sentence("If I am upside down, press an arrow until I stand on my feet.")
            lead = [Sentence("Let us check the display.")]
            return replace(_pictures(view, shown, Caption("Pick the upright picture"), question), lead=lead)
        case CheckFrame():
            question = Sentence("If the frame lacks a side or has stray dots, press an arrow until it is whole.")
            return _pictures(view, shown, Caption("Pick the whole frame"), question)
        case CheckButtons():
            return _buttons(shown)
        case NoPress(button):
            how = [THREE_LEGS, TWO_WIRES, pin(view.standalone.wires["buttons"][button])]
            answers = {"again": AGAIN, SKIP: SKIPPING}
            return Prompt(button, Caption("No press: check this pin"), UNPRESSED[button], PICK, answers, how=how)
        case WrongLeg(buttons):
            return _wrong_leg(buttons)
        case CheckSound():
            return _sound()
        case NoSound():
            return _no_sound(view)
        case CheckSticker():
            return _sticker(view, shown)


def _pictures(view: View, shown: Adjusting, caption: Caption, question: Sentence) -> Prompt:
    """Return a prompt that offers display settings by number, since an icon of the right way up could be turned."""
    numbered = {
        option: Choice(str(number), caption, Sentence("Picture {count}.", count=number), unsaid=True)
        for number, option in enumerate(SETTINGS[shown.adjusts].meanings, 1)
    }
    answers = choices(view, lambda option: numbered.get(option, SKIPPING))
    if shown.adjusts in view.standalone.fixed:
        only = {view.options[0]: replace(answers[view.options[0]], obvious=True)}
        return Prompt("display", *FIXED, Hint(), answers | only, how=[GO_ON])
    return Prompt(
        "display", caption, question, Hint(), answers, how=[Sentence("When it looks right, press the green tick.")]
    )


def _buttons(shown: CheckButtons) -> Prompt:
    caption, question = PRESS[shown.wanted]
    if shown.instead:
        lead = [PRESSED[shown.instead], Sentence("If it was not, two wires have changed places.")]
    else:
        lead = [Sentence("Now the four buttons.")] if shown.wanted == BUTTONS[0] else []
    return Prompt(shown.wanted, caption, question, Hint(), lead=lead)


def _wrong_leg(buttons: tuple[str, ...]) -> Prompt:
    which = [STUCK[button] for button in buttons]
    if buttons == BUTTONS:
        which = [Sentence("All four buttons seem pressed all the time.")]
    remedy = Sentence("Pull the plug, and move the wire from the leg marked N C to the one marked N O.")
    unmarked = Sentence("If the legs have no marks, try another pair.")
    question = Sentence("A wire is probably on the wrong leg of its button.")
    answers = {"again": AGAIN, SKIP: SKIPPING}
    return Prompt(
        "wrong-leg", Caption("Wire on the wrong leg"), question, PICK, answers, how=[*which, remedy, unmarked]
    )


def _sound() -> Prompt:
    answers = {
        "heard": Choice("confirm", Caption("Yes, I hear it"), Sentence("Yes, I hear you."), obvious=True),
        "again": replace(AGAIN, caption=Caption("Play it again"), obvious=False),
        "silent": Choice("silence", Caption("I hear nothing"), Sentence("I hear nothing.")),
        SKIP: SKIPPING,
    }
    return Prompt("sound", Caption("Did you hear a tune?"), Sentence("Hello! Can you hear me?"), PICK, answers)


def _no_sound(view: View) -> Prompt:
    question = Sentence("A speaker goes in a USB socket, and may have a knob to turn up.")
    how = []
    for number in view.standalone.wires["buzzer"].values():
        how = [Sentence("A buzzer needs one wire on a ground pin, and one here:"), pin(number)]
    return Prompt("silence", Caption("Check plug and wires"), question, PICK, {"again": AGAIN, SKIP: SKIPPING}, how=how)


def _sticker(view: View, shown: CheckSticker) -> Prompt:
    advice = [FIXED_GAIN if shown.adjusts in view.standalone.fixed else OTHER_STRENGTH]
    caption, (question, *how) = _no_reader(view) if "reader" in view.faults else _reception(shown.reception, advice)
    strengths = {
        gain: Choice(str(number), caption, Sentence("Strength {count}.", count=number), unsaid=True)
        for number, gain in enumerate(SETTINGS[shown.adjusts].meanings, 1)
    }
    if shown.reception and shown.reception.verdict is ReadResult.READING:  # it cuts the cursor's own sentence off
        how = [strengths[shown.reception.gain].sentence]
    answers = choices(view, lambda gain: strengths.get(gain, SKIPPING))
    hint = Hint() if shown.reception else Hint(Sentence("The sticker must be an NTAG."), *advice)
    return Prompt("reader", caption, question, hint, answers, how=how)


def _no_reader(view: View) -> tuple[Caption, list[Sentence]]:
    wires = [] if view.missing_parts else wires_of(view, "reader")  # the fault's own cue names them
    return Caption("No reader: check these pins"), [Sentence("Without the reader I cannot try a sticker."), *wires]


def _reception(reception: Reception | None, advice: list[Sentence]) -> tuple[Caption, list[Sentence]]:
    if not reception:
        return Caption("Lay a sticker on the reader"), [LAY]
    share = Sentence("Good reads out of ten: {count}.", count=(reception.percent or 0) // 10)
    share = Sentence("Every read was good.") if reception.percent == 100 else share
    match reception.verdict:
        case ReadResult.READING:
            return Caption("Leave it lying there"), [Sentence("Leave it lying there.")]
        case ReadResult.LIFTED:
            return Caption("Once more, and leave it"), [Sentence("The card was gone too soon."), LAY]
        case ReadResult.WEAK:
            return Caption("Weak: try another number"), [share, Sentence("That is too few."), *advice]
        case ReadResult.NO_STICKER:
            kit_card = Sentence("That may be the card that came with the reader.")
            return Caption("Now try a real sticker"), [kit_card, LAY]
        case ReadResult.GOOD:
            return Caption("Good! Press the tick"), [share, Sentence("Take the card off, and press the green tick.")]
