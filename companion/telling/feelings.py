"""What the donkey and the gentle robot feel about a move. Unlike an instruction, each feeling has many wordings."""

from companion.dialogue.view import View
from companion.game import Fruit, Load, Minus, Swap, SwapHand
from companion.play.character import Mood, caught_up, pick
from companion.play.match import Level
from companion.words.messages import Sentence

GROANS = (
    Sentence("So heavy!"),
    Sentence("My poor back!"),
    Sentence("What a load!"),
    Sentence("Wobbly knees!"),
    Sentence("Huff and puff!"),
    Sentence("Is it stones?"),
    Sentence("Smells yummy!"),
    Sentence("That tickles!"),
    Sentence("May I taste?"),
    Sentence("I am so strong!"),
)
SULKS = (
    Sentence("Not again!"),
    Sentence("That is not fair!"),
    Sentence("Now I am cross!"),
    Sentence("Silly old bridge!"),
    Sentence("Oh, carrots!"),
)
ROBOT_SWAPPED = (
    Sentence("The robot says: beep, wrong card!"),
    Sentence("The robot says: oops, a screw fell out!"),
    Sentence("The robot says: swip, swap, beep!"),
)
ROBOT_LOADED = (
    Sentence("The robot says: beep boop, yum!"),
    Sentence("The robot says: I like playing with you!"),
)
ROBOT_TOOK = Sentence("The robot says: sorry, I had to!")
ROBOT_LOST = Sentence("The robot says: beep, that tickles!"), Sentence("The robot says: well played!")
LOADS_PER_SAYING = 3


def joke(view: View) -> list[Sentence]:
    """Return what the donkey says about its mood, if it has one."""
    match = view.running_match
    match view.mood:
        case Mood.GROANING:
            return [pick(match, "joke", GROANS)]
        case Mood.SULKING:
            return [pick(match, "joke", SULKS)]
        case Mood.CHEERING:
            return [pick(match, "joke", _cheers(caught_up(match)))]
        case Mood.DOZING | None:
            return []


def kind_words(view: View) -> list[Sentence]:
    """Return a word of comfort for a child who has lost a fruit, or else what the gentle robot has to say."""
    match = view.running_match
    move = match.last_entry.move
    by_gentle_robot = match.by_robot(move) and match.seats[Fruit(str(move.player))] is Level.GENTLE
    match move:
        case Minus(victim=victim) if victim not in match.robots:
            return [ROBOT_TOOK if by_gentle_robot else pick(match, "comfort", _comforts(victim))]
        case Minus(victim=victim) if match.robots[victim] is Level.GENTLE and not match.by_robot(move):
            return [pick(match, "robot", ROBOT_LOST)]
        case Swap() | SwapHand() if by_gentle_robot and not view.talks_little:
            return [pick(match, "robot", ROBOT_SWAPPED)]
        case Load() if by_gentle_robot and not view.mood and pick(match, "speaks", range(LOADS_PER_SAYING)) == 0:
            return [pick(match, "robot", ROBOT_LOADED)]
    return []


def _cheers(hero: Fruit | None) -> list[Sentence]:
    return [
        Sentence("Go, {player}!", player=hero),
        Sentence("What a race!"),
        Sentence("What a comeback!"),
        Sentence("How exciting!"),
        Sentence("Yippee!"),
    ]


def _comforts(child: Fruit) -> list[Sentence]:
    return [
        Sentence("Chin up, {player}!", player=child),
        Sentence("Donkey hug, {player}!", player=child),
        Sentence("Oh, bad luck, {player}.", player=child),
        Sentence("Pat my nose, {player}.", player=child),
        Sentence("It had a worm anyway!"),
        Sentence("There is more fruit!"),
    ]
