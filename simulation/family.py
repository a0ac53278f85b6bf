"""A family at the table, on a fake clock."""

import itertools
from collections.abc import Callable
from typing import Any, Self

from companion.dialogue import machine
from companion.dialogue.beats import Beat
from companion.dialogue.inputs import Hold, Input, Press, Tap, Telling, Tick
from companion.dialogue.state import Fittings, Memory
from companion.dialogue.view import Reason, View
from companion.game import (
    Bridge,
    Crow,
    FixArrive,
    FixAway,
    FixBack,
    FixBasket,
    FixTurn,
    FruitFromAFriend,
    Game,
    Holds,
    LateOrder,
    Load,
    Minus,
    Shoo,
    Snack,
    Sneeze,
    Swap,
    SwapHand,
)
from companion.game.moves import card_of
from companion.game.record import read_move
from companion.play.stickers import KINDS
from companion.telling.beats import beats, says
from companion.telling.pacing import estimate

PER_KIND = 40


def sticker(kind: str, number: int = 0) -> str:
    """Return the UID of a sticker in `BOX`, given its kind and its number within that kind."""
    return f"04A300{KINDS.index(kind):02X}{number:02X}6180"


BOX = {sticker(kind, number): kind for kind in KINDS for number in range(PER_KIND)}
STRANGER = "04112233445566"  # a sticker that the device has not been taught


class Family:
    """A family that plays on the dialogue alone, with no hardware and no thread.

    Its methods are named as in a story: `family.starts().taps(uid)`. `remembered` are the arguments of `Memory`.
    """

    def __init__(self, fittings: Fittings | None = None, seed: int = 1, **remembered: Any) -> None:
        self.fittings, self.seed, self.now = fittings or Fittings(), seed, 1000.1
        self.unused = {kind: itertools.cycle(range(PER_KIND)) for kind in KINDS}
        self.hears = False
        self.heard: list[list[str]] = []  # the sentences of each cue
        remembered.setdefault("stickers", BOX)
        self.switches_on(Memory(**remembered))

    def switches_on(self, memory: Memory) -> None:
        """Start the device with this memory."""
        self.state = machine.start(memory, self.fittings, self.seed, self.now)
        if self.hears:
            self._hear()

    def step(self, happened: Input) -> None:
        """Give one input to the dialogue."""
        cue, self.state = self.state.cue, machine.step(self.state, happened)
        if self.hears and self.state.cue is not cue:
            self._hear()

    def _hear(self) -> None:
        self.heard.append(says(self.view))
        self.state = machine.step(self.state, Telling(self.state.cue.number, self.talk_s, self.now))

    def listens(self) -> Self:
        """From now on, let speech take its time as on the device, and keep its sentences in `heard`."""
        self.hears = True
        self._hear()
        return self

    @property
    def says(self) -> list[str]:
        """The sentences that the device says about the latest cue."""
        return says(self.view)

    @property
    def beats(self) -> list[Beat]:
        """The beats of the latest cue."""
        return beats(self.view)

    @property
    def talk_s(self) -> float:
        """The estimated seconds that the beats of the latest cue take."""
        return sum(estimate(beat, self.view.settings.language) for beat in self.beats)

    @property
    def view(self) -> View:
        """The view that the device shows now."""
        return machine.view(self.state)

    @property
    def game(self) -> Game:
        """The current game. There must be one."""
        return self.state.game

    @property
    def basket(self) -> tuple[int, ...]:
        """Each player's count in the basket, in playing order."""
        return tuple(self.game.basket.values())

    @property
    def notice(self) -> Reason | None:
        """The reason for the notice on the screen, or None if there is no notice."""
        return self.view.notice.reason if self.view.notice else None

    @property
    def last_move(self) -> str:
        """The last move, as a line of a record."""
        return str(self.game.last_move)

    def waits(self, how_long: float) -> Self:
        """Let this many seconds pass, and send each tick that the dialogue asks for."""
        until = self.now + how_long
        while (due := machine.due(self.state)) <= until:
            assert due > self.now, "a tick that changes nothing would be asked for without end"
            self.now = due
            self.step(Tick(due))
        self.now = until
        return self

    def waits_for(self, holds: Callable[[View], object]) -> Self:
        """Let time pass until `holds` is true of the view."""
        while not holds(self.view):
            due = machine.due(self.state)
            assert due < self.now + 100, f"nothing more happens on {self.view.summary()}"
            self.waits(due - self.now + 0.001)
        return self

    def holds_both_arrows(self) -> Self:
        """Hold LEFT and RIGHT down together, as an adult does to get past the lock."""
        self.presses("left", "right")
        self.waits(3)
        self.step(Hold(self.now))
        return self

    def presses(self, *buttons: str) -> None:
        """Press these buttons, one after the other."""
        for button in buttons:
            self.waits(0.01)
            self.step(Press(button, self.now))

    def taps(self, *uids: str) -> None:
        """Hold these stickers on the reader, all at the same time."""
        self.waits(0.01)
        self.step(Tap(frozenset(uids), self.now))

    def shows(self, kind: str) -> str:
        """Tap a sticker of this kind that has not been used yet, and return its UID."""
        self.taps(uid := sticker(kind, next(self.unused[kind])))
        return uid

    def chooses(self, *options: str) -> None:
        """Move the cursor to each of these options in turn, and press OK on it."""
        for option in options:
            self.points_at(option).presses("ok")

    def opens_menu(self, *options: str) -> None:
        """Open the menu, then choose these options."""
        if self.view.screen == "setup":
            self.chooses("menu")
        else:
            self.presses("back" if self.view.options else "ok")
        self.chooses(*options)

    def starts(self, *players: str) -> Self:
        """Seat these players, or apple and pear if none are given, and start the game."""
        self.chooses(*players or ("apple", "pear"), "start")
        return self

    def builds(self, *tiles: str) -> None:
        """Play a bridge card for each of these tiles."""
        for tile in tiles:
            self.shows("bridge")
            self.chooses(tile)

    def undoes(self) -> None:
        """Take the last move back."""
        self.presses("back")
        self.chooses("confirm")

    def holds(self, *counts: int) -> Self:
        """Give these counts in the tie-break with the buttons alone."""
        for count in counts:
            self.chooses(str(count))
            if self.sees("holds"):
                self.chooses("confirm")
        return self

    def sees(self, screen: str, *options: str) -> bool:
        """Return whether this screen is shown, and has exactly these options if any are given."""
        return self.view.screen == screen and (not options or self.view.options == options)

    def does(self, words: str) -> Self:
        """Do one thing for each word: "+kind" taps a sticker, "!button" presses, and any other word is chosen."""
        for word in words.split():
            if word.startswith("+"):
                self.shows(word[1:])
            elif word.startswith("!"):
                self.presses(word[1:])
            else:
                self.chooses(word)
        return self

    def plays(self, line: str) -> Self:
        """Make the move that this line of a record describes, with cards and buttons."""
        match move := read_move(line, self.state.match.journey is not None):
            case FixBasket(player, count):
                self.opens_menu("fix", player, str(count))
            case FixTurn(player):
                self.opens_menu("fix", "turn", player)
            case FixAway(player) | FixBack(player):
                self.opens_menu("away", player)
            case FixArrive():
                self.opens_menu("bedtime", "confirm")
            case Holds(_, count):
                self.holds(count)
            case SwapHand():
                self.opens_menu("swap-hand", "confirm")
            case Crow() | Sneeze() | LateOrder() | FruitFromAFriend():
                raise ValueError(f"only the donkey can make {line!r} happen")
            case _:
                self.shows(str(card_of(move)))
                self._answers(move)
        assert self.state.match.last_entry.move == move, line
        return self

    def _answers(self, move: Load | Bridge | Minus | Swap | Snack | Shoo) -> None:
        """Answer the questions that the device asks after the card of this move."""
        use = {Load: "load", Bridge: "bridge", Minus: "minus", Shoo: "minus", Swap: "swap", Snack: "swap"}[type(move)]
        if self.view.screen in ("joker", "swap"):
            self.chooses(use)
        if self.sees("tile"):
            assert isinstance(move, Bridge | Snack)
            self.chooses(str(move.tile))
        if self.sees("victim"):
            assert isinstance(move, Minus)
            self.chooses(move.victim)

    def points_at(self, option: str) -> Self:
        """Move the cursor to this option."""
        assert option in self.view.options, self.view.summary()
        steps = self.view.options.index(option) - self.state.cursor
        self.presses(*["right" if steps > 0 else "left"] * abs(steps))
        return self
