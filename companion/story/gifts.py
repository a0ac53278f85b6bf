"""The gifts that the donkey earns, one for each finished game. They come in this order, so a new one goes last."""

from typing import NamedTuple

from companion.words.messages import Caption, Sentence


class Gift(NamedTuple):
    """A gift in the donkey's album. Its art is `gift-NAME`, with `small-gift-NAME` and on the pages `worn-NAME`."""

    name: str
    caption: Caption
    sentence: Sentence
    memory: Sentence  # for a child who played the game that earned it
    tune: str
    painted_at_y: int | None = None  # for a gift that is dark on the lit face, and not between the ears

    @property
    def icon(self) -> str:
        """The name of its picture."""
        return f"gift-{self.name}"


GIFTS = (
    Gift(
        "party-hat",
        Caption("A party hat"),
        Sentence("A party hat! Toot, toot!"),
        Sentence("{player}, I got my party hat when you played!"),
        "G5:2 -:1 G5:1 C6:5 -:1 G5:1 E6:6",
    ),
    Gift(
        "duck",
        Caption("A duck"),
        Sentence("A duck! Quack! It thinks I am its mummy."),
        Sentence("{player}, I got my duck when you played!"),
        "F5:1 D5:2 -:2 F5:1 D5:2 -:2 F5:1 D5:1 -:1 F5:1 D5:3",
    ),
    Gift(
        "sunglasses",
        Caption("Sunglasses"),
        Sentence("Sunglasses! Hey, who turned off the light?"),
        Sentence("{player}, I got my sunglasses when you played!"),
        "C6:3 D#6:1 F6:2 F#6:1 G6:3 -:1 A#6:2 G6:4",
        painted_at_y=13,
    ),
    Gift(
        "bell",
        Caption("A bell"),
        Sentence("A bell! Ding, dong, here comes the donkey!"),
        Sentence("{player}, I got my bell when you played!"),
        "E7:4 C7:4 -:1 E7:4 C7:5",
    ),
    Gift(
        "underpants",
        Caption("Underpants"),
        Sentence("Underpants! With two holes for my ears!"),
        Sentence("{player}, I got my underpants when you played!"),
        "G6:3 E6:2 A6:1 G6:3 E6:3 -:2 D4:3",
    ),
    Gift(
        "frog",
        Caption("A frog"),
        Sentence("A frog! Ribbit! No, I will not kiss you."),
        Sentence("{player}, I got my frog when you played!"),
        "C5:1 G5:1 -:3 C5:1 G5:1 -:3 C5:1 E5:1 G5:1 C6:1 G6:2",
    ),
    Gift(
        "flower",
        Caption("A flower"),
        Sentence("A flower! It smells so good. Atchoo!"),
        Sentence("{player}, I got my flower when you played!"),
        "E6:2 -:1 G6:2 -:1 B6:4 -:2 G7:1 C6:1 G5:2",
    ),
    Gift(
        "moustache",
        Caption("A moustache"),
        Sentence("A moustache! Now I look like a grandpa."),
        Sentence("{player}, I got my moustache when you played!"),
        "C5:2 -:1 G5:2 -:1 G4:2 -:1 G5:2 -:1 C5:4",
        painted_at_y=19,
    ),
    Gift(
        "helmet",
        Caption("A Viking helmet"),
        Sentence("A helmet with horns! Moo! I mean, hee-haw!"),
        Sentence("{player}, I got my helmet when you played!"),
        "A5:2 D6:2 -:1 D6:1 D6:2 F6:2 E6:1 C6:2 D6:4",
    ),
    Gift(
        "mouse",
        Caption("A mouse"),
        Sentence("A mouse! Eek! My ear is not a cheese!"),
        Sentence("{player}, I got my mouse when you played!"),
        "G7:1 A7:1 -:2 G7:1 A7:1 -:3 E7:1 F7:1 G7:1 A7:1 B7:2",
    ),
    Gift(
        "ice-cream",
        Caption("An ice cream"),
        Sentence("An ice cream! Help, my ears are freezing!"),
        Sentence("{player}, I got my ice cream when you played!"),
        "C7:2 A6:2 F6:2 A6:2 C7:1 D7:1 C7:1 D7:1 C7:1 D7:1 C7:3",
    ),
    Gift(
        "bow",
        Caption("A bow"),
        Sentence("A bow! Now I am a present, too!"),
        Sentence("{player}, I got my bow when you played!"),
        "F6:1 A6:1 C7:1 F7:2 C7:1 A6:1 F6:1 A6:1 C7:1 F7:5",
    ),
    Gift(
        "pot",
        Caption("A pot"),
        Sentence("A pot! Oops, there was still soup in it."),
        Sentence("{player}, I got my pot when you played!"),
        "F#7:1 C5:3 -:2 F#7:1 C5:3 -:2 E5:1 A5:1 F5:1 B5:1",
    ),
    Gift(
        "butterfly",
        Caption("A butterfly"),
        Sentence("A butterfly! Stop it, that tickles!"),
        Sentence("{player}, I got my butterfly when you played!"),
        "C7:1 E7:1 C7:1 E7:1 D7:1 F7:1 D7:1 F7:1 E7:1 G7:1 E7:1 G7:3",
    ),
    Gift(
        "umbrella",
        Caption("An umbrella"),
        Sentence("An umbrella! Now only my bottom gets wet."),
        Sentence("{player}, I got my umbrella when you played!"),
        "E7:1 -:2 B6:1 -:1 G7:1 -:2 D7:1 -:1 A6:1 -:2 E7:1 -:1 G6:1",
    ),
    Gift(
        "snail",
        Caption("A snail"),
        Sentence("A snail! At last, somebody slower than me!"),
        Sentence("{player}, I got my snail when you played!"),
        "C5:6 C#5:6 D5:6",
    ),
    Gift(
        "top-hat",
        Caption("A magic hat"),
        Sentence("A magic hat! Hocus pocus! Still a donkey."),
        Sentence("{player}, I got my magic hat when you played!"),
        "C6:1 D6:1 E6:1 F#6:1 G#6:1 A#6:1 C7:1 D7:1 E7:1 -:3 B6:2 D5:4",
    ),
    Gift(
        "carrot",
        Caption("A carrot"),
        Sentence("A carrot! Where did it go? Can you see it?"),
        Sentence("{player}, I got my carrot when you played!"),
        "D7:1 F5:1 -:2 D7:1 F5:1 -:2 D7:1 F5:1 -:2 A5:2 D6:3",
    ),
    Gift(
        "cat",
        Caption("A cat"),
        Sentence("A cat! Miaow! My head is not a pillow!"),
        Sentence("{player}, I got my cat when you played!"),
        "E6:1 G6:1 B6:1 C7:3 B6:1 A6:1 G6:1 F6:1 E6:1 D6:3",
    ),
    Gift(
        "cake",
        Caption("A cake"),
        Sentence("A cake! Help me blow out the candles!"),
        Sentence("{player}, I got my cake when you played!"),
        "C6:2 E6:1 G6:2 E6:1 G6:2 A6:1 B6:2 -:1 C7:6",
    ),
)
GIFTS_BY_NAME = {gift.name: gift for gift in GIFTS}
