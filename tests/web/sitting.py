"""Somebody at the virtual table, with no server, thread or clock."""

from companion.dialogue import machine
from companion.dialogue.inputs import Tick
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings, Memory
from companion.play.dealer import BOX, deal
from companion.web.table import clicks


class Sitting:
    """A seat is a fruit, or a robot's level and its fruit, as in "gentle pear"."""

    def __init__(self, *seats, seed=0, **settings):
        fittings = Fittings(virtual=True, can_power_off=True, big_screen="http://donkey.local")
        self.state = machine.start(Memory(BOX, Settings(**settings)), fittings, seed, 0.0)
        self.states, self.views = [self.state], [machine.view(self.state)]
        for seat in seats:
            self.choose(*(["robot", *seat.split()] if " " in seat else [seat]))
        if seats:
            self.choose("start")

    @property
    def view(self):
        return self.views[-1]

    def hands(self):
        return [[BOX[uid] for uid in hand] for hand in deal(self.view.match).hands.values()]

    def step(self, happened):
        self.state = machine.step(self.state, happened)
        self.states.append(self.state)
        self.views.append(machine.view(self.state))

    def click(self, click):
        if happened := clicks.to_input(click, self.view, self.state.now):
            self.step(happened)

    def press(self, button):
        self.click(clicks.ButtonClick(button))

    def choose(self, *options):
        for option in options:
            self.click(clicks.OptionClick(self.view.screen, option))

    def wait(self):
        self.step(Tick(machine.due(self.state)))

    def follow_the_hint(self):
        if click := clicks.hinted_click(self.view):
            self.click(click)
        else:
            self.wait()

    def wait_for(self, event):
        while self.view.cue.event is not event:
            self.wait()
        return self

    def play_until(self, holds=lambda view: view.screen == "winner"):
        for _ in range(500):
            if holds(self.view):
                return self
            self.follow_the_hint()
        raise AssertionError(f"the hints lead nowhere from {self.view.summary()}")
