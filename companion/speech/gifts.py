"""What the donkey says when a game has earned it a gift."""

from companion.dialogue.state.album import new_gift
from companion.dialogue.view import View
from companion.play.gifts import GIFTS
from companion.prompts.album import describe
from companion.words.messages import Sentence

UNWRAPPING = (
    Sentence("Look, a present for me!"),
    Sentence("What is in this parcel?"),
    Sentence("Ooh, a present!"),
    Sentence("This parcel has my name on it!"),
    Sentence("A parcel! I wonder what it is."),
    Sentence("Quick, off with the paper!"),
    Sentence("And what do I get?"),
    Sentence("Something rattles in this parcel!"),
    Sentence("A present! I open it with my teeth."),
    Sentence("Sniff, sniff. I smell a present!"),
)


def gift_sentences(view: View) -> list[Sentence]:
    """Return the sentences with which the donkey unwraps this game's gift, or none if the game earned none."""
    gift, earned = new_gift(view.memory), view.memory.gifts_earned
    if not gift:
        return []
    if earned > len(GIFTS):
        return [Sentence("Look what I have found again!"), describe(gift).sentence]
    sentences = [UNWRAPPING[(earned - 1) % len(UNWRAPPING)], describe(gift).sentence]
    if earned == 1:
        sentences.append(Sentence("I keep my presents in the menu."))
    elif earned == len(GIFTS):
        sentences.append(Sentence("Now I have all my presents. Thank you!"))
    return sentences
