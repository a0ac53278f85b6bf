"""Prompts for teaching the device which sticker is on which piece."""

from companion.dialogue.flows.teaching import Cards, KnownSticker, TeachingScreen
from companion.dialogue.view import View
from companion.words.messages import Caption, Sentence

from .model import PICK_OR_LEAVE, Choice, Hint, Prompt, choices
from .pieces import icon_of, piece

FORGET = Choice("forget", Caption("Forget this sticker"), Sentence("Forget this sticker."))


def prompt(view: View, shown: TeachingScreen) -> Prompt:
    """Return the prompt for a screen on which stickers are taught."""
    match shown:
        case Cards():
            question = Sentence("Hold each piece of this kind on the reader.")
            hint = Hint(Sentence("Press the tick for the next kind."), Sentence("The back button leaves."))
            if view.capabilities.deals_cards:
                hint = Hint(Sentence("I know all the cards of this table."), Sentence("The back button leaves."))
            return Prompt("cards", Caption("Tap all of this kind"), question, hint, choices(view, piece))
        case KnownSticker():
            question = Sentence("I know this sticker already.")
            kinds = choices(view, lambda option: FORGET if option == "forget" else piece(option))
            return Prompt(icon_of(shown.kind), Caption("A known sticker"), question, PICK_OR_LEAVE, kinds)
