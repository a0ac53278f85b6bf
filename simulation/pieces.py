"""The real pieces on a real table. They move only when a sentence says so, and know nothing of the device."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

from companion.game import Arrived, Effect, Flipped, Laid, Loaded, Unloaded
from companion.play.dealer import DECK, STACK

FRUIT = "(apple|pear|orange|plum)"
NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
COUNT = f"({'|'.join(NUMBERS)})"
INSTRUCTIONS: list[tuple[re.Pattern[str], Callable[..., None]]] = []

Action = TypeVar("Action", bound=Callable[..., None])


def on_hearing(pattern: str) -> Callable[[Action], Action]:
    """Make `Pieces.obey` call the decorated method for each sentence that matches, with the pattern's groups."""

    def register(action: Action) -> Action:
        INSTRUCTIONS.append((re.compile(pattern), action))
        return action

    return register


class Pieces:
    """The bridge, tiles, donkey, fruit and cards of one game, which all begin in the box.

    An instruction that cannot be carried out fails an assertion.
    """

    def __init__(self, players: Sequence[str], children: Sequence[str], random: Random) -> None:
        self.players, self.children, self.random = players, children, random
        self.bridge_is_built = self.may_reshuffle = False
        self.stack: list[str] = []  # each tile and each card is the UID of its sticker
        self.laid: list[str] = []
        self.flipped: set[str] = set()
        self.turned_up: list[str] = []  # and not yet laid
        self.donkey: int | str | None = None  # 0 in front of the bridge, then a tile's number, or "market"
        self.trays: dict[str, int] = {}
        self.basket: Counter[str] = Counter()
        self.draw_pile: list[str] = []
        self.discards: list[str] = []
        self.hands: dict[str, list[str]] = {child: [] for child in children}
        self.played: list[tuple[str, str]] = []  # each discarded card, with the child who played it
        self.mover = self.card = self.last_loaded = ""  # empty until the first move

    @property
    def faces(self) -> list[str]:
        """The side that is up on each tile of the bridge."""
        return ["repaired" if uid in self.flipped else STACK[uid].removeprefix("tile-") for uid in self.laid]

    def obey(self, sentence: str) -> None:
        """Move the pieces as this English sentence says. A sentence with no instruction changes nothing."""
        for pattern, action in INSTRUCTIONS:
            is_mine = getattr(type(self), action.__name__, None) is action  # a subclass may know more instructions
            if is_mine and (found := pattern.search(sentence.lower())):
                action(self, *found.groups())

    def hold_out(self, child: str, card: str) -> None:
        """Note which child is playing which card, since later sentences say only "your card"."""
        self.mover, self.card = child, card

    def set_up(self, hand_size: int) -> None:
        """Get everything ready for the first move, without being told."""
        self.bridge_is_built = self.may_reshuffle = True
        self._stack_the_tiles()
        self._fill_the_trays()
        self._place_the_donkey()
        self._shuffle()
        self._deal(NUMBERS[hand_size])

    def trade(self, child: str, card: str) -> None:
        """Discard this card and draw a new one, without being told."""
        self.hold_out(child, card)
        self._discard()
        self._draw()

    def take_back(self, child: str, card: str) -> None:
        """Put the child's newest card back on the draw pile, and this played card into the hand."""
        (self.discards if card in self.discards else self.draw_pile).remove(card)
        self.draw_pile.append(self.hands[child].pop())
        self.hands[child].insert(0, card)

    def follow_the_rules(self, effects: Iterable[Effect], only_the_usual: bool) -> None:
        """Move the pieces for a move without being told. The usual effects are a new tile and a loaded fruit."""
        for effect in effects:
            match effect:
                case Laid() if self.turned_up:
                    self._lay()
                    self._step()
                case Loaded(fruit) if self.trays[fruit]:
                    self._load(fruit)
                case Unloaded(fruit) if self.basket[fruit] and not only_the_usual:
                    self._unload(fruit)
                case Flipped() if not only_the_usual:
                    self._show_repaired_side()
                case Arrived() if not only_the_usual:
                    self._arrive()

    @on_hearing("^build the bridge")
    def _build_the_bridge(self) -> None:
        self.bridge_is_built = True

    @on_hearing("^put them in one stack")
    def _stack_the_tiles(self) -> None:
        self.stack = self.random.sample(list(STACK), len(STACK))

    @on_hearing("^put all your fruit on your tray")
    def _fill_the_trays(self) -> None:
        self.trays |= dict.fromkeys(self.children, 9)

    @on_hearing("fill the robot's tray")
    def _fill_the_robots_tray(self) -> None:
        self.trays |= {player: 9 for player in self.players if player not in self.children}

    @on_hearing(f"^(?:i should have|there should be) (no|{COUNT[1:-1]}) {FRUIT}s? in my basket")
    def count_out(self, count: str, fruit: str) -> None:
        """Put in or take out this fruit until the basket has so many. `count` is a word."""
        wanted = 0 if count == "no" else NUMBERS.index(count)
        self.trays[fruit] -= wanted - self.basket[fruit]
        self.basket[fruit] = wanted

    @on_hearing("^put the donkey in front")
    def _place_the_donkey(self) -> None:
        assert self.bridge_is_built
        self.donkey = 0

    @on_hearing("^shuffle the cards")
    def _shuffle(self) -> None:
        self.draw_pile = self.random.sample(list(DECK), len(DECK))

    @on_hearing(f"^deal until everybody has {COUNT}")
    def _deal(self, count: str) -> None:
        for hand in self.hands.values():
            hand += [self.draw_pile.pop() for _ in range(NUMBERS.index(count) - len(hand))]

    @on_hearing("turn up the top tile")
    def _turn_up(self) -> None:
        assert self.stack
        self.turned_up.append(self.stack.pop())

    @on_hearing("^the tile stays on top of the stack|^the other tiles belong on the stack")
    def _leave_the_tile(self) -> None:
        while self.turned_up:
            self.stack.append(self.turned_up.pop())

    @on_hearing("^lay the .* tile")
    def _lay(self) -> None:
        assert self.turned_up
        self.laid.append(self.turned_up.pop(0))

    @on_hearing(f"^there should be {COUNT} tiles?(?:, with the donkey on| on the bridge)")
    def _keep_tiles(self, count: str) -> None:
        while self.turned_up and len(self.laid) < NUMBERS.index(count):
            self._lay()
        while len(self.laid) > NUMBERS.index(count):
            self.flipped.discard(self.laid[-1])
            self.turned_up.insert(0, self.laid.pop())
        self.donkey = len(self.laid)

    @on_hearing("^all the tiles should be on the stack")
    def _keep_no_tile(self) -> None:
        self._keep_tiles("zero")
        self._leave_the_tile()

    @on_hearing("^flip the broken tile")
    def _repair(self) -> None:
        assert "broken" in self.faces
        self._show_repaired_side()

    @on_hearing("^the broken tile lies with its repaired side up")
    def _show_repaired_side(self) -> None:
        self.flipped |= {uid for uid in self.laid if STACK[uid] == "tile-broken"}

    @on_hearing("^the last tile shows its broken side")
    def _break_again(self) -> None:
        self.flipped.clear()

    @on_hearing("^move the donkey onto it")
    def _step(self) -> None:
        assert self.donkey is not None
        self.donkey = len(self.laid)

    @on_hearing("^walk the donkey to the market|^the donkey should be at the market")
    def _arrive(self) -> None:
        self.donkey = "market"

    @on_hearing(f"^put an? {FRUIT} in the basket")
    def _load(self, fruit: str) -> None:
        assert self.trays[fruit]
        self.trays[fruit] -= 1
        self.basket[fruit] += 1
        self.last_loaded = fruit

    @on_hearing(f"^put {COUNT} {FRUIT}s in the basket")
    def _load_several(self, count: str, fruit: str) -> None:
        for _ in range(NUMBERS.index(count)):
            self._load(fruit)

    @on_hearing(f"^put {COUNT} {FRUIT}s back on the tray")
    def _unload_several(self, count: str, fruit: str) -> None:
        for _ in range(NUMBERS.index(count)):
            self._unload(fruit)

    @on_hearing(f"^put an? {FRUIT} back on its tray")
    def _unload(self, fruit: str) -> None:
        assert self.basket[fruit]
        self.trays[fruit] += 1
        self.basket[fruit] -= 1

    @on_hearing("put your card on the discard pile")
    def _discard(self) -> None:
        self.hands[self.mover].remove(self.card)
        self.discards.append(self.card)
        self.played.append((self.mover, self.card))

    @on_hearing("^put all your cards on the discard pile")
    def _discard_the_hand(self) -> None:
        self.discards += self.hands[self.mover]
        self.hands[self.mover].clear()

    @on_hearing("^draw a card")
    def _draw(self) -> None:
        if not self.draw_pile:
            assert self.may_reshuffle, "nobody has said what to do with an empty pile"
            self.draw_pile, self.discards = self.random.sample(self.discards, len(self.discards)), []
        self.hands[self.mover].append(self.draw_pile.pop())

    @on_hearing(f"^draw {COUNT} new cards")
    def _draw_a_hand(self, count: str) -> None:
        for _ in range(NUMBERS.index(count)):
            self._draw()

    @on_hearing("^when the draw pile is empty, shuffle")
    def _learn_to_reshuffle(self) -> None:
        self.may_reshuffle = True

    @on_hearing(f"^{FRUIT}, the card that you played belongs in your hand")
    def _take_the_card_back(self, child: str) -> None:
        player, card = self.played.pop()
        assert player == child
        self.discards.remove(card)
        self.hands[child].insert(0, card)

    @on_hearing(f"^if you have more than {COUNT}, put the new ones back")
    def _put_new_cards_back(self, count: str) -> None:
        for hand in self.hands.values():
            while len(hand) > NUMBERS.index(count):
                self.draw_pile.append(hand.pop())
