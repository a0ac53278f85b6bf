"""Prompts for the first start: the language, the stickers and the lock. The hardware checks are in checks.py."""

from companion.dialogue.flows.first_start import FirstBox, FirstLanguage, FirstLock, FirstStartScreen
from companion.dialogue.flows.first_start_steps import SKIP
from companion.dialogue.settings import MENU_SETTINGS
from companion.dialogue.view import View
from companion.words.messages import Caption, Sentence

from .checks import SKIPPING
from .model import ARROWS, PICK, Choice, Hint, Prompt, choices
from .teaching import ALL_KNOWN, what_is_missing
from .wires import pin

BOX = {
    "done": Choice("confirm", Caption("All are taught"), Sentence("Those were all.")),
    "cards": Choice("cards", Caption("Teach the stickers"), Sentence("Teach me the stickers.")),
    SKIP: SKIPPING,
}
ENOUGH = Choice("confirm", Caption("Go on without the rest"), Sentence("Go on without the rest."))
LOCK = {
    "off": Choice("unlock", Caption("No lock on the buttons"), Sentence("Lock off.")),
    "on": Choice("lock", Caption("Lock for small children"), Sentence("Lock on.")),
    SKIP: SKIPPING,
}


def prompt(view: View, shown: FirstStartScreen) -> Prompt:
    """Return the prompt for a step of the first start."""
    match shown:
        case FirstLanguage():
            return _language(view)
        case FirstBox():
            return _box(view)
        case FirstLock():
            lead = [*_missing_before_the_lock(view), Sentence("One last thing: small children like to press buttons.")]
            how = [Sentence("To open the whole menu, hold both arrows down for three seconds.")]
            return Prompt(
                "lock", Caption("Lock for small children"), MENU_SETTINGS["lock"].question, PICK, LOCK, lead, how
            )


def _missing_before_the_lock(view: View) -> list[Sentence]:
    if missing := what_is_missing(view):
        return [*missing, Sentence("With the lock on, a grown-up must teach me each new sticker.")]
    return []


def _language(view: View) -> Prompt:
    setting = MENU_SETTINGS["language"]
    languages = {value.name: Choice(value.icon, value.caption, value.sentence) for value in setting.values.values()}
    # With a dead OK, nobody would get as far as the check of the buttons.
    hint = Hint(
        Sentence("If the green tick does nothing, check its wire:"), pin(view.standalone.wires["buttons"]["ok"])
    )
    return Prompt("language", view.settings.current(setting).caption, setting.question, hint, languages, how=[ARROWS])


def _box(view: View) -> Prompt:
    answers = choices(view, BOX.__getitem__)
    caption, later = (
        Caption("Teach the stickers"),
        Sentence("If you skip this, I ask about each card when it is played."),
    )
    missing = what_is_missing(view)
    if not missing and "done" in answers:
        return Prompt("cards", caption, ALL_KNOWN, PICK, answers)
    if view.memory.stickers:
        if "done" in answers:
            answers["done"] = ENOUGH
        else:
            missing.append(Sentence("Some kinds of card are still new to me."))
        return Prompt("cards", caption, missing[0], PICK, answers, how=[*missing[1:], later])
    question = Sentence("Put a sticker on every card and tile, and sort them by kind.")
    how = [Sentence("I ask for one kind at a time, and the green tick goes on to the next."), later]
    return Prompt("cards", caption, question, PICK, answers, [Sentence("Now the whole box.")], how)
