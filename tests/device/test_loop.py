"""The loop and its threads, on parts that do as they are told."""

import itertools
import json
import logging
import queue
import socket
import threading
import time
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from companion import screens
from companion.cli.json_lines import JsonLines
from companion.device import loop, storage, watchdog
from companion.device.loop import Device
from companion.dialogue import machine
from companion.dialogue.inputs import Choose, Press, Recalled, Tap, Telling, Tick
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings, Memory
from companion.play.match import Match
from companion.screens.tunes import notes
from companion.store import archive
from companion.store.store import Store
from companion.telling import beats
from companion.telling.clock import OVERDUE_S
from companion.telling.pacing import estimate
from companion.words.messages import Sentence
from hardware.parts import PartError, Parts, Scan
from simulation.scenes import lines_for, match_from
from tests.flows.family import BOX, sticker
from tests.games import game_of
from tests.sampling import sample_size


def until(holds):
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.002)


class Part:
    """Any of the four."""

    def __init__(self):
        self.error, self.closed, self.calls, self.uids, self.done = None, False, 0, frozenset(), []
        self.may_answer = threading.Event()
        self.may_answer.set()

    def check(self):
        self.may_answer.wait()
        self.calls += 1
        if self.error:
            raise self.error

    refresh = check

    def scan(self):
        time.sleep(0.001)
        self.check()
        return Scan(self.uids)

    def show(self, image, brightness):
        self.check()
        self.done.append(image)

    def sound(self, hertz):
        self.check()
        self.done.append(hertz)

    def listen(self, on_press):
        self.press = on_press

    def close(self):
        self.closed = True


class HungSpeaker(Part):
    lead_s = 0.1

    def __init__(self):
        super().__init__()
        self.may_answer.clear()

    def check(self):
        return True

    def play(self, samples):
        self.may_answer.wait()

    def has_backlog(self):
        return False

    def drop_queued_silence(self):
        return 0


class Running:
    def __init__(self, directory):
        self.directory, self.parts, self.views, self.ends = directory, Parts(Part(), Part(), Part(), Part()), [], []
        self.memory = Memory(BOX, match=Match(game_of()))
        self.watchers, self.big_screen = [self.views.append], None
        self.now = 0.0

    def start(self):
        self.device = Device(
            self.parts, Store(self.directory), self.memory, Fittings(), 1, self.watchers, self.big_screen
        )
        self.thread = threading.Thread(target=self._run)
        self.thread.start()
        until(lambda: self.views)

    def _run(self):
        try:
            self.device.run()
        except PartError as error:
            self.ends.append(str(error))

    def plays(self, fruit):
        self.parts.reader.uids |= {sticker(fruit)}
        until(lambda: self.views[-1].game.basket[fruit] == 1)

    def skips(self, seconds):
        """Moves the device's time on. It then stands still, as long as it is ahead of the real time."""
        self.now = max(self.now, time.monotonic()) + seconds
        self.device.post(Tick(self.now))

    def comes_to(self, beat):
        until(lambda: self.views[-1].beats[:1] == (beat,))

    def has_faults(self, *parts):
        until(lambda: self.views[-1].faults == parts)

    def stop(self):
        self.device.stop()
        self.thread.join()


@pytest.fixture
def running(tmp_path, monkeypatch):
    for name, seconds in ("worker.RETRY_S", 0.001), ("worker.GLITCH_S", 0), ("display_worker.REFRESH_S", 0.002):
        monkeypatch.setattr(f"companion.device.{name}", seconds)
    monkeypatch.setattr(loop, "ROUND_S", 0.02)
    monkeypatch.setattr(storage, "RETRY_S", 0.02)
    monkeypatch.setattr(storage, "SLOW_S", 600)
    monkeypatch.setattr(loop, "CLOSING_S", 20)
    yield (running := Running(tmp_path))
    for part in filter(None, vars(running.parts).values()):
        part.may_answer.set()
    running.stop()


def test_a_move_is_stored_before_it_is_told(running, tmp_path):
    stored = queue.SimpleQueue()
    running.watchers.append(lambda view: view.game.last_move and stored.put(archive.read_match(tmp_path, None).game))
    running.start()
    running.plays("apple")
    assert stored.get(timeout=20).basket["apple"] == 1


def test_the_first_view_lists_a_missing_part(running):
    running.parts.reader.error = running.parts.display.error = PartError("no answer")
    running.start()
    assert running.views[0].faults == ("reader", "display")


@pytest.mark.parametrize("name", ["reader", "display"])
@pytest.mark.parametrize("error", [PartError("no answer"), ZeroDivisionError("a bug")])
def test_any_exception_is_a_fault_that_is_logged_once_and_passes(running, caplog, name, error):
    running.start()
    part = getattr(running.parts, name)
    part.error, calls = error, part.calls
    until(lambda: part.calls > calls + 20)
    running.has_faults(name)
    part.error = None
    running.has_faults()
    running.plays("apple")
    assert [record.levelno for record in caplog.records].count(logging.WARNING) == 1


def test_a_fault_comes_and_goes_many_times_without_a_new_thread(running):
    running.start()
    threads = threading.active_count()
    for _ in range(sample_size(1000)):
        running.parts.display.error = PartError("no answer")
        running.has_faults("display")
        running.parts.display.error = None
        running.has_faults()
    assert threading.active_count() == threads


def test_a_slow_display_holds_up_no_move_and_then_shows_the_newest(running):
    running.start()
    running.parts.display.may_answer.clear()
    running.plays("apple")
    running.plays("pear")
    running.parts.display.may_answer.set()
    until(lambda: running.parts.display.done[-1] == screens.draw(running.views[-1], float("inf")))
    assert running.views[-1].game.basket == {"apple": 1, "pear": 1}


def test_a_move_sounds_its_tune_once_and_ends_in_silence(running):
    running.start()
    until(lambda: running.parts.buzzer.done)
    running.plays("apple")
    tune = [hertz for hertz, _ in screens.tune(running.views[-1])]
    until(lambda: len(running.parts.buzzer.done) > len(tune) + 1)
    assert running.parts.buzzer.done == [0, *tune, 0]


def test_muted_it_makes_no_sound(running):
    running.memory = replace(running.memory, settings=Settings(sound=False))
    running.start()
    running.plays("apple")
    running.plays("pear")
    running.stop()
    assert not any(running.parts.buzzer.done)


def test_a_broken_buzzer_is_no_fault(running):
    running.parts.buzzer.error = OSError("gone")
    running.start()
    running.plays("apple")
    assert {view.faults for view in running.views} == {()}


def test_the_storage_is_tried_again_without_a_move(running, tmp_path):
    running.directory = tmp_path / "later"
    running.start()
    running.plays("apple")
    running.has_faults("storage")
    running.directory.mkdir()
    running.has_faults()
    assert archive.read_match(running.directory, None).game.basket["apple"] == 1


@pytest.fixture
def card(running, monkeypatch):
    """Clear it, and each write stalls."""
    may_write, keep = threading.Event(), Store.save
    may_write.set()
    monkeypatch.setattr(Store, "save", lambda *arguments: may_write.wait() and keep(*arguments))
    yield may_write
    may_write.set()


def taps_unseen(running, fruit):
    """Waits for the move on the device itself, as no watcher may have been told."""
    running.parts.reader.uids |= {sticker(fruit)}
    until(lambda: running.device._view.game.basket[fruit] == 1)


def baskets_told(running):
    told = [(*view.game.basket.values(), *view.faults) for view in running.views]
    return [line for line, _ in itertools.groupby(told)]


def test_views_wait_in_order_for_a_slow_write_and_play_does_not(running, card):
    running.start()
    card.clear()
    taps_unseen(running, "apple")
    taps_unseen(running, "pear")
    assert baskets_told(running) == [(0, 0)]
    card.set()
    until(lambda: baskets_told(running) == [(0, 0), (1, 0), (1, 1)])


def test_a_stalled_write_is_a_fault_and_no_move_is_told_as_stored(running, card, monkeypatch, tmp_path):
    running.start()
    card.clear()
    monkeypatch.setattr(storage, "SLOW_S", 0.05)
    running.plays("apple")
    running.plays("pear")
    rounds = running.parts.buttons.calls
    until(lambda: running.parts.buttons.calls > rounds + 2)
    card.set()
    running.has_faults()
    assert baskets_told(running) == [(0, 0), (1, 0, "storage"), (1, 1, "storage"), (1, 1)]
    assert archive.read_match(tmp_path, None).game.basket == {"apple": 1, "pear": 1}


def test_stopping_waits_for_the_last_write(running, card, tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "LAST_WRITE_S", 20)
    running.start()
    card.clear()
    taps_unseen(running, "apple")
    taps_unseen(running, "pear")
    running.device.stop()
    until(lambda: running.parts.buttons.closed)
    card.set()
    running.thread.join()
    assert (baskets_told(running)[-1], archive.read_match(tmp_path, None).game.basket["pear"]) == ((1, 1), 1)


def test_stopping_gives_up_on_a_write_that_never_ends(running, card, monkeypatch):
    monkeypatch.setattr(loop, "LAST_WRITE_S", 0.01)
    running.start()
    card.clear()
    taps_unseen(running, "apple")
    running.stop()
    assert baskets_told(running) == [(0, 0), (1, 0, "storage")]


def test_a_pause_of_the_whole_process_is_no_parts_fault(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(watchdog, "time", SimpleNamespace(monotonic=lambda: now[0]))
    guard = watchdog.Watchdog([Mock(progress_at=0.0)], watchdog.AwakeClock())

    def rounds(*gaps):
        for seconds in gaps:
            now[0] += seconds
            guard.feed()

    rounds(1, 12, 1, 3600, 1)
    with pytest.raises(PartError, match="stopped answering"):
        rounds(*[1] * 10)


def test_the_big_screens_address_follows_the_network(running):
    addresses = ["http://donkey.local:8080"]
    running.big_screen = lambda: addresses[-1]
    running.start()
    for button in "ok", "left", "ok":
        running.parts.buttons.press(button)
    until(lambda: running.views[-1].fittings.big_screen == "http://donkey.local:8080")
    addresses.append("http://192.0.2.7:8080")
    until(lambda: running.views[-1].fittings.big_screen == "http://192.0.2.7:8080")


def test_the_reader_and_the_buttons_rest_while_the_display_is_dim(running):
    reader, buttons = running.parts.reader, running.parts.buttons
    reader.rest, buttons.rest = reader.done.append, buttons.done.append
    running.start()
    running.device.post(Tick(time.monotonic() + 200))
    until(lambda: reader.done[-1:] == buttons.done[-1:] == [True])
    buttons.press("right")
    until(lambda: reader.done[-1:] == buttons.done[-1:] == [False])


def test_a_hold_opens_the_locked_menu(running):
    running.memory = replace(running.memory, settings=Settings(lock=True))
    running.parts.buttons.listen_for_hold = running.parts.buttons.done.append
    running.start()
    [hold] = running.parts.buttons.done
    hold()
    until(lambda: "settings" in running.views[-1].options)


def test_a_held_arrow_runs_through_the_letters(running):
    running.parts.buttons.listen_for_repeat = running.parts.buttons.done.append
    running.start()
    for screen, option in ("turn", "children"), ("children", "add"):
        running.device.post(Choose(screen, option, time.monotonic()))
    [repeat] = running.parts.buttons.done
    repeat("right")
    until(lambda: running.views[-1].selected == "B")


def test_the_dialogue_is_told_once_how_long_each_telling_takes(running, monkeypatch):
    inputs, step = [], machine.step
    monkeypatch.setattr(machine, "step", lambda state, happened: inputs.append(happened) or step(state, happened))
    running.start()
    running.plays("apple")
    running.stop()
    view, tellings = running.views[-1], [happened for happened in inputs if isinstance(happened, Telling)]
    assert [telling.cue for telling in tellings] == [running.views[0].cue.number, view.cue.number]
    assert tellings[-1].seconds == pytest.approx(sum(estimate(beat, "en") for beat in beats.beats(view)))


def test_a_menu_closes_45_s_after_its_question_though_the_reminder_goes_on_behind_it(running):
    running.memory = Memory(BOX)
    running.start()
    running.skips(10)
    for option in "apple", "pear", "start":
        running.device.post(Choose("setup", option, running.now))
    until(lambda: running.views[-1].screen == "turn")
    running.device.post(Press("ok", running.now))
    until(lambda: running.views[-1].screen == "menu")
    menu = running.views[-1]
    question_s = sum(estimate(beat, "en") for beat in [menu.beats[0], *beats.beats(menu)])
    assert sum(estimate(beat, "en") for beat in menu.beats) > question_s + 5
    running.skips(question_s + 45.1)
    until(lambda: running.views[-1].screen == "turn")


def test_the_display_and_the_buzzer_follow_the_voice_and_the_json_does_not_change(running):
    running.memory = replace(running.memory, match=match_from(*lines_for("apple pear", (0, 0), "plum plum plum")))
    running.start()
    running.skips(100)
    running.plays("apple")
    moved, buzzer, display = running.views[-1], running.parts.buzzer, running.parts.display
    assert any(beat.sound for beat in moved.beats), "an antic"
    expected = [hertz for hertz, _ in screens.tune(moved)]
    for beat in moved.beats:
        running.device.post(Telling(moved.cue.number, 9, running.now, beat.number))
        running.comes_to(beat)
        view = running.views[-1]
        assert (view.summary(), beats.says(view)) == (moved.summary(), beats.says(moved))
        frames = [screens.draw(view, frame / 12) for frame in range(80)]
        until(lambda frames=frames: display.done[-1] in frames)
        expected += [hertz for hertz, _ in notes(beat.sound.tune if beat.sound else "")]
        tones = list(filter(None, expected))
        until(lambda tones=tones: list(filter(None, buzzer.done))[-len(tones) :] == tones)
    running.device.post(Telling(moved.cue.number, 0, running.now))
    until(lambda: running.views[-1].beats == ())


@pytest.mark.parametrize("speaker", ["absent", "muted", "hung"])
def test_a_speaker_that_reports_nothing_gives_way_to_the_estimate(running, speaker):
    running.memory = replace(running.memory, settings=Settings(sound=speaker != "muted"))
    running.parts = replace(running.parts, speaker=None if speaker == "absent" else HungSpeaker())
    running.start()
    until(lambda: running.device._has_speaker() == (speaker != "absent"))
    running.skips(100)
    running.plays("apple")
    first, *others = running.views[-1].beats
    assert running.views[-1].has_voice == (speaker == "hung")
    running.skips(estimate(first, "en") + OVERDUE_S if speaker == "hung" else 0.001)
    for on, following in itertools.pairwise([first, *others]):
        running.skips(estimate(on, "en") + 0.001)
        running.comes_to(following)


def test_weak_power_is_logged_and_told_once_and_is_no_fault(running, monkeypatch, caplog):
    monkeypatch.setattr("companion.dialogue.adult_warnings.QUIET_S", -60)
    power = Part()
    power.is_weak = lambda: True
    running.parts = replace(running.parts, power=power)
    running.start()
    running.plays("apple")
    assert not any(view.notice for view in running.views)
    running.parts.buttons.press("ok")
    until(lambda: running.views[-1].notice)
    rounds = running.parts.buttons.calls
    until(lambda: running.parts.buttons.calls > rounds + 5)
    assert len({view.cue for view in running.views if view.notice}) == 1
    assert {view.faults for view in running.views} == {()}
    assert caplog.text.count("under-voltage") == 1


def bug(*_):
    return 1 / 0


def bugs_in(caplog):
    return [record.exc_info[0] for record in caplog.records if record.levelno == logging.ERROR]


@pytest.mark.parametrize(
    "fault", [("prompt", bug), ("news", lambda view: [Sentence("{player} wins!", player="no fruit")])]
)
def test_a_bug_in_a_sentence_is_logged_once_and_the_moves_are_stored_and_printed(running, monkeypatch, caplog, fault):
    monkeypatch.setattr(beats, *fault)
    with (path := running.directory / "out").open("w") as output:
        running.watchers.insert(0, printer := JsonLines(output))
        running.start()
        running.plays("apple")
        running.plays("pear")
        running.stop()
        printer.close()
    last = json.loads(path.read_text().splitlines()[-1])
    assert (last["says"], last["game"]["basket"]) == ([], {"apple": 1, "pear": 1})
    assert archive.read_match(running.directory, None).game.basket == {"apple": 1, "pear": 1}
    assert len(bugs_in(caplog)) == 1


def test_a_bug_in_a_watcher_or_in_the_address_keeps_no_view_from_the_others(running, caplog):
    running.watchers.insert(0, bug)
    running.big_screen = lambda: {}["address"]
    running.start()
    running.plays("apple")
    running.plays("pear")
    assert sorted(error.__name__ for error in bugs_in(caplog)) == ["KeyError", "ZeroDivisionError"]


@pytest.mark.parametrize("function", ["step", "view", "due"])
def test_an_input_that_breaks_the_dialogue_is_dropped_and_not_stored(running, monkeypatch, caplog, function):
    real = getattr(machine, function)

    def broken_by_a_bridge(state, *happened):
        result = real(state, *happened)
        return bug() if (result if happened else state).game.tiles else result

    monkeypatch.setattr(machine, function, broken_by_a_bridge)
    running.start()
    for kind in "bridge", "tile-pear", "tile-plum":
        running.device.post(Tap(frozenset([sticker(kind)]), time.monotonic()))
    running.parts.buttons.press("back")
    running.plays("apple")
    assert not archive.read_match(running.directory, None).game.tiles
    assert bugs_in(caplog) == [ZeroDivisionError]


def test_a_tick_that_raises_is_tried_again_only_once_a_round(running, monkeypatch):
    ticks, step = [], machine.step

    def broken_by_ticks(state, happened):
        return bug(ticks.append(happened)) if isinstance(happened, Tick) else step(state, happened)

    monkeypatch.setattr(machine, "step", broken_by_ticks)
    monkeypatch.setattr(machine, "due", lambda state: 0)
    running.start()
    until(lambda: running.parts.buttons.calls > 10)
    assert 0 < len(ticks) < 3 * running.parts.buttons.calls
    running.plays("apple")


def test_a_bug_in_taking_a_recalled_memory_ends_the_device_and_loses_none_of_it(tmp_path, monkeypatch):
    written, step, recalled = [], machine.step, Memory(BOX)
    store = Mock(save=written.append, merge_late_read=lambda memory: recalled, trouble="unreadable")
    monkeypatch.setattr(machine, "step", lambda *both: bug() if isinstance(both[1], Recalled) else step(*both))
    with pytest.raises(ZeroDivisionError):
        Device(Parts(Part(), Part(), Part(), None), store, Memory(), Fittings(), 1).run()
    assert [memory.stickers for memory in written[1:]] == [BOX, BOX]


def test_deaf_buttons_end_the_device(running):
    running.start()
    running.parts.buttons.error = PartError("the buttons are deaf")
    running.thread.join(20)
    assert running.ends == ["the buttons are deaf"]


def test_stopping_closes_every_part(running):
    running.start()
    running.stop()
    assert [part.closed for part in filter(None, vars(running.parts).values())] == [True] * 4


def test_the_watchdog_is_fed_until_a_driver_hangs(running, monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(address := str(running.directory / "n"))
        systemd.settimeout(20)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        running.start()
        assert [systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        running.parts.reader.may_answer.clear()
        monkeypatch.setattr(watchdog, "STALL_S", 1.5)
        while systemd.recv(99) != b"STOPPING=1":
            pass
    running.parts.reader.may_answer.set()
    running.thread.join(20)
    assert running.ends == ["the reader has stopped answering"]
