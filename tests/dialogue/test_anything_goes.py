"""Taps, presses, ticks, faults and restarts in any order, on each kind of device."""

import tempfile
from dataclasses import replace
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from companion import screens
from companion.dialogue import machine
from companion.dialogue.flows.card_play import TURN_UP, CardQuestion
from companion.dialogue.inputs import (
    Address,
    Choose,
    Health,
    Hold,
    Press,
    ReadResult,
    Reception,
    StuckButtons,
    Telling,
    Tick,
    WeakPower,
)
from companion.dialogue.settings import FirstStartStep, Settings
from companion.dialogue.view import PARTS
from companion.play import dealer
from companion.play.stickers import KINDS
from companion.web.table import clicks
from simulation.names import FREJA, KNOWN
from simulation.standalone import DEFAULT_INFO
from tests.flows.family import STRANGER, Family, sticker
from tests.sampling import sample_size

SMALL_BOX = {sticker(kind, number): kind for kind in KINDS for number in range(9)}  # a restart reads each sticker
STICKERS = st.sampled_from([*(sticker(kind, n) for kind in KINDS for n in range(3)), STRANGER, "08A1B2C3", FREJA.card])
TWO_CHILDREN = "apple pear start"
WITH_A_ROBOT = "plum robot clever pear start", "plum apple robot gentle pear start"
SEATINGS = st.sampled_from(["", TWO_CHILDREN, *WITH_A_ROBOT, "plum pear apple start", "plum orange pear apple start"])
RESTING = ("goodbye", "setup", "guide", "market", "turn", "tiebreak", "winner")
URL = "http://donkey.local:8080"


class AnyDevice(RuleBasedStateMachine):
    """What can happen to each kind of device, and what must hold on each."""

    most_steps_home = 8

    def __init__(self):
        super().__init__()
        self.directory = tempfile.TemporaryDirectory()

    def teardown(self):
        self.directory.cleanup()

    def switch_on(self, stickers, stored, **fittings):
        self.family = Family(Path(self.directory.name), stickers, **fittings)
        self.family.switches_on(replace(self.family.state.memory, settings=stored, children=KNOWN))

    def set_lock(self, lock):
        self.family.state = self.family.state.remember(settings=replace(self.family.state.memory.settings, lock=lock))

    def check_screen_after_a_restart(self):
        assert self.family.view.screen in RESTING

    def is_home(self, view):
        return view.screen in RESTING

    @rule(button=st.sampled_from(["left", "right", "ok", "back"]))
    def press(self, button):
        self.family.presses(button)

    @precondition(lambda self: self.family.view.options)
    @rule(data=st.data())
    def choose(self, data):
        view = self.family.view
        self.family.step(Choose(view.screen, data.draw(st.sampled_from(view.options)), self.family.now))

    @rule(seconds=st.sampled_from([0.5, 2, 5, 130, 2000]))
    def wait(self, seconds):
        self.family.waits(seconds)

    @rule()
    def hold(self):
        self.family.step(Hold(self.family.now))

    @precondition(lambda self: self.family.view.match and self.family.view.screen in RESTING)
    @rule(item=st.sampled_from(["away", "bedtime"]), presses=st.integers(0, 3))
    def leave_the_table(self, item, presses):
        self.hold()
        if item in self.family.view.options:
            self.family.chooses(item)
            self.family.presses(*["right"] * presses, "ok")

    @rule(surprise=st.sampled_from(["on", "off"]), talk=st.sampled_from(["all", "little"]))
    def change_what_is_said(self, surprise, talk):
        self.family.state = self.family.state.adjust("surprise", surprise).adjust("talk", talk)

    @rule(seconds=st.sampled_from([0, 3, 30]))
    def tell(self, seconds):
        self.family.step(Telling(self.family.view.cue.number, seconds, self.family.now))

    @rule()
    def restart(self):
        before = self.family.state.memory_to_store
        self.family.restart()
        after = self.family.state.memory
        assert (after.match, after.stickers, after.settings) == (before.match, before.stickers, before.settings)
        assert after.children == before.children
        assert after.in_a_row == before.in_a_row
        self.check_screen_after_a_restart()

    @invariant()
    def back_leads_home(self):
        state = self.family.state
        for _ in range(self.most_steps_home):
            view = machine.view(state)
            if self.is_home(view):
                return
            if view.screen == "check-buttons":  # there BACK is a button to check, and the way out is to wait
                state = machine.step(state, Tick(state.shown.due(state)))
            elif view.screen == "name":  # there BACK first rubs out each letter
                for _ in range(len(view.shown.spelled) + 1):
                    state = machine.step(state, Press("back", state.now))
            else:
                state = machine.step(state, Press("back", state.now))
        raise AssertionError(f"no way out of {self.family.view.screen}")

    @invariant()
    def a_question_has_two_answers_and_cancel_comes_first(self):
        options = self.family.view.options
        assert len(set(options)) == len(options)
        assert len(options) != 1 or options in ((TURN_UP,), ("cancel",))  # then a tile or a card is the answer
        assert "cancel" not in options[1:]

    @invariant()
    def the_view_can_be_drawn_played_and_told(self):
        view = self.family.view
        assert screens.draw(view, 0.3).getbbox()
        assert all(seconds > 0 for _, seconds in screens.tune(view))
        assert self.family.says or (view.talks_little and view.screen == "tile")  # a tune asks for the tile


class WithReader(AnyDevice):
    def begin_game(self, seating, tiles, lock):
        self.family.does(seating)
        if seating == TWO_CHILDREN:
            self.family.builds(*["plum"] * tiles)
        self.set_lock(lock)

    @rule(uids=st.lists(STICKERS, min_size=1, max_size=2))
    def tap(self, uids):
        self.family.taps(*uids)

    @precondition(lambda self: self.family.sees("turn"))
    @rule(kind=st.sampled_from(["apple", "orange", "plum"]), uid=STICKERS)
    def forget_the_tick(self, kind, uid):
        self.family.taps(sticker(kind, 3 + len(self.family.view.match.entries) % 6))
        self.family.waits(3).taps(uid)

    @precondition(lambda self: self.family.view.match and self.family.view.screen in RESTING)
    @rule()
    def object_to_the_wrong_child(self):
        self.family.presses("back", "left", "ok")

    @precondition(lambda self: self.family.sees("missed") and self.family.view.match.entries)
    @rule(data=st.data())
    def show_a_played_card(self, data):
        self.family.taps(data.draw(st.sampled_from(self.family.view.match.entries[-3:])).sticker or STRANGER)

    @invariant()
    def moves_are_held_back_only_during_a_question(self):
        assert not self.family.state.missed or isinstance(self.family.view.shown, CardQuestion)

    @rule(part=st.sampled_from(PARTS), works=st.booleans())
    def fault(self, part, works):
        self.family.step(Health(part, works, self.family.now))


class WithTerminal(WithReader):
    @initialize(seating=SEATINGS, tiles=st.sampled_from([0, 7, 9]), lock=st.booleans())
    def begin(self, seating, tiles, lock):
        self.switch_on(SMALL_BOX, Settings(), can_power_off=True, big_screen=URL)
        self.begin_game(seating, tiles, lock)


class Standalone(WithReader):
    most_steps_home = 12  # back through the whole first start

    @initialize(
        step=st.sampled_from(FirstStartStep) | st.just(FirstStartStep.DONE),
        fixed=st.sampled_from([{}, {"controller": "sh1106", "gain": "48"}]),
        taught=st.booleans(),
        seating=SEATINGS,
        check=st.sampled_from([None, "display", "buttons", "sound", "reader"]),
        lock=st.booleans(),
    )
    def begin(self, step, fixed, taught, seating, check, lock):
        stored, info = Settings().changed("first-start", step), replace(DEFAULT_INFO, fixed=fixed)
        self.switch_on(SMALL_BOX if taught else {}, stored, can_power_off=True, standalone=info)
        if step is FirstStartStep.DONE:
            self.begin_game(seating, tiles=0, lock=lock)
            if check:
                self.family.holds_both_arrows().chooses("checks", check)

    @property
    def is_in_first_start(self):
        return self.family.state.first_start_step not in (FirstStartStep.NOT_BEGUN, FirstStartStep.DONE)

    def check_screen_after_a_restart(self):
        if self.is_in_first_start:
            assert self.family.view.shown.first_start_step is self.family.state.first_start_step
        else:
            super().check_screen_after_a_restart()

    def is_home(self, view):
        return view.screen == "first-language" or super().is_home(view)

    @rule(result=st.sampled_from([(ReadResult.READING, None), (ReadResult.WEAK, 0), (ReadResult.GOOD, 100)]))
    def try_a_sticker(self, result):
        self.family.step(Reception(str(self.family.view.settings_in_use.gain), *result, self.family.now))

    @rule(happened=st.sampled_from([WeakPower(0), StuckButtons(frozenset(), 0), StuckButtons(frozenset(["ok"]), 0)]))
    def find_trouble_in_the_wiring(self, happened):
        self.family.step(happened)

    @rule(url=st.sampled_from([None, URL]))
    def change_the_address(self, url):
        self.family.step(Address(url, self.family.now))


class Virtual(AnyDevice):
    @initialize(seating=SEATINGS, hints=st.sampled_from([0, 40, 200]), lock=st.booleans(), seed=st.integers(0, 99))
    def begin(self, seating, hints, lock, seed):
        self.switch_on(dealer.BOX, Settings(), seed=seed, virtual=True)
        self.family.does(seating)
        for _ in range(hints if seating else 0):
            if self.family.game.arrived:
                break
            self.follow_the_hint()
        self.set_lock(lock)

    def click(self, click):
        if happened := clicks.to_input(click, self.family.view, self.family.now):
            self.family.step(happened)

    @rule()
    def follow_the_hint(self):
        if click := clicks.hinted_click(self.family.view):
            self.click(click)
        else:
            self.family.waits(5)

    @precondition(lambda self: clicks.clickable_cards(self.family.view))
    @rule(data=st.data())
    def click_a_card(self, data):
        self.click(clicks.CardClick(data.draw(st.sampled_from(clicks.clickable_cards(self.family.view)))))

    @rule()
    def click_the_stack(self):
        self.click(clicks.StackClick())

    @rule(works=st.booleans())
    def storage_fault(self, works):
        self.family.step(Health("storage", works, self.family.now))

    @invariant()
    def each_hand_is_full_and_no_card_is_dealt_twice(self):
        if match := self.family.view.match:
            hands = dealer.deal(match).hands.values()
            assert len({card for hand in hands for card in hand}) == len(hands) * match.game.hand_size


TestWithTerminal, TestStandalone, TestVirtual = WithTerminal.TestCase, Standalone.TestCase, Virtual.TestCase
TestWithTerminal.settings = settings(max_examples=sample_size(120), stateful_step_count=60)
TestStandalone.settings = TestVirtual.settings = settings(max_examples=sample_size(60), stateful_step_count=60)
