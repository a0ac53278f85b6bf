"""Teams of children that go on whole journeys with shuffled cards and tiles, to measure how often they win."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from companion.dialogue.state.results import Progress, result_of
from companion.game import Bridge, Card, Fruit, Journey, Load, Move, Shoo, Snack, Tile
from companion.play.dealer import ASSUMED_CARDS, ASSUMED_TILES
from companion.play.match import Entry, Match
from companion.play.stickers import TILES

# A strategy returns a card of the hand, and the card that it stands for if it is a joker.
Strategy = Callable[[Journey, Sequence[Card], Random], tuple[Card, Card]]


def helpful_kinds(journey: Journey) -> list[Card]:
    """Return what a joker could stand for, the most urgent first: the crow, the bridge, then the fullest tray."""
    return [card for card in (Card.MINUS, Card.BRIDGE, Card(journey.bonus_fruit)) if journey.can_play(card)]


def any_card(journey: Journey, hand: Sequence[Card], random: Random) -> tuple[Card, Card]:
    """Play any card, and a joker as anything that helps."""
    return random.choice(hand), random.choice(helpful_kinds(journey))


def helpful_card(journey: Journey, hand: Sequence[Card], random: Random) -> tuple[Card, Card]:
    """Play any card that helps, if there is one."""
    return any_card(journey, [card for card in hand if journey.can_play(card)] or hand, random)


def mostly_helpful(journey: Journey, hand: Sequence[Card], random: Random) -> tuple[Card, Card]:
    """Play a card that helps three times in four, and else any card."""
    return (helpful_card if random.random() < 0.75 else any_card)(journey, hand, random)


def talking_it_over(journey: Journey, hand: Sequence[Card], random: Random) -> tuple[Card, Card]:
    """Shoo the crow, else build, else load from the fullest tray. Play a joker last, and keep a -1."""
    fruits = [Card(fruit) for fruit in sorted(Fruit, key=lambda fruit: -journey.trays[fruit])]
    helpful = [
        card for card in (Card.MINUS, Card.BRIDGE, *fruits, Card.JOKER) if card in hand and journey.can_play(card)
    ]
    return helpful[0] if helpful else min(hand, key=lambda card: card is Card.MINUS), helpful_kinds(journey)[0]


@dataclass(frozen=True)
class Team:
    """Some children who all play alike, and the mix of cards and tiles in their box."""

    strategy: Strategy
    size: int = 2
    cards: Mapping[str, int] = field(default_factory=lambda: ASSUMED_CARDS)
    tiles: Mapping[str, int] = field(default_factory=lambda: ASSUMED_TILES)

    def travel_to_the_party(self, random: Random, round: int = 1) -> list[Journey]:
        """Go on journeys until all ten markets of this round are won, and return those of the round at their ends."""
        progress, journeys = Progress(), []
        while progress.next_round <= round:
            market, this_round = progress.next_market, progress.next_round
            journey = market.set_out(list(Fruit)[: self.size], progress.extra_daylight, this_round)
            match = self._play(Match(journey, random.getrandbits(48), market=market, round=this_round), random)
            assert match.journey
            journeys += [match.journey] if this_round == round else []
            progress = progress.after(result_of(match))
        return journeys

    def _play(self, match: Match, random: Random) -> Match:
        deck = [Card(kind) for kind, count in self.cards.items() for _ in range(count)]
        stack = [TILES[kind] for kind, count in self.tiles.items() for _ in range(count)]
        random.shuffle(deck)
        random.shuffle(stack)
        discards: list[Card] = []
        hands = {player: [deck.pop() for _ in range(match.game.hand_size)] for player in match.game.players}
        while (journey := match.journey) and (player := journey.turn):
            card, stands_for = self.strategy(journey, hands[player], random)
            top_tile = stack[len(journey.tiles)] if journey.lays_tile() else None
            match = match.play(Entry(_move(journey, player, card, stands_for, top_tile)))
            hands[player].remove(card)
            discards.append(card)
            if not deck:
                deck, discards = random.sample(discards, len(discards)), []
            hands[player].append(deck.pop())
        return match


def _move(journey: Journey, player: Fruit, card: Card, stands_for: Card, top_tile: Tile | None) -> Move:
    if not journey.can_play(card):
        return Snack(player, card, top_tile if journey.snacks else None)
    joker = card is Card.JOKER
    kind = stands_for if joker else card
    if kind.fruit:
        return Load(player, kind.fruit, joker)
    return Bridge(player, top_tile, joker) if kind is Card.BRIDGE else Shoo(player, joker)
