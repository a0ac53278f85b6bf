"""What a view's cue tells, in terms that do not depend on its wording."""

from itertools import groupby

from companion.dialogue.beats import Moment
from companion.dialogue.instructions import Action, Instruction
from companion.telling.beats import beats
from companion.telling.instructions import wording
from companion.telling.prompts.notices import remark

COUNT = "a word about the instruction, such as the new count"
CHECK_BRIDGE = Instruction(Action.CHECK_BRIDGE)


def load(fruit, count=1):
    return Instruction(Action.LOAD, fruit, count)


def unload(fruit, count=1):
    return Instruction(Action.UNLOAD, fruit, count)


def check_basket(fruit, count):
    return Instruction(Action.CHECK_BASKET, fruit, count)


def for_the_hand(action, player, cards=1):
    return Instruction(Action(action), player, cards)


def told(view, script=None):
    """Return what is said: each instruction once, `COUNT`, or any other sentence."""
    said = [_meaning(view, beat) for beat in (beats(view) if script is None else script) if beat.sentence]
    return [each for each, _ in groupby(said)]


def _meaning(view, beat):
    instruction = beat.instruction or beat.picture
    if isinstance(instruction, Instruction) and beat.sentence in wording(view, instruction):
        return instruction
    return COUNT if beat.instruction else beat.sentence


def instructed(view):
    """Return the instructions that are said."""
    return [each for each in told(view) if isinstance(each, Instruction)]


def sentences(view):
    return [beat.sentence for beat in beats(view) if beat.sentence]


def moments(view):
    """Return the pictures that tell the story, each once."""
    return [picture for picture, _ in groupby(beat.picture for beat in beats(view)) if isinstance(picture, Moment)]


def acts(view):
    return [moment.act for moment in moments(view)]


def about_the_notice(view):
    return list(remark(view, view.notice).sentences)


def pins(view):
    """Return the numbers of the pins that are named."""
    return [sentence.pin for sentence in sentences(view) if sentence.pin]
