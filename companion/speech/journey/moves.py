"""How a move on a journey is told: what happens, what it asks of the pieces, what is still missing, and the sun."""

from collections.abc import Iterator

from companion.dialogue.orders import Action, Order, orders_for_effect
from companion.dialogue.view import View
from companion.game import (
    Arrived,
    Bridge,
    Crow,
    Effect,
    Flipped,
    Journey,
    Laid,
    Load,
    Loaded,
    Pecked,
    Shoo,
    Snack,
    Tile,
    Unloaded,
    Wished,
)
from companion.game.moves import Happening
from companion.play.character import pick
from companion.words.messages import Sentence

from ..moves import BROKEN, draw_pile_running_out
from ..orders import FOR_CARDS, spoken_orders, wording_for_this_table
from ..priority import Priority, Utterance, remarks, with_priority
from .events import pecking, telling

LAST_MOVES = {
    3: Sentence("The sun is low. Three more cards!"),
    2: Sentence("Two more cards!"),
    1: Sentence("The last card before sunset!"),
}


def journey_move(view: View, journey: Journey) -> Iterator[Utterance]:
    """Yield what is said about the last move and its happening, up to the call for the next player."""
    move, *happenings = journey.history[-len(view.running_match.last_positions) :]
    yield from _position(view, move)
    yield from with_priority(Priority.MOVE, draw_pile_running_out(view))
    yield from spoken_orders(view, view.orders, only=FOR_CARDS)
    for happening in happenings:
        yield from _position(view, happening)
    if not journey.is_over:
        yield from remarks(*_what_is_left(journey, before=move.undo()))


def asides(view: View, journey: Journey) -> list[Sentence]:
    """Return what happened in the last move, without its orders, for a page to show."""
    games = journey.history[-len(view.running_match.last_positions) :]
    sentences = [sentence for game in games for sentence in _introduction(view, game)]
    return sentences + [pecking(view.running_match, game) for game in games if Pecked() in game.effects]


def _position(view: View, game: Journey) -> Iterator[Utterance]:
    """Yield what is said about one move, or one happening."""
    yield from with_priority(Priority.MOVE, _introduction(view, game))
    player = game.last_move.player if game.last_move and not view.fittings.moves_pieces else None
    for place, effect in enumerate(game.effects):
        if isinstance(effect, Pecked):
            yield Utterance(pecking(view.running_match, game), Priority.MOVE)
        countdown = _countdown(game, effect, later=game.effects[place + 1 :])
        for order in orders_for_effect(effect, len(game.tiles)):
            if _is_spoken(view, game, order, place) or (order.action is Action.LOAD and not countdown):
                is_repeat = game.effects[place - 1 : place] == (effect,)
                for sentence in wording_for_this_table(view, order, is_repeat):
                    yield Utterance(sentence, Priority.MOVE, player)
        if effect == Laid(Tile.BROKEN):
            yield Utterance(pick(view.running_match, "broken", BROKEN))
        yield from with_priority(Priority.MOVE, countdown)
    yield from remarks(*_explanations(view, game))


def _introduction(view: View, game: Journey) -> list[Sentence]:
    move = game.last_move
    if isinstance(move, Snack) and move.tile:
        return []  # the question about the tile has told of it
    if isinstance(move, Snack | Shoo | Happening):
        return [telling(view.running_match, game, move)]
    if isinstance(move, Bridge) and Flipped() in game.effects:
        return [Sentence("{player} repairs the bridge!", player=move.player)]
    return []


def _is_spoken(view: View, game: Journey, order: Order, place: int) -> bool:
    """Return whether the children need to hear this order. They know what a fruit card and a plain tile ask."""
    if not view.memory.talks_little:
        return True
    move = game.last_move
    if order.action is Action.LOAD:
        is_on_the_card = isinstance(move, Load) and not move.joker
        is_on_the_tile = place == 1 and isinstance(game.effects[0], Laid)
        return not (is_on_the_card or is_on_the_tile)
    return order.action not in (Action.LAY, Action.STEP)


def _countdown(game: Journey, effect: Effect, later: tuple[Effect, ...]) -> list[Sentence]:
    """Return how much of a fruit is still missing, once the move has done all that it does to that fruit."""
    if not isinstance(effect, Loaded | Unloaded | Wished) or Arrived() in later:
        return []
    if any(isinstance(each, Loaded | Unloaded) and each.fruit == effect.fruit for each in later):
        return []
    if left := game.trays[effect.fruit]:
        return [Sentence("{amount} to go!", amount=(effect.fruit, left))]
    return [Sentence("{amount} left on the tray, hooray!", amount=(effect.fruit, 0))]


def _what_is_left(journey: Journey, before: Journey) -> Iterator[Sentence]:
    if journey.bridge_is_whole and not before.bridge_is_whole:
        yield Sentence("The bridge is whole, but I will not go down without all the fruit!")
    if not any(journey.trays.values()) and any(before.trays.values()):
        yield Sentence("I have all the fruit! Now we only need the bridge.")
    if journey.daylight in LAST_MOVES and journey.daylight < before.daylight:
        yield LAST_MOVES[journey.daylight]


def _explanations(view: View, game: Journey) -> list[Sentence]:
    """Return what the first journey explains when it first meets it. The first crow of any journey is explained."""
    if not view.running_match.guided and not isinstance(game.last_move, Crow):
        return []
    known = {sentence for earlier in game.history[:-1] for sentence in _explained(earlier)}
    return [sentence for sentence in _explained(game) if sentence not in known]


def _explained(game: Journey) -> Iterator[Sentence]:
    match game.last_move:
        case Load(joker=True):
            yield Sentence("A joker brings the fruit that we need most.")
        case Load():
            yield Sentence("Everybody may play every fruit that is on a tray.")
        case Snack() if game.snacks:
            yield Sentence("A card that does not help is a snack for me, and after two snacks I help you.")
        case Crow():
            yield Sentence("Quick, shoo it away with a minus card or a joker!")
        case _:
            pass
    if Laid(Tile.BROKEN) in game.effects:
        yield Sentence("The next bridge card will repair it.")
    elif Flipped() in game.effects and any(isinstance(effect, Loaded) for effect in game.effects):
        yield Sentence("For a repair, we get the fruit that we need most.")
    elif len(game.effects) > 1 and isinstance(game.effects[0], Laid) and isinstance(game.effects[1], Loaded):
        yield Sentence("A tile gives its fruit, as long as the tray has one.")
