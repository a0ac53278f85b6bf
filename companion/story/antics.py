"""The donkey's antics: once in a game it sits down and asks the children to join in. They come in this order."""

from typing import NamedTuple

from companion.words.messages import Sentence


class Antic(NamedTuple):
    """One way in which the donkey is stubborn. Between the request and the thanks, it joins in with the tune.

    Its art is `antic-NAME` and `antic-NAME-thanks`. A speaker plays the effect `antic-NAME`, if there is one.
    """

    name: str
    trouble: Sentence
    request: Sentence
    thanks: Sentence
    tune: str
    joining_in_s: float = 1.8


ANTICS = (
    Antic(
        "fly",
        Sentence("A fly on my nose!"),
        Sentence("Everybody blow!"),
        Sentence("Oh. Now it is on my bottom."),
        "A5:1 A#5:1 " * 6 + "D6:1 D#6:1 " * 5 + "F#5:1 G5:1 " * 6 + "-:4 E7:1",
    ),
    Antic(
        "count",
        Sentence("I won't go!"),
        Sentence("Don't count to three!"),
        Sentence("One… two… three! Oh, bother."),
        "D5:3 -:2 D5:3 -:2 A4:4",
        joining_in_s=0.6,
    ),
    Antic(
        "hen",
        Sentence("I think I am a hen."),
        Sentence("Flap and cluck with me!"),
        Sentence("Oh! I laid an egg."),
        "E6:1 -:3 " * 4 + "E6:1 -:1 E6:1 -:1 C7:6 A6:2 -:8 C5:1 G6:1",
    ),
    Antic(
        "sock",
        Sentence("Pooh, what a smell!"),
        Sentence("Hold your noses!"),
        Sentence("Oh. It is my own sock."),
        "C7:1 D7:1 -:4 C7:1 D7:1 -:8 A6:3 G#6:3 G6:3 F#6:3 F6:3 E6:9",
    ),
    Antic(
        "lion",
        Sentence("Help, a lion!"),
        Sentence("Everybody roar at it!"),
        Sentence("Oh. It was only a mouse."),
        "A4:1 D5:1 " * 4 + "C5:1 F5:1 " * 6 + "G4:1 C5:1 " * 4 + "-:6 G7:1 -:1 G7:2",
    ),
    Antic(
        "sneeze",
        Sentence("My nose tickles."),
        Sentence("Everybody sneeze with me!"),
        Sentence("Oops. There go my ears!"),
        "C6:3 D6:3 -:5 E6:3 F#6:3 -:5 G#6:3 B6:4 -:4 G7:2 C6:1 F5:1 A4:3",
    ),
    Antic(
        "tummy",
        Sentence("My tummy feels funny."),
        Sentence("Rub your tummies!"),
        Sentence("Oops. That was the duck."),
        "G4:2 C5:1 A4:2 -:1 " * 3 + "-:8 " + "A#4:0.5 -:0.5 " * 10 + "D5:1 G5:2",
    ),
    Antic(
        "kiss",
        Sentence("No kiss, no walk."),
        Sentence("Blow me a kiss!"),
        Sentence("Help! Now I am a frog!"),
        "G5:4 C7:1 -:6 A5:4 D7:1 -:4 C7:1 E7:1 G7:1 E7:1 G7:1 -:5 A4:2 E5:2 -:2 A4:2 E5:2",
    ),
    Antic(
        "hide",
        Sentence("I am hiding."),
        Sentence("Call: donkey, where are you?"),
        Sentence("Peekaboo! Did my ears show?"),
        "C6:1 -:5 E6:1 -:5 C6:1 -:5 E6:1 -:11 G6:4 -:1 E6:7",
    ),
    Antic(
        "moo",
        Sentence("What do donkeys say?"),
        Sentence("Is it moo? Tell me!"),
        Sentence("Oh, hee-haw! I knew that."),
        "A4:3 C5:12 B4:3 A4:4 -:8 A6:1 B6:4 D5:7",
    ),
    Antic(
        "gum",
        Sentence("My bottom is stuck!"),
        Sentence("Pretend to pull! Heave!"),
        Sentence("Who left bubble gum there?"),
        "C5:3 D5:3 E5:3 -:4 E5:3 F#5:3 G#5:3 A#5:3 C6:3 D6:3 -:4 G7:1 C6:1",
    ),
    Antic(
        "legs",
        Sentence("My legs are asleep."),
        Sentence("Whisper: wake up, legs!"),
        Sentence("That's three… Ooh! Four!"),
        "G4:7 -:1 E6:2 D6:2 C6:2 -:4 C6:1 G6:1 -:3 D6:1 A6:1 -:3 E6:1 B6:1",
        joining_in_s=1.4,
    ),
    Antic(
        "rain",
        Sentence("It is raining on me!"),
        Sentence("Clap the rain away!"),
        Sentence("Oh no. Now I am a snowman."),
        "F7:0.5 -:5.5 " * 5 + "E7:2 C7:2 A6:2 E7:2 C7:4",
    ),
    Antic(
        "grumpy",
        Sentence("I never, ever laugh."),
        Sentence("Try me! Pull a silly face!"),
        Sentence("Stop! I will wet myself!"),
        "C5:4 -:6 A6:1 -:5 " + "D7:1 B6:1 -:1 " * 4 + "A6:1 F#6:1 -:1 " * 4,
    ),
    Antic(
        "motor",
        Sentence("My motor won't start."),
        Sentence("Everybody go: vroom!"),
        Sentence("Wait! Where is the brake?"),
        "A4:1 -:2 " * 5 + "-:3 C5:2 D5:2 F5:2 A5:2 C6:2 E6:4 -:3 A6:2 -:1 A6:4",
    ),
    Antic(
        "hiccups",
        Sentence("I have the hiccups."),
        Sentence("Scare me! Shout boo!"),
        Sentence("Eek! Now my tail has them."),
        "A5:1 E7:1 -:9 A5:1 E7:1 -:9 F5:3 D5:7 -:8 D6:1 G7:1",
    ),
    Antic(
        "pancake",
        Sentence("I am flat as a pancake."),
        Sentence("Puff me up!"),
        Sentence("Too much! I am flying!"),
        "C5:4 E5:4 -:4 G5:4 C6:4 -:4 E6:4 G6:4 C7:4 E7:6",
    ),
)
