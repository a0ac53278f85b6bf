"""The prompt for the album, with the name and the few words of each gift."""

from dataclasses import replace

from companion.dialogue.flows.album import gift_of
from companion.dialogue.state.album import unwrapped_gifts, worn_gift
from companion.dialogue.view import View
from companion.play.gifts import Gift
from companion.words.messages import Caption, Sentence

from .model import ARROWS, Choice, Hint, Prompt, choices

ALBUM = Choice("parcel", Caption("The donkey's presents"), Sentence("My presents."))
STILL_WRAPPED = Choice("parcel", Caption("Still wrapped"), Sentence("These are still wrapped. No peeking!"))
GIFT_WORDS = {
    Gift.PARTY_HAT: (Caption("A party hat"), Sentence("A party hat! Toot, toot!")),
    Gift.DUCK: (Caption("A duck"), Sentence("A duck! Quack! It thinks I am its mummy.")),
    Gift.SUNGLASSES: (Caption("Sunglasses"), Sentence("Sunglasses! Hey, who turned off the light?")),
    Gift.BELL: (Caption("A bell"), Sentence("A bell! Ding, dong, here comes the donkey!")),
    Gift.UNDERPANTS: (Caption("Underpants"), Sentence("Underpants! With two holes for my ears!")),
    Gift.FROG: (Caption("A frog"), Sentence("A frog! Ribbit! No, I will not kiss you.")),
    Gift.FLOWER: (Caption("A flower"), Sentence("A flower! It smells so good. Atchoo!")),
    Gift.MOUSTACHE: (Caption("A moustache"), Sentence("A moustache! Now I look like a grandpa.")),
    Gift.HELMET: (Caption("A Viking helmet"), Sentence("A helmet with horns! Moo! I mean, hee-haw!")),
    Gift.MOUSE: (Caption("A mouse"), Sentence("A mouse! Eek! My ear is not a cheese!")),
    Gift.ICE_CREAM: (Caption("An ice cream"), Sentence("An ice cream! Help, my ears are freezing!")),
    Gift.BOW: (Caption("A bow"), Sentence("A bow! Now I am a present, too!")),
    Gift.POT: (Caption("A pot"), Sentence("A pot! Oops, there was still soup in it.")),
    Gift.BUTTERFLY: (Caption("A butterfly"), Sentence("A butterfly! Stop it, that tickles!")),
    Gift.UMBRELLA: (Caption("An umbrella"), Sentence("An umbrella! Now only my bottom gets wet.")),
    Gift.SNAIL: (Caption("A snail"), Sentence("A snail! At last, somebody slower than me!")),
    Gift.TOP_HAT: (Caption("A magic hat"), Sentence("A magic hat! Hocus pocus! Still a donkey.")),
    Gift.CARROT: (Caption("A carrot"), Sentence("A carrot! Where did it go? Can you see it?")),
    Gift.CAT: (Caption("A cat"), Sentence("A cat! Miaow! My head is not a pillow!")),
    Gift.CAKE: (Caption("A cake"), Sentence("A cake! Help me blow out the candles!")),
}


def prompt(view: View) -> Prompt:
    """Return the prompt that asks what the donkey should wear."""
    gifts = choices(view, lambda option: _choice(view, option))
    leave = Sentence("When you are done, press the red back button.")
    asked = Prompt("parcel", ALBUM.caption, Sentence("What shall I wear?"), Hint(ARROWS, leave), gifts)
    if not unwrapped_gifts(view.memory):
        asked = replace(asked, question=Sentence("All my presents are still wrapped."), hint=Hint(leave), how=[leave])
    return replace(asked, accepted=_after_choosing(view))


def describe(gift: Gift) -> Choice:
    """Return the picture, the name and the words of a gift."""
    return Choice(gift.icon, *GIFT_WORDS[gift])


def _choice(view: View, option: str) -> Choice:
    gift = gift_of(option)
    return replace(describe(gift), current=gift is worn_gift(view.memory)) if gift else STILL_WRAPPED


def _after_choosing(view: View) -> list[Sentence]:
    gift = gift_of(view.selected)
    if not gift:
        return [STILL_WRAPPED.sentence]
    if gift is worn_gift(view.memory):
        return [describe(gift).sentence, Sentence("How do I look?")]
    return [Sentence("Off it comes!")]
