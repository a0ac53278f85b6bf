"""What the donkey says in each antic."""

from typing import NamedTuple

from companion.play.antics import Antic
from companion.words.messages import Sentence

from .priority import Sound, Utterance

BREATH_S = 0.6  # of silence at the start of the plop, so that the last order can sink in
PLOP = Sound("plop", BREATH_S + 0.3)


class Sketch(NamedTuple):
    """The words of an antic. Between the request and the thanks, the donkey joins in with the antic's own sound."""

    trouble: Sentence
    request: Sentence
    thanks: Sentence
    joining_in_s: float = 1.8


SKETCHES = {
    Antic.FLY: Sketch(
        Sentence("A fly on my nose!"),
        Sentence("Everybody blow!"),
        Sentence("Oh. Now it is on my bottom."),
    ),
    Antic.COUNT: Sketch(
        Sentence("I won't go!"),
        Sentence("Don't count to three!"),
        Sentence("One… two… three! Oh, bother."),
        joining_in_s=0.6,
    ),
    Antic.HEN: Sketch(
        Sentence("I think I am a hen."),
        Sentence("Flap and cluck with me!"),
        Sentence("Oh! I laid an egg."),
    ),
    Antic.SOCK: Sketch(
        Sentence("Pooh, what a smell!"),
        Sentence("Hold your noses!"),
        Sentence("Oh. It is my own sock."),
    ),
    Antic.LION: Sketch(
        Sentence("Help, a lion!"),
        Sentence("Everybody roar at it!"),
        Sentence("Oh. It was only a mouse."),
    ),
    Antic.SNEEZE: Sketch(
        Sentence("My nose tickles."),
        Sentence("Everybody sneeze with me!"),
        Sentence("Oops. There go my ears!"),
    ),
    Antic.TUMMY: Sketch(
        Sentence("My tummy feels funny."),
        Sentence("Rub your tummies!"),
        Sentence("Oops. That was the duck."),
    ),
    Antic.KISS: Sketch(
        Sentence("No kiss, no walk."),
        Sentence("Blow me a kiss!"),
        Sentence("Help! Now I am a frog!"),
    ),
    Antic.HIDE: Sketch(
        Sentence("I am hiding."),
        Sentence("Call: donkey, where are you?"),
        Sentence("Peekaboo! Did my ears show?"),
    ),
    Antic.MOO: Sketch(
        Sentence("What do donkeys say?"),
        Sentence("Is it moo? Tell me!"),
        Sentence("Oh, hee-haw! I knew that."),
    ),
    Antic.GUM: Sketch(
        Sentence("My bottom is stuck!"),
        Sentence("Pretend to pull! Heave!"),
        Sentence("Who left bubble gum there?"),
    ),
    Antic.LEGS: Sketch(
        Sentence("My legs are asleep."),
        Sentence("Whisper: wake up, legs!"),
        Sentence("That's three… Ooh! Four!"),
        joining_in_s=1.4,
    ),
    Antic.RAIN: Sketch(
        Sentence("It is raining on me!"),
        Sentence("Clap the rain away!"),
        Sentence("Oh no. Now I am a snowman."),
    ),
    Antic.GRUMPY: Sketch(
        Sentence("I never, ever laugh."),
        Sentence("Try me! Pull a silly face!"),
        Sentence("Stop! I will wet myself!"),
    ),
    Antic.MOTOR: Sketch(
        Sentence("My motor won't start."),
        Sentence("Everybody go: vroom!"),
        Sentence("Wait! Where is the brake?"),
    ),
    Antic.HICCUPS: Sketch(
        Sentence("I have the hiccups."),
        Sentence("Scare me! Shout boo!"),
        Sentence("Eek! Now my tail has them."),
    ),
    Antic.PANCAKE: Sketch(
        Sentence("I am flat as a pancake."),
        Sentence("Puff me up!"),
        Sentence("Too much! I am flying!"),
    ),
}


def told(antic: Antic) -> list[Utterance]:
    """Return the three sentences of an antic with their sounds. Any new event cuts them off."""
    sketch = SKETCHES[antic]
    return [
        Utterance(sketch.trouble, sound=PLOP),
        Utterance(sketch.request),
        Utterance(sketch.thanks, sound=Sound(f"antic-{antic}", sketch.joining_in_s)),
    ]
