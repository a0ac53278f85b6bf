"""Taps, presses, ticks, faults and restarts in any order."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from companion import screens
from companion.dialogue import machine
from companion.dialogue.inputs import Choose, Health, Hold, Press, Telling
from companion.dialogue.view import PARTS
from companion.memory.settings import Settings
from companion.play.stickers import KINDS
from tests.flows.family import STRANGER, Family, sticker

STICKERS = st.sampled_from([*(sticker(kind, n) for kind in KINDS for n in range(3)), STRANGER, "08A1B2C3"])
SEATINGS = ["", "apple pear start", "plum robot clever pear start", "plum orange pear apple start"]
RESTING = ("goodbye", "setup", "turn", "tiebreak", "winner")


class AnythingGoes(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.directory = tempfile.TemporaryDirectory()
        self.family = Family(Path(self.directory.name), can_power_off=True, big_screen="http://donkey.local:8080")

    def teardown(self):
        self.directory.cleanup()

    @initialize(seating=st.sampled_from(SEATINGS), tiles=st.sampled_from([0, 7, 9]), lock=st.booleans())
    def begin(self, seating, tiles, lock):
        self.family.chooses(*seating.split())
        if seating == SEATINGS[1]:
            self.family.builds(*["plum"] * tiles)
        self.family.state = self.family.state.remember(settings=Settings(lock=lock))

    @rule(button=st.sampled_from(["left", "right", "ok", "back"]))
    def press(self, button):
        self.family.presses(button)

    @precondition(lambda self: self.family.view.options)
    @rule(data=st.data())
    def choose(self, data):
        view = self.family.view
        self.family.step(Choose(view.screen, data.draw(st.sampled_from(view.options)), self.family.now))

    @rule(uids=st.lists(STICKERS, min_size=1, max_size=2))
    def tap(self, uids):
        self.family.taps(*uids)

    @rule(seconds=st.sampled_from([0.5, 2, 5, 130, 2000]))
    def wait(self, seconds):
        self.family.waits(seconds)

    @rule(part=st.sampled_from(PARTS), works=st.booleans())
    def fault(self, part, works):
        self.family.step(Health(part, works, self.family.now))

    @rule()
    def hold(self):
        self.family.step(Hold(self.family.now))

    @rule(seconds=st.sampled_from([0, 3, 30]))
    def tell(self, seconds):
        self.family.step(Telling(self.family.view.cue.number, seconds, self.family.now))

    @rule()
    def restart(self):
        before = self.family.state.memory
        self.family.restart()
        after = self.family.state.memory
        assert (after.match, after.stickers, after.settings) == (before.match, before.stickers, before.settings)
        assert after.wins_so_far == before.wins_so_far
        assert self.family.view.screen in RESTING

    @invariant()
    def back_leads_to_where_a_game_rests(self):
        state = self.family.state
        for _ in range(8):
            if machine.view(state).screen in RESTING:
                return
            state = machine.step(state, Press("back", self.family.now))
        raise AssertionError(f"no way out of {self.family.view.screen}")

    @invariant()
    def a_question_has_two_answers_and_cancel_comes_first(self):
        options = self.family.view.options
        assert len(set(options)) == len(options) != 1
        assert "cancel" not in options[1:]

    @invariant()
    def the_view_can_be_drawn_played_and_told(self):
        view = self.family.view
        assert screens.draw(view, 0.3).getbbox()
        assert all(seconds > 0 for _, seconds in screens.tune(view))
        assert self.family.says


TestAnythingGoes = AnythingGoes.TestCase
TestAnythingGoes.settings = settings(max_examples=120, stateful_step_count=60)
