"""Prompts for the guide, which shows step by step how to set the table up."""

from companion.dialogue.flows.set_up import Guide, Step
from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.game import Fruit
from companion.game.pieces import HAND_SIZES
from companion.words.messages import Caption, Sentence

from .model import THEN_THE_TICK, Hint, Prompt

PLACE_DONKEY = Sentence("Put the donkey in front of the bridge.")
HINT = Hint(Sentence("To hear it again, press an arrow."))
READY = Sentence("When you are ready to play, press the green tick.")


def prompt(view: View, shown: Guide) -> Prompt:
    """Return what the display shows and the donkey says on a step of the guide."""
    caption, lead = _step(view, shown.step)
    question = READY if shown.step is Step.STORY else THEN_THE_TICK
    return Prompt(f"guide-{shown.step}", caption, question, HINT, lead=lead)


def dealing(count: int, has_robot: bool) -> list[Sentence]:
    """Return the sentences that ask the players to deal `count` cards each."""
    deal = Sentence("Deal until everybody has {count} cards.", count=count)
    return [deal, Sentence("The robot has its own cards.")] if has_robot else [deal]


def basket_should_have(fruit: Fruit, count: int) -> Sentence:
    """Return the sentence that says how much of a fruit belongs in the basket."""
    if count == 0:  # in Danish, "no apples" needs another word order
        return Sentence("There should be {amount} in my basket.", amount=(fruit, count))
    return Sentence("I should have {amount} in my basket.", amount=(fruit, count))


def head_start(fruit: Fruit, count: int) -> list[Sentence]:
    """Return the sentences that announce a head start of `count` fruit for a player."""
    return [
        Sentence("{player} gets a head start!", player=fruit),
        basket_should_have(fruit, count),
    ]


def _step(view: View, step: Step) -> tuple[Caption, list[Sentence]]:
    has_robot = any(view.seats.values())
    match step:
        case Step.BRIDGE:
            welcome = Sentence("Let us get the game ready!")
            return Caption("Build the bridge"), [welcome, Sentence("Build the bridge in the middle of the table.")]
        case Step.TILES:
            lead = [Sentence("Find the nine bridge tiles."), Sentence("Mix them up, with the pictures down.")]
            return Caption("Mix and stack the tiles"), [*lead, Sentence("Put them in one stack.")]
        case Step.TRAYS:
            lead = [
                Sentence("Everybody, find the tray for your fruit."),
                Sentence("Put all your fruit on your tray: nine pieces."),
            ]
            if has_robot:
                lead.append(Sentence("Please fill the robot's tray too."))
            lead += [sentence for fruit, count in view.head_start.items() for sentence in head_start(fruit, count)]
            return Caption("Fill your trays"), lead
        case Step.DONKEY:
            return Caption("Place the donkey"), [PLACE_DONKEY]
        case Step.DEAL:
            lead = [Sentence("Shuffle the cards."), *dealing(HAND_SIZES[len(view.seats)], has_robot)]
            rest = [Sentence("Put the rest in a pile, with the pictures down."), Sentence("That is the draw pile.")]
            rest.append(Sentence("The cards that you play go next to it, on the discard pile."))
            return Caption("Deal the cards"), lead + rest
        case Step.STORY:
            story = [
                Sentence("I am the stubborn donkey, and I am going to the market."),
                Sentence("Your cards build my bridge and fill my basket."),
                Sentence("Whoever has the most fruit in my basket at the market is the winner!"),
            ]
            if view.card_input is not CardInput.CLICK:
                story.append(Sentence("Always show me your card first, and then do what I say."))
            return Caption("Most fruit at market wins"), story
