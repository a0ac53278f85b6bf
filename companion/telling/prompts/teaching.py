"""Prompts for teaching the device which sticker is on which piece."""

from companion.dialogue.flows.teaching import Cards, KnownSticker, TeachingScreen
from companion.dialogue.view import View
from companion.play.stickers import count_missing, count_of_kind
from companion.words.messages import STICKER_COUNTS, Caption, Sentence

from .model import GOT_IT, PICK_OR_LEAVE, Choice, Hint, Prompt, choices
from .pieces import icon_of, piece

FORGET = Choice("forget", Caption("Forget this sticker"), Sentence("Forget this sticker."))
ALL_KNOWN = Sentence("I know all 55 cards and all nine tiles.")


def prompt(view: View, shown: TeachingScreen) -> Prompt:
    """Return the prompt for a screen on which stickers are taught."""
    match shown:
        case Cards():
            question = Sentence("Hold each piece of this kind on the reader.")
            hint = Hint(Sentence("Press the green tick for the next kind."), Sentence("The red back button leaves."))
            if view.fittings.deals_cards:
                hint = Hint(Sentence("I know all the cards of this table."), Sentence("The red back button leaves."))
            caption, kinds = Caption("Tap all of this kind"), choices(view, piece)
            return Prompt("cards", caption, question, hint, kinds, accepted=[_accepted(view, shown)])
        case KnownSticker():
            question = Sentence("I know this sticker already.")
            kinds = choices(view, lambda option: FORGET if option == "forget" else piece(option))
            known_as = [Sentence("I learned it as:"), piece(shown.kind).sentence]
            return Prompt(icon_of(shown.kind), Caption("A known sticker"), question, PICK_OR_LEAVE, kinds, how=known_as)


def what_is_missing(view: View) -> list[Sentence]:
    """Return the sentences that say how many of the box's cards and tiles are unknown. A whole box gives none."""
    missing, sentences = count_missing(view.memory.stickers), []
    if missing.cards == 1:
        sentences.append(Sentence("I am still missing one of the 55 cards."))
    elif missing.cards:
        sentences.append(Sentence("I am still missing {stickers} of the 55 cards.", stickers=missing.cards))
    if missing.tiles == 1:
        sentences.append(Sentence("I am still missing one of the nine tiles."))
    elif missing.tiles:
        sentences.append(Sentence("I am still missing {count} of the nine tiles.", count=missing.tiles))
    return sentences


def _accepted(view: View, shown: Cards) -> Sentence:
    count = count_of_kind(view.memory.stickers, str(view.selected))
    if shown.just_counted and count in STICKER_COUNTS:
        return Sentence("{stickers}!", stickers=count)
    return GOT_IT
