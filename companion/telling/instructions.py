"""The instructions for the pieces, as sentences and beats. Each has one wording, which a child learns like a rhyme."""

from collections.abc import Iterable
from dataclasses import replace

from companion.dialogue.beats import Beat, Priority
from companion.dialogue.cues import Correction, Event
from companion.dialogue.instructions import FOR_CARDS, FOR_FRUIT, Action, Instruction
from companion.dialogue.view import View
from companion.game import Fruit, Game, Tile
from companion.game.pieces import BRIDGE_LENGTH
from companion.words.messages import Sentence

from .prompts.guide import PLACE_DONKEY, basket_should_have, dealing, head_start
from .prompts.market import STACK_THE_TILES, tray_should_have


def remarks(*sentences: Sentence, priority: Priority = Priority.REMARK) -> list[Beat]:
    """Return a beat for each sentence. By default, any new event cuts it off."""
    return [Beat(sentence, priority) for sentence in sentences]


def say(view: View, instruction: Instruction, priority: Priority = Priority.MOVE) -> list[Beat]:
    """Return the beats that say an instruction and show its picture."""
    sentences = wording(view, instruction)
    if instruction.action in FOR_FRUIT and is_surprise(view):
        if view.correction is Correction.FORGOTTEN:
            sentences.insert(0, Sentence("If you have not done it yet:"))
        else:
            priority = Priority.SECRET
    beat = Beat(None, priority, picture=instruction, instruction=instruction)
    addressee = _addressee(view, instruction)
    return [
        replace(beat, sentence=each, addressee=None if each.player or each.amount else addressee) for each in sentences
    ]


def show(view: View, instruction: Instruction) -> list[Beat]:
    """Return a beat that only shows an instruction, if the children need that. With a voice, they know about cards."""
    is_known = instruction.action is Action.DISCARD or (instruction.action is Action.DRAW and view.has_voice)
    return [] if is_known or not wording(view, instruction) else [Beat(picture=instruction)]


def say_again(view: View, instructions: Iterable[Instruction]) -> list[Beat]:
    """Return remarks on how the table should be. They give no secret count away."""
    if view.fittings.moves_pieces:
        return []
    told = [each for each in instructions if each.action is not Action.CHECK_BASKET or not view.counts_hidden]
    return [Beat(sentence, picture=each) for each in told for sentence in wording(view, each)]


def is_surprise(view: View) -> bool:
    """Return whether this game's counts are not to be said before the finale."""
    return view.settings.surprise and not view.running_match.journey


def _addressee(view: View, instruction: Instruction) -> Fruit | None:
    match = view.running_match
    if instruction.action in FOR_CARDS:
        return instruction.fruit
    if view.correction or view.fittings.moves_pieces or not match.moves or match.by_robot(match.last_entry.move):
        return None
    return match.last_entry.move.player


def wording(view: View, instruction: Instruction) -> list[Sentence]:
    """Return the sentences that give an instruction, or on the virtual table say what the donkey does."""
    return _done_by_the_donkey(instruction) if view.fittings.moves_pieces else _at_a_real_table(view, instruction)


def _at_a_real_table(view: View, instruction: Instruction) -> list[Sentence]:
    fruit, count, game = instruction.fruit, instruction.count, view.running_match.game
    match instruction.action:
        case Action.FLIP:
            return [Sentence("Flip the broken tile over.")]
        case Action.LAY:
            return [_laying(count), Sentence("Move the donkey onto it.")]
        case Action.TO_MARKET:
            return [Sentence("Walk the donkey to the market.")]
        case Action.LOAD if fruit and count > 1:
            return [Sentence("Put {amount} in the basket.", amount=(fruit, count))]
        case Action.LOAD:
            return [Sentence("Put {fruit} in the basket.", fruit=fruit)]
        case Action.UNLOAD if fruit and count > 1:
            return [Sentence("Put {amount} back on the tray.", amount=(fruit, count))]
        case Action.UNLOAD:
            return [Sentence("Put {fruit} back on its tray.", fruit=fruit)]
        case Action.ADD_TO_TRAY:
            return [Sentence("Take {fruit} from the box, and put it on its tray.", fruit=fruit)]
        case Action.CHECK_TRAY:
            return [tray_should_have(Fruit(str(fruit)), count)]
        case Action.DISCARD if count > 1:
            return [Sentence("Put all your cards on the discard pile, {player}.", player=fruit)]
        case Action.DISCARD:
            return [Sentence("Put your card on the discard pile, {player}.", player=fruit)]
        case Action.DRAW:
            return [Sentence("Draw {count} new cards.", count=count) if count > 1 else Sentence("Draw a card.")]
        case Action.CHECK_BRIDGE:
            return _bridge_should_be(view, game)
        case Action.CHECK_BASKET:
            return [basket_should_have(Fruit(str(fruit)), count)]
        case Action.CHECK_HAND:
            return [Sentence("{player}, you should have {count} cards now.", player=fruit, count=count)]
        case Action.TAKE_BACK:
            return _take_back(view, instruction)
        case Action.FILL_TRAYS:
            return [Sentence("Fill all the trays: nine on each.")]
        case Action.STACK_TILES:
            return [STACK_THE_TILES]
        case Action.PLACE_DONKEY:
            return [PLACE_DONKEY]
        case Action.DEAL:
            shuffle = [] if view.talks_little else [Sentence("Shuffle all the cards together.")]
            return [*shuffle, *dealing(count, bool(view.running_match.robots) and not view.talks_little)]
        case Action.HEAD_START:
            return head_start(Fruit(str(fruit)), count)


def _laying(place: int) -> Sentence:
    if place == 1:
        return Sentence("Lay the first tile just before the bridge.")
    return (
        Sentence("Lay the last tile just after the bridge.")
        if place == BRIDGE_LENGTH
        else Sentence("Lay the new tile.")
    )


def _bridge_should_be(view: View, game: Game) -> list[Sentence]:
    laid = len(game.tiles)
    if game.arrived:
        sentences = [Sentence("The donkey should be at the market.")]
        if laid > 1:
            sentences.insert(0, Sentence("There should be {count} tiles on the bridge.", count=laid))
    elif laid > 1:
        sentences = [Sentence("There should be {count} tiles, with the donkey on the last.", count=laid)]
    elif laid:
        sentences = [Sentence("There should be one tile, with the donkey on it.")]
    else:
        return [Sentence("All the tiles should be on the stack, and the donkey in front of the bridge.")]
    if Tile.REPAIRED in game.tiles:
        sentences.append(Sentence("The broken tile lies with its repaired side up."))
    if game.stuck:
        sentences.append(Sentence("The last tile shows its broken side."))
    may_have_too_many = view.correction or view.last_change is not Event.MOVED
    if may_have_too_many and laid < BRIDGE_LENGTH and not game.arrived:
        sentences.append(Sentence("The other tiles belong on the stack."))
    return sentences


def _take_back(view: View, instruction: Instruction) -> list[Sentence]:
    sentences = [Sentence("{player}, the card that you played belongs in your hand again.", player=instruction.fruit)]
    if instruction.count > 1:
        sentences = [
            Sentence("{player}, the cards that you played belong in your hand again.", player=instruction.fruit)
        ]
    if instruction == [each for each in view.instructions if each.action is Action.TAKE_BACK][-1]:
        hand_size = view.running_match.game.hand_size
        sentences.append(Sentence("If you have more than {count}, put the new ones back.", count=hand_size))
    return sentences


def _done_by_the_donkey(instruction: Instruction) -> list[Sentence]:
    amount = (instruction.fruit, instruction.count) if instruction.fruit else None
    sentences = {
        Action.FLIP: Sentence("The bridge is repaired."),
        Action.LAY: Sentence("I take a step."),
        Action.LOAD: Sentence("I put {amount} in the basket.", amount=amount),
        Action.UNLOAD: Sentence("I put {amount} back on the tray.", amount=amount),
        Action.CHECK_BASKET: Sentence("Now I have {amount} in my basket.", amount=amount),
        Action.HEAD_START: Sentence("{player} gets a head start!", player=instruction.fruit),
    }
    return [sentences[instruction.action]] if instruction.action in sentences else []
