"""What happens on a journey besides the fruit and the tiles. Each has at least three tellings."""

from typing import NamedTuple

from companion.words.messages import Sentence

from .tunes import Sound


class Incident(NamedTuple):
    """A snack, the crow, or a happening on the way."""

    picture: str  # on the display and on the pages
    sound: Sound
    tellings: tuple[Sentence, ...]


SNACK = Incident(
    "snack",
    Sound("E5:1 C5:1 -:1 E5:1 C5:1 -:1 G5:2", "snack", 0.6),
    (
        Sentence("Yum. One more!"),
        Sentence("Crunch, crunch. One more!"),
        Sentence("Mmm, cardboard! One more!"),
        Sentence("That tickles my tummy. One more!"),
    ),
)
SECOND_SNACK = Incident(
    "snack",
    Sound("E5:1 C5:1 -:1 E5:1 C5:1 -:1 G5:2", "snack", 0.6),
    (
        Sentence("Two snacks! Now I will help."),
        Sentence("Yum, my tummy is full! Let me do this one."),
        Sentence("Burp! Pardon me. Now I am strong."),
    ),
)
SHOO = Incident(
    "shoo",
    Sound("B5:1 D#6:1 C6:1 F6:1 D6:1 G#6:1 F6:1 C7:2", "shoo", 0.6),
    (
        Sentence("Shoo, crow! Off it flies."),
        Sentence("Boo! The crow got such a fright."),
        Sentence("Bye bye, crow! Buy your own fruit."),
    ),
)
CROW = Incident(
    "crow",
    Sound("D#6:1 D6:1 B5:2 -:2 D#6:1 D6:1 B5:2", "caws", 0.6),
    (
        Sentence("Caw, caw! A crow has landed on my basket!"),
        Sentence("Who is sitting on my basket? Oh no, a crow!"),
        Sentence("That is not my hat, that is a hungry crow!"),
    ),
)
PECK = Incident(
    "crow-pecking",
    Sound("F7:1 -:2 F7:1 -:2 D6:1 A#5:2", "pecks", 0.5),
    (
        Sentence("Peck, peck! The crow throws fruit out, and flies off."),
        Sentence("Hey, that is not yours, crow! Too late, off it flies."),
        Sentence("Peck, peck, and goodbye! What a rude crow."),
    ),
)
SNEEZE = Incident(
    "sneeze",
    Sound("E6:2 -:1 G6:2 -:1 A#6:3 -:1 G7:1 C6:1 F5:2", "atishoo", 0.8),
    (
        Sentence("Ah, ah, atishoo! Something flew out of my basket."),
        Sentence("My nose tickles. Atishoo! Oh dear, flying fruit."),
        Sentence("I will not sneeze. I will not sneeze. Atishoo!"),
    ),
)
LATE_ORDER = Incident(
    "bell",
    Sound("E7:2 -:1 E7:2 -:1 C7:4", "shop-bell", 0.6),
    (
        Sentence("Ring, ring! Our customer wants one more."),
        Sentence("Here comes a letter. It says: One more, please!"),
        Sentence("What is that? Somebody is even hungrier than before!"),
    ),
)
FRIEND = Incident(
    "hedgehog",
    Sound("G6:1 A6:1 G6:1 E6:1 G6:2 C7:3", "hedgehog", 0.5),
    (
        Sentence("Hello, Hedgehog! Look what is stuck on your prickles."),
        Sentence("Here comes Hedgehog, rolling along with something for us!"),
        Sentence("Ouch, I sat on Hedgehog! And he still wants to help."),
    ),
)
