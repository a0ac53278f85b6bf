"""The prompt for the album."""

from dataclasses import replace

from companion.dialogue.flows.album import gift_of
from companion.dialogue.view import View
from companion.words.messages import Caption, Sentence

from .model import ARROWS, Choice, Hint, Prompt, choices

ALBUM = Choice("parcel", Caption("The donkey's presents"), Sentence("My presents."))
STILL_WRAPPED = Choice("parcel", Caption("Still wrapped"), Sentence("These are still wrapped. No peeking!"))


def prompt(view: View) -> Prompt:
    """Return the prompt that asks what the donkey should wear."""
    gifts = choices(view, lambda option: _choice(view, option))
    leave = Sentence("When you are done, press the red back button.")
    asked = Prompt("parcel", ALBUM.caption, Sentence("What shall I wear?"), Hint(ARROWS, leave), gifts)
    if not view.memory.gifts:
        asked = replace(asked, question=Sentence("All my presents are still wrapped."), hint=Hint(leave), how=[leave])
    return replace(asked, accepted=_after_choosing(view))


def _choice(view: View, option: str) -> Choice:
    gift = gift_of(option)
    return (
        Choice(gift.icon, gift.caption, gift.sentence, current=gift is view.memory.worn_gift) if gift else STILL_WRAPPED
    )


def _after_choosing(view: View) -> list[Sentence]:
    gift = gift_of(view.selected)
    if not gift:
        return [STILL_WRAPPED.sentence]
    if gift is view.memory.worn_gift:
        return [gift.sentence, Sentence("How do I look?")]
    return [Sentence("Off it comes!")]
