"""How a journey is told: what happens, what it asks of the pieces, what is still missing, and the sun."""

from collections.abc import Iterator

from companion.dialogue.beats import Act, Beat, Moment, Priority
from companion.dialogue.instructions import FOR_CARDS, Action, Instruction, for_the_board
from companion.dialogue.view import View
from companion.game import (
    Crow,
    Flipped,
    Fruit,
    FruitFromAFriend,
    Game,
    Journey,
    Laid,
    LateOrder,
    Load,
    Loaded,
    Pecked,
    Shoo,
    Snack,
    Sneeze,
    Tile,
)
from companion.story import incidents
from companion.story.incidents import Incident
from companion.story.tunes import TUNES, Sound
from companion.words.messages import Sentence

from .journey_ending import journey_ending
from .printed import Teller

LAST_MOVES = {
    3: Sentence("The sun is low. Three more cards!"),
    2: Sentence("Two more cards!"),
    1: Sentence("The last card before sunset!"),
}
INCIDENTS: dict[type, Incident] = {
    Shoo: incidents.SHOO,
    Crow: incidents.CROW,
    Sneeze: incidents.SNEEZE,
    LateOrder: incidents.LATE_ORDER,
    FruitFromAFriend: incidents.FRIEND,
}


class JourneyTeller(Teller):
    """Tells a journey."""

    cards_to_play = Sentence("Play a fruit from the trays, a bridge card or a joker.")

    def __init__(self, view: View, journey: Journey) -> None:
        super().__init__(view)
        self.journey = self._position = journey  # a move and its happening are told one after the other

    def move(self) -> Iterator[Beat]:
        move, *happenings = self.journey.history[-len(self.match.last_positions) :]
        yield from self._tell(move)
        yield from self.cards()
        for happening in happenings:
            yield from self._tell(happening)
        if not self.journey.is_over:
            yield from self._what_is_left(before=move.undo())

    def ending(self) -> Iterator[Beat]:
        return journey_ending(self.view, self.journey)

    def table(self) -> list[Instruction]:
        basket = [Instruction(Action.CHECK_BASKET, *each) for each in self.game.basket.items()]
        trays = [Instruction(Action.CHECK_TRAY, *each) for each in self.game.trays.items()]
        return [Instruction(Action.CHECK_BRIDGE), *(each for each in basket + trays if each.count)]

    def check(self, fruit: Fruit) -> list[Instruction]:
        has_grown = self.journey.wish[fruit] > self.journey.first_position.wish[fruit]
        tray = [Instruction(Action.CHECK_TRAY, fruit, self.game.trays[fruit])] if has_grown else []
        return [*super().check(fruit), *tray]

    def count_after(self, instruction: Instruction) -> Sentence | None:
        """Return how much of a fruit is still missing, once the move has done all that it does to that fruit."""
        fruit, game = instruction.fruit, self._position
        if (
            not fruit
            or game.arrived
            or [each for each in for_the_board(game) if each.fruit == fruit][-1:] != [instruction]
        ):
            return None
        if left := game.trays[fruit]:
            return Sentence("{amount} to go!", amount=(fruit, left))
        return Sentence("{amount} left on the tray, hooray!", amount=(fruit, 0))

    def is_said_when_brief(self, instruction: Instruction) -> bool:
        if instruction.action is not Action.LOAD:
            return instruction.action not in (Action.LAY, *FOR_CARDS)
        move, effects = self._position.last_move, self._position.effects
        is_on_the_card_or_tile = (isinstance(move, Load) and not move.joker) or isinstance(effects[0], Laid)
        return not (is_on_the_card_or_tile and self.count_after(instruction))

    def explanations(self, game: Game) -> list[Sentence]:
        """Return what the first journey explains. The first crow of any journey is explained too."""
        if isinstance(game.last_move, Crow):
            return [Sentence("Quick, shoo it away with a minus card or a joker!")]
        if not self.match.guided:
            return []
        kinds = [type(effect) for effect in game.effects]
        if isinstance(game.last_move, Load) and game.last_move.joker:
            return [Sentence("A joker brings the fruit that we need most.")]
        if isinstance(game.last_move, Load):
            return [Sentence("Everybody may play every fruit that is on a tray.")]
        if _incident(game) is incidents.SNACK:
            return [Sentence("A card that does not help is a snack for me, and after two snacks I help you.")]
        if Laid(Tile.BROKEN) in game.effects:
            return [Sentence("The next bridge card will repair it.")]
        if Flipped in kinds and Loaded in kinds:
            return [Sentence("For a repair, we get the fruit that we need most.")]
        return [Sentence("A tile gives its fruit, as long as the tray has one.")] if kinds[:2] == [Laid, Loaded] else []

    def _tell(self, game: Journey) -> Iterator[Beat]:
        """Yield the beats of one move, or of one happening."""
        self._position, instructions = game, list(for_the_board(game))
        pecked = [each for each in instructions if each.action is Action.UNLOAD and Pecked() in game.effects]
        if incident := _incident(game):
            times = sum(_incident(each) is incident for each in game.history)
            yield self._riddle(game) or self._incident_beat(incident, times)
        yield from self.instruct(each for each in instructions if each not in pecked)
        yield from self.asides(game)
        if Pecked() in game.effects:
            yield self._incident_beat(incidents.PECK, sum(Pecked() in each.effects for each in game.history))
            yield from self.instruct(pecked)

    def _incident_beat(self, incident: Incident, times: int) -> Beat:
        """Return the incident's next telling, so that a journey hears each before it hears one again."""
        sentence = incident.tellings[(self.match.seed + times) % len(incident.tellings)]
        return Beat(sentence, Priority.MOVE, Moment(Act.INCIDENT, incident.picture), incident.sound, is_aside=True)

    def _riddle(self, game: Journey) -> Beat | None:
        """Return the riddle in which the customer asks for a fruit, unless it has been asked before."""
        move, market = game.last_move, self.match.market
        is_first = [each.last_move for each in game.history].count(move) == 1
        if not (isinstance(move, LateOrder) and market and market.riddles and is_first):
            return None
        sound, picture = Sound(market.tune, market.icon, 0.7), Moment(Act.INCIDENT, incidents.LATE_ORDER.picture)
        return Beat(market.riddles[list(Fruit).index(move.fruit)], Priority.MOVE, picture, sound, is_aside=True)

    def _what_is_left(self, before: Journey) -> Iterator[Beat]:
        journey = self.journey
        if journey.bridge_is_whole and not before.bridge_is_whole:
            yield Beat(Sentence("The bridge is whole, but I will not go down without all the fruit!"))
        if not any(journey.trays.values()) and any(before.trays.values()):
            yield Beat(Sentence("I have all the fruit! Now we only need the bridge."))
        if journey.daylight in LAST_MOVES and journey.daylight < before.daylight:
            yield Beat(LAST_MOVES[journey.daylight], sound=Sound(TUNES[f"daylight-{journey.daylight}"], seconds=0.4))


def _incident(game: Game) -> Incident | None:
    """Return the incident of the move that led to this position. A snack with a tile was told by its question."""
    move = game.last_move
    if isinstance(move, Snack) and isinstance(game, Journey):
        return incidents.SNACK if game.snacks else None if move.tile else incidents.SECOND_SNACK
    return INCIDENTS.get(type(move))


def teller(view: View) -> Teller:
    """Return the teller for the view's game."""
    return JourneyTeller(view, journey) if (journey := view.running_match.journey) else Teller(view)
