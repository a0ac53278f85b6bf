"""A family at the table, on a fake clock."""

import itertools

from companion.dialogue import machine
from companion.dialogue.inputs import Hold, Press, Tap, Telling, Tick
from companion.dialogue.state import Capabilities, Memory
from companion.game import Bridge, FixBasket, FixTurn, Holds, Load, Minus, Swap, SwapHand
from companion.game.moves import card_of
from companion.game.record import read_move
from companion.play.stickers import KINDS
from companion.speech.events import says, seconds

PER_KIND = 40


def sticker(kind, number=0):
    return f"04A300{KINDS.index(kind):02X}{number:02X}6180"


BOX = {sticker(kind, number): kind for kind in KINDS for number in range(PER_KIND)}
STRANGER = "04112233445566"


class Family:
    """`remembered` are the arguments of `Memory`."""

    def __init__(self, capabilities=None, seed=1, **remembered):
        self.capabilities, self.seed, self.now = capabilities or Capabilities(), seed, 1000.1
        self.unused = {kind: itertools.cycle(range(PER_KIND)) for kind in KINDS}
        self.hears, self.heard = False, []
        self.switches_on(Memory(**{"stickers": BOX, **remembered}))

    def switches_on(self, memory):
        self.state = machine.start(memory, self.capabilities, self.seed, self.now)
        if self.hears:
            self._hear()

    def step(self, happened):
        cue, self.state = self.state.cue, machine.step(self.state, happened)
        if self.hears and self.state.cue is not cue:
            self._hear()

    def _hear(self):
        self.heard.append(says(self.view))
        self.state = machine.step(self.state, Telling(self.state.cue.number, seconds(self.view), self.now))

    def listens(self):
        """From now on each telling takes its time, as on the device, and its sentences are kept in `heard`."""
        self.hears = True
        self._hear()
        return self

    @property
    def says(self):
        return says(self.view)

    @property
    def view(self):
        return machine.view(self.state)

    @property
    def basket(self):
        return tuple(self.view.game.basket.values())

    @property
    def notice(self):
        return self.view.notice and self.view.notice.reason

    @property
    def last_move(self):
        return str(self.view.game.last_move)

    def waits(self, how_long):
        until = self.now + how_long
        while (due := machine.due(self.state)) <= until:
            assert due > self.now, "a tick that changes nothing would be asked for without end"
            self.now = due
            self.step(Tick(due))
        self.now = until
        return self

    def waits_for(self, holds):
        while not holds(self.view):
            due = machine.due(self.state)
            assert due < self.now + 100, f"nothing more happens on {self.view.summary()}"
            self.waits(due - self.now + 0.001)
        return self

    def holds_both_arrows(self):
        self.presses("left", "right")
        self.waits(3)
        self.step(Hold(self.now))
        return self

    def presses(self, *buttons):
        for button in buttons:
            self.waits(0.01)
            self.step(Press(button, self.now))

    def taps(self, *uids):
        self.waits(0.01)
        self.step(Tap(frozenset(uids), self.now))

    def shows(self, kind):
        """Taps a sticker that has not been used yet, and returns it."""
        self.taps(uid := sticker(kind, next(self.unused[kind])))
        return uid

    def chooses(self, *options):
        for option in options:
            self.points_at(option).presses("ok")

    def opens_menu(self, *options):
        if self.view.screen == "setup":
            self.chooses("menu")
        else:
            self.presses("back" if self.view.options else "ok")
        self.chooses(*options)

    def starts(self, *players):
        self.chooses(*players or ("apple", "pear"), "start")
        return self

    def builds(self, *tiles):
        for tile in tiles:
            self.shows("bridge")
            self.chooses(tile)

    def undoes(self):
        self.presses("back")
        self.chooses("confirm")

    def sees(self, screen, *options):
        return self.view.screen == screen and (not options or self.view.options == options)

    def does(self, words):
        """A word is an option to choose; after "+" a kind of sticker to tap, and after "!" a button to press."""
        for word in words.split():
            {"+": self.shows, "!": self.presses}.get(word[0], self.chooses)(word.lstrip("+!"))
        return self

    def plays(self, line):
        """Makes the move of a record's line."""
        match move := read_move(line):
            case FixBasket(player, count):
                self.opens_menu("fix", player, str(count))
            case FixTurn(player):
                self.opens_menu("fix", "turn", player)
            case Holds(_, count):
                self.chooses(str(count))
            case SwapHand():
                self.opens_menu("swap-hand", "confirm")
            case _:
                self.shows(card_of(move))
                self._answers(move)
        assert self.view.game.last_move == move, line
        return self

    def _answers(self, move):
        use = {Load: "load", Bridge: "bridge", Minus: "minus", Swap: "swap"}[type(move)]
        if self.view.screen in ("joker", "swap"):
            self.chooses(use)
        if self.sees("tile"):
            self.chooses(move.tile)
        if self.sees("victim"):
            self.chooses(move.victim)

    def points_at(self, option):
        assert option in self.view.options, self.view.summary()
        while self.view.selected != option:
            self.presses("right")
        return self
