"""Children with no adult. They do exactly what they hear, twice if told twice, and nothing else."""

import re
from collections import deque
from random import Random

from companion.memory.settings import Settings
from companion.play.dealer import BOX
from companion.speech.events import says

from .family import Family
from .pieces import FRUIT, Pieces
from .scenes import in_language

CALLED = re.compile(f"^(?:go ahead, |it is |now it is you, ){FRUIT}|^{FRUIT}, you are next")
COUNTING = re.compile(f"^{FRUIT}, how many cards with your fruit")


class Children(Family):
    """They understand English. `story` has what they did, and what was said in the device's language."""

    def __init__(self, children, robot=None, seed=1, language="en", **settings):
        self.story, self._unheard, self._next_act = [], deque(), None
        super().__init__(seed=seed, stickers=BOX, settings=Settings(language=language, **settings))
        self.random = Random(seed)
        self.pieces = Pieces([*children, *[robot] * bool(robot)], children, self.random)
        self._waiting_to_sit, self._robot, self._refused = list(children), robot, set()
        self.listens()

    def _hear(self):
        super()._hear()
        self.story.append((None, self.says))
        self._unheard.append(says(in_language(self.view, "en")))

    def play_until(self, holds):
        """Stops when all has been heard and done, but for the next card or press."""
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

    def _asked_for(self, sentence):
        """What the sentence tells somebody to do at the device."""
        if found := CALLED.search(sentence):
            return lambda: self._play_a_card(found[1] or found[2], set())
        if found := COUNTING.search(sentence):
            self._counter = found[1]
        if sentence.startswith("if none of your cards") and self._refused >= set(self.pieces.hands[self.pieces.mover]):
            return lambda: self._press("right")
        acts = {
            "show me a card with your fruit|who is next": self._take_a_seat,
            "try another card": lambda: self._play_a_card(self.pieces.mover, self._refused),
            "hold the new tile on the reader": lambda: self._holds(None, self.pieces.turned_up),
            "what will your joker do|whose fruit goes back": self._choose_anything,
            "press the right arrow and then the tick": lambda: self._press("right", "ok"),
            "^to .* press the right arrow\\.": lambda: self._press("right"),
            "^(?:if everybody|when you|to swap|to take the move).*, press the tick": self._finish_and_press,
        }
        return next((act for pattern, act in acts.items() if re.search(pattern, sentence)), None)

    def _take_a_seat(self):
        if self._waiting_to_sit:
            child = self._waiting_to_sit.pop(0)
            self._holds(child, next(uid for uid in BOX if BOX[uid] == child))
        else:
            self.story.append(("They choose a gentle robot and its fruit.", None))
            self.chooses("robot", "gentle", self._robot)

    def _play_a_card(self, child, refused):
        """Most often one that looks useful."""
        hand = [uid for uid in self.pieces.hands[child] if uid not in refused]
        useful = [uid for uid in hand if BOX[uid] in (child, "bridge", "joker", "minus")]
        card = self.random.choice(useful if useful and self.random.random() < 0.85 else hand)
        self._refused = {*refused, card}
        self.pieces.hold_out(child, card)
        self._holds(child, card)

    def _choose_anything(self):
        self._press(*["right"] * self.random.randrange(len(self.view.options)), "ok")

    def _finish_and_press(self):
        if self._waiting_to_sit:
            self._take_a_seat()
            return
        if self.sees("tiebreak"):
            hand = self.pieces.hands[self._counter]
            for card in [uid for uid in hand if BOX[uid] == self._counter] or hand[: self.view.locked]:
                self._holds(self._counter, card)
        self._press("ok")

    def _holds(self, child, uid):
        what = f"the {BOX[uid].removeprefix('tile-')} tile" if not child else f"the {BOX[uid]} card"
        self.story.append((f"{child.title() if child else 'Somebody'} taps {what}.", None))
        self.taps(uid)

    def _press(self, *buttons):
        for button in buttons:
            self.story.append((f"Somebody presses {button.upper()}.", None))
            self.presses(button)
