"""Children who play with no adult. They do exactly what they hear, twice if told twice, and nothing else."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Self

from companion.dialogue.settings import Settings
from companion.dialogue.view import View
from companion.play.dealer import BOX
from companion.telling.beats import says

from .family import Family
from .pieces import FRUIT, Pieces
from .scenes import in_language

CALLED = re.compile(f"^your turn, {FRUIT}")
COUNTING = re.compile(f"^{FRUIT}, how many cards with your fruit")

Act = Callable[[], None]  # something that a child does at the device


class ObedientChildren(Family):
    """Children who understand English and obey each sentence that the device says.

    `story` keeps what they did, and what was said in the device's own language.
    """

    def __init__(
        self, children: Sequence[str], robot: str | None = None, seed: int = 1, language: str = "en", **settings: Any
    ) -> None:
        self.story: list[tuple[str, None] | tuple[None, list[str]]] = []  # each is an act, or what was said
        self._unheard: deque[list[str]] = deque()
        self._next_act: Act | None = None
        super().__init__(seed=seed, stickers=BOX, settings=Settings(language=language, **settings))
        self.random = Random(seed)
        players = [*children, robot] if robot else children
        self.pieces = Pieces(players, children, self.random)
        self._waiting_to_sit, self._robot = list(children), robot
        self._refused: set[str] = set()  # the cards that were tried in this turn
        self.listens()

    def _hear(self) -> None:
        super()._hear()
        self.story.append((None, self.says))
        self._unheard.append(says(in_language(self.view, "en")))

    def play_until(self, holds: Callable[[View], object]) -> Self:
        """Play until `holds` is true of the view.

        By then the children have heard everything and moved the pieces, but not yet made their next tap or press.
        """
        for _ in range(1000):
            while self._unheard:
                self._next_act = None
                for sentence in self._unheard.popleft():
                    self.pieces.obey(sentence)
                    self._next_act = self._asked_for(sentence.lower()) or self._next_act
            if holds(self.view):
                return self
            self.waits(max(self.state.quiet_at - self.now, 0))
            act, self._next_act = self._next_act, None
            if act:
                act()
            else:
                self.waits_for(lambda view: self._unheard)
        raise AssertionError(f"the children go round in circles: {self.story[-8:]}")

    def _asked_for(self, sentence: str) -> Act | None:
        """Return what the sentence tells somebody to do at the device, if anything."""
        if found := CALLED.search(sentence):
            child = found[1]
            return lambda: self._play_a_card(child, set())
        if found := COUNTING.search(sentence):
            self._counter = found[1]
        if sentence.startswith("if none of your cards") and self._refused >= set(self.pieces.hands[self.pieces.mover]):
            return lambda: self._press("right")
        acts: dict[str, Act] = {
            "show me a card with your fruit|who is next": self._take_a_seat,
            "try another\\.": lambda: self._play_a_card(self.pieces.mover, self._refused),
            "show me the new tile": self._tap_the_new_tile,
            "what will your joker do|your joker,|whose fruit goes back": self._choose_anything,
            "whose card is that": lambda: self._press("left", "ok"),
            "^if that is right, press the yellow": lambda: self._press("right"),
            "^if that is right, press the green": lambda: self._press("ok"),
            "^(?:\\w+, )?to .* press the yellow right arrow\\.": lambda: self._press("right"),
            "^(?:if everybody|when you|to swap|to take the move).*, press the green tick": self._finish_and_press,
        }
        return next((act for pattern, act in acts.items() if re.search(pattern, sentence)), None)

    def _take_a_seat(self) -> None:
        if self._waiting_to_sit:
            child = self._waiting_to_sit.pop(0)
            self._tap_a_card(child, next(uid for uid in BOX if BOX[uid] == child))
        else:
            assert self._robot, "the device asks for one more player than there are"
            self.story.append(("They choose a gentle robot and its fruit.", None))
            self.chooses("robot", "gentle", self._robot)

    def _play_a_card(self, child: str, refused: set[str]) -> None:
        """Tap a card that has not been refused, most often one that looks useful."""
        hand = [uid for uid in self.pieces.hands[child] if uid not in refused]
        useful = [uid for uid in hand if BOX[uid] in (child, "bridge", "joker", "minus")]
        card = self.random.choice(useful if useful and self.random.random() < 0.85 else hand)
        self._refused = {*refused, card}
        self.pieces.hold_out(child, card)
        self._tap_a_card(child, card)

    def _choose_anything(self) -> None:
        self._press(*["right"] * self.random.randrange(len(self.view.options)), "ok")

    def _finish_and_press(self) -> None:
        if self._waiting_to_sit:
            self._take_a_seat()
            return
        if self.sees("tiebreak"):
            hand = self.pieces.hands[self._counter]
            cards = [uid for uid in hand if BOX[uid] == self._counter]
            if not cards and self.view.locked:
                cards = hand[:1]  # with the lock on, the device wants to see some card
            for card in cards:
                self._tap_a_card(self._counter, card)
        self._press("ok")

    def _tap_a_card(self, child: str, uid: str) -> None:
        self.story.append((f"{child.title()} taps the {BOX[uid]} card.", None))
        self.taps(uid)

    def _tap_the_new_tile(self) -> None:
        assert len(self.pieces.turned_up) == 1, "the donkey must have said once to turn up a tile"
        (uid,) = self.pieces.turned_up
        self.story.append((f"Somebody taps the {BOX[uid].removeprefix('tile-')} tile.", None))
        self.taps(uid)

    def _press(self, *buttons: str) -> None:
        for button in buttons:
            self.story.append((f"Somebody presses {button.upper()}.", None))
            self.presses(button)
