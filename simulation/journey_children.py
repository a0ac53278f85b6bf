"""Children who go on journeys with no adult, and do only what they are told."""

from collections.abc import Sequence
from typing import Any

from companion.game import Fruit
from companion.play.dealer import BOX, DECK

from .children import Act, ObedientChildren
from .pieces import COUNT, FRUIT, NUMBERS, Pieces, on_hearing

AMOUNT = f"(no|{COUNT[1:-1]}) {FRUIT}s?"


class JourneyPieces(Pieces):
    """The pieces of a journey, on which the trays hold the wish and the other fruit is in the box."""

    hand_size = 0
    loads_untold = False  # they know that the count after a fruit card or a tile stands for its instruction

    def finish_the_move(self) -> None:
        """Do what the first journey has taught, where it was not said again: lay the tile, discard and draw."""
        if self.turned_up:
            self._lay()
            self._step()
        hand = self.hands.get(self.mover, [])
        if self.card in hand:
            self.hands[self.mover].remove(self.card)
            self.discards.append(self.card)
            self.played.append((self.mover, self.card))
        self.card = ""
        while self.mover and len(hand) < self.hand_size:
            self._draw()

    def gather(self) -> None:
        """Collect the tiles and the cards for the next journey."""
        self.laid, self.flipped, self.discards, self.played, self.donkey = [], set(), [], [], 0
        self.mover = ""
        self._stack_the_tiles()
        self.draw_pile = self.random.sample(list(DECK), len(DECK))
        for hand in self.hands.values():
            hand.clear()

    @on_hearing(f"^deal until everybody has {COUNT}")
    def _learn_the_hand_size(self, count: str) -> None:
        self.hand_size = _number(count)

    @on_hearing("^empty the basket onto the trays")
    def _empty_the_basket(self) -> None:
        self.basket.clear()

    @on_hearing(f"^i need {AMOUNT} on the tray")
    def _fill_a_tray(self, count: str, fruit: str) -> None:
        self.trays[fruit] = _number(count)

    @on_hearing(f"^i need {COUNT} of each fruit on the trays")
    def _fill_all_trays(self, count: str) -> None:
        self.trays = dict.fromkeys(Fruit, _number(count))

    @on_hearing(f"^take an? {FRUIT} from the box")
    def _take_from_the_box(self, fruit: str) -> None:
        self.trays[fruit] += 1

    @on_hearing(f"^{AMOUNT} (?:to go|left on the tray)")
    def _count_down(self, count: str, fruit: str) -> None:
        if self.trays[fruit] == _number(count) + 1 and self.loads_untold:
            self._load(fruit)
        assert self.trays[fruit] == _number(count)


class JourneyChildren(ObedientChildren):
    """Children who choose the journey, and press the green tick twice after each one."""

    pieces: JourneyPieces

    def __init__(self, children: Sequence[str], **how: Any) -> None:
        super().__init__(children, **how)
        self.pieces = JourneyPieces(children, children, self.random)
        self.plays_badly = False  # they then play cards that do not help

    def _hear(self) -> None:
        super()._hear()
        self.pieces.loads_untold = self.view.talks_little
        if self.sees("tile") and self.view.talks_little:
            self._unheard[-1].append("Show me the new tile.")  # they know that this is what the tune asks

    def _asked_for(self, sentence: str) -> Act | None:
        if sentence.startswith(("your turn", "we made it", "the sun has set")):
            self.pieces.finish_the_move()
        if sentence.startswith("today we are going") and self.pieces.laid:
            self.pieces.gather()
        if self.sees("setup") and not self._waiting_to_sit:
            return self._choose_the_journey
        if sentence.endswith("press the green tick twice."):
            return (lambda: self._press("ok", "ok")) if sentence.startswith("to play again") else None
        if sentence.startswith(("press the green tick to go on", "the other fruit goes", "deal until", "today we")):
            return lambda: self._press("ok")
        return super()._asked_for(sentence)

    def _choose_the_journey(self) -> None:
        self.story.append(("They find the journey with the arrows, and press OK.", None))
        self.chooses("journey")

    def _play_a_card(self, child: str, refused: set[str]) -> None:
        hand = self.pieces.hands[child]
        wanted = [uid for uid in hand if self._looks_helpful(BOX[uid]) != self.plays_badly]
        card = self.random.choice(wanted or hand)
        self.pieces.hold_out(child, card)
        self._tap_a_card(child, card)

    def _looks_helpful(self, kind: str) -> bool:
        """Return whether a card helps, going by the real pieces. They do not think of the crow."""
        if kind == "bridge":
            return bool(self.pieces.stack) or "broken" in self.pieces.faces
        return kind == "joker" or self.pieces.trays.get(kind, 0) > 0

    def _tap_the_new_tile(self) -> None:
        if not self.pieces.turned_up:  # only the tune has asked for it
            self.pieces.obey("Turn up the top tile.")
        super()._tap_the_new_tile()


def _number(word: str) -> int:
    return 0 if word == "no" else NUMBERS.index(word)
