"""A family at the table, on a fake clock."""

import itertools

from companion.dialogue import machine
from companion.dialogue.inputs import Press, Tap, Tick
from companion.dialogue.state import Fittings
from companion.play.stickers import KINDS
from companion.store.store import Store

PER_KIND = 20


def sticker(kind, number=0):
    return f"04A300{KINDS.index(kind):02X}{number:02X}6180"


BOX = {sticker(kind, number): kind for kind in KINDS for number in range(PER_KIND)}
STRANGER = "04112233445566"


class Family:
    def __init__(self, directory, stickers=BOX, seed=1, **fittings):
        self.directory, self.fittings, self.seed, self.now = directory, Fittings(**fittings), seed, 1000.1
        self.unused = {kind: itertools.count() for kind in KINDS}
        self._start()
        self.state = self.state.remember(stickers=stickers)

    def _start(self):
        self.store = Store(self.directory)
        self.state = machine.start(self.store.load(), self.fittings, self.seed, self.now)

    def restart(self):
        assert self.store.keep(self.state.memory)
        self._start()

    def step(self, happened):
        before, self.state = self.state, machine.step(self.state, happened)
        if self.state.memory.number != before.memory.number:  # writing each move too would only slow the tests
            assert self.store.keep(before.memory)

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

    def waits(self, seconds):
        until = self.now + seconds
        while (due := machine.due(self.state)) <= until:
            assert due > self.now, "a tick that changes nothing would be asked for without end"
            self.now = due
            self.step(Tick(due))
        self.now = until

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
            assert option in self.view.options, self.view.summary()
            while self.view.selected != option:
                self.presses("right")
            self.presses("ok")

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
