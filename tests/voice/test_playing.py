"""The speaker's thread, with a speaker that keeps what it is given, and `run` with the real driver."""

import threading
from array import array
from concurrent.futures import wait
from dataclasses import replace

import pytest

from companion.device import speaker_worker
from companion.device.speaker_worker import SpeakerWorker
from companion.dialogue.beats import Priority
from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.dialogue.view import Light
from companion.play.match import Match
from companion.store.store import Store
from companion.telling.beats import says, spoken
from companion.telling.clock import Clock
from companion.voice import cue_player, stream
from companion.voice.clips import Clips
from companion.voice.mixing import BLOCK, GAINS
from companion.voice.speech_source import SpeechSource
from companion.voice.stream import LEAD_IN_S
from hardware.parts import PartError
from hardware.speaker import RATE
from simulation.chips.clock import FakeClock
from simulation.chips.pi import SimulatedPi
from simulation.family import BOX, Family, sticker
from tests.games import game_of

from .conftest import eventually, needs, tone


class SkippedWait(threading.Event):
    """An event that moves a fake clock on, where a real one would wait."""

    def __init__(self, clock):
        super().__init__()
        self._clock = clock

    def wait(self, timeout):
        if not super().wait(0.001):  # the test's own thread needs its turn
            self._clock.sleep(timeout)


class Speaker:
    lead_s = 0.1

    def __init__(self):
        self.plugged, self.error, self.checks, self.samples = True, None, 0, array("h")

    def check(self):
        self.checks += 1
        if self.error:
            raise self.error
        return self.plugged

    def play(self, samples):
        if self.error:
            raise self.error
        self.samples.frombytes(samples)

    def has_backlog(self):
        return False

    def drop_queued_silence(self):
        return 0

    def close(self):
        self.plugged = False


class Room:
    """Each sentence gets a clip at a level of its own, by which it is known again."""

    def __init__(self, folder, clock):
        self.family, self.speaker = Family(settings=Settings(volume=5)).starts(), Speaker()
        self.clips, self.levels, self.tellings = Clips(folder, "en"), {}, []
        self.timeline = Clock()
        self.family.shows("apple")
        self.worker = SpeakerWorker(self.speaker, folder, self.tellings.append, self._with_clips())
        self.worker._changed = SkippedWait(clock)

    def _with_clips(self):
        for text in says(view := self.family.view):
            level = self.levels.setdefault(text, 10_000 + 1000 * len(self.levels))
            self.clips.write(text, array("h", [level] * 14_000))  # longer than a tune under it
        self.timeline.follow(view, self.family.now)
        return self.timeline.with_beats(view)

    def present(self, **settings):
        memory = self.family.state.memory
        memory = replace(memory, settings=replace(memory.settings, **settings))
        self.family.state = replace(self.family.state, memory=memory)
        self.worker.present(view := self._with_clips())
        return view

    def told(self):
        """Waits for the end of the newest cue's telling."""
        number = self.family.view.cue.number
        eventually(lambda: (number, None) in [(telling.cue, telling.beat) for telling in self.tellings])
        self.timeline.hear(self.tellings[-1])

    def heard(self, gain=1.0):
        data = self.speaker.samples.tobytes()
        found = {text: data.find(array("h", [int(level * gain)] * 900)) for text, level in self.levels.items()}
        return sorted((text for text in found if found[text] >= 0), key=found.get)

    def fell_silent(self):
        eventually(lambda: any(self.speaker.samples) and not any(self.speaker.samples[-RATE:]))

    def is_fed(self):
        length = len(self.speaker.samples)
        self.checked_again()
        return len(self.speaker.samples) > length

    def checked_again(self):
        checks = self.speaker.checks
        eventually(lambda: self.speaker.checks > checks + 2)


@pytest.fixture
def room(tmp_path, monkeypatch):
    """Its clock stands still while a clip is loaded, however busy the machine is."""
    clock, load = FakeClock(), SpeechSource.load_in_background

    def load_at_once(*arguments):
        wait([sound := load(*arguments)])
        return sound

    monkeypatch.setattr(SpeechSource, "load_in_background", load_at_once)
    for module in speaker_worker, cue_player, stream:
        monkeypatch.setattr(module, "time", clock)
    yield (room := Room(tmp_path, clock))
    room.worker.stop()
    room.worker.join()
    assert not room.speaker.plugged


def test_it_says_what_says_holds_and_posts_each_beat_as_it_begins_and_then_the_end(room):
    view, begun_at = room.present(), []
    room.worker._post_input = lambda telling: (
        begun_at.append(len(room.speaker.samples)) or room.tellings.append(telling)
    )
    room.worker.start()
    room.told()
    assert room.heard() == says(view)
    assert [telling.beat for telling in room.tellings] == [*(beat.number for beat in view.beats), None]
    for beat, at in zip(view.beats, begun_at, strict=False):
        before, after = room.speaker.samples[at - BLOCK - 1], room.speaker.samples[at]
        assert before < 0.5 * room.levels[spoken(view, beat).text] < after, "a tune may go on under both"
    assert room.tellings[0].seconds > len(room.levels) * 0.2
    assert room.tellings[-1].seconds <= 0.121  # what the speaker holds


def test_an_instruction_is_not_lost_to_a_notice_that_follows_before_it_began(room):
    instructions = [spoken(room.family.view, beat).text for beat in room.family.beats if beat.priority is Priority.MOVE]
    room.family.taps(sticker("apple"))
    notice = room.present()
    room.worker.start()
    room.told()
    assert instructions
    assert room.heard() == [*instructions, *says(notice)]
    assert {telling.cue for telling in room.tellings} == {notice.cue.number}


def test_the_volume_lowers_the_voice(room):
    room.present(volume=2)
    room.worker.start()
    room.told()
    assert room.heard(GAINS[2]) == says(room.family.view)


def test_sound_off_silences_what_was_to_come_and_what_follows(room):
    room.present(sound=False)
    room.family.shows("pear")
    room.present()
    room.worker.start()
    room.checked_again()
    assert (any(room.speaker.samples), room.tellings) == (False, [])


@pytest.mark.parametrize("error", [None, PartError("pulled out")])
def test_a_speaker_that_comes_late_tells_only_what_is_new(room, caplog, error):
    room.speaker.plugged, room.speaker.error = False, error
    room.worker.start()
    room.checked_again()
    assert (room.worker.is_heard(), caplog.text.count("the speaker is down")) == (False, bool(error))
    room.speaker.plugged, room.speaker.error = True, None
    eventually(room.worker.is_heard)
    room.family.waits(15).shows("pear")
    room.present()
    room.told()
    assert room.heard() == says(room.family.view)


def test_with_no_clip_and_no_espeak_the_tune_plays_and_each_beat_takes_its_estimate(room, programs, caplog):
    programs()
    room.clips.keep_only([])
    room.family.state = room.family.state.adjust("language", "de")
    room.family.shows("joker")
    room.timeline.follow(room.family.view, room.family.now)
    room.worker.present(room.timeline.with_beats(room.family.view))
    room.worker.start()
    room.told()
    assert "espeak-ng is missing" in caplog.text
    assert any(room.speaker.samples)
    first, *_, last = room.tellings
    assert last.at - first.at == pytest.approx(room.family.talk_s, abs=0.3)


@pytest.mark.parametrize("light", [Light.DIM, Light.DARK])
def test_the_stream_runs_while_the_display_is_bright_and_leads_in_after_a_stop(room, light):
    room.worker.start()
    room.told()
    room.fell_silent()
    eventually(room.is_fed)
    room.worker.present(replace(room.family.view, light=light))
    eventually(lambda: not room.is_fed() and not room.is_fed())
    del room.speaker.samples[:]
    room.family.shows("pear")
    room.present()
    room.told()
    assert not any(room.speaker.samples[: round(LEAD_IN_S * RATE)])
    assert room.heard() == says(room.family.view)


def test_a_speaker_that_opens_and_never_plays_is_logged_once(room, caplog, monkeypatch):
    def hang(samples):
        tries.append(samples)
        raise PartError("takes no sound")

    tries = []
    caplog.set_level("INFO")
    with monkeypatch.context() as patch:
        patch.setattr(room.speaker, "play", hang)
        room.worker.start()
        eventually(lambda: len(tries) > 3)
    assert caplog.messages == ["the speaker is down: takes no sound"]
    eventually(lambda: caplog.messages[1:] == ["the speaker is back"])


@pytest.fixture
def run(tmp_path, loudspeaker):
    assert Store(tmp_path).save(Memory(BOX, Settings(volume=5), match=Match(game_of())))

    def run(config=loudspeaker.config):
        (path := tmp_path / "config.toml").write_text(config)
        return SimulatedPi("run", "--json", "--state-dir", tmp_path, "--config", path)

    return run


@needs("espeak-ng")
def test_run_speaks_from_the_start_and_leaves_the_buzzer_silent(run, loudspeaker, tmp_path):
    with run() as pi:
        pi.until()
        eventually(lambda: max(loudspeaker.heard(), default=0) > 10_000)  # louder than any tune
        pi.press("right")
        texts = pi.until(lambda view: view["screen"] != "turn")["says"]
        pi.press("back")
        pi.until(lambda view: view["screen"] == "turn")
        Clips(tmp_path, "en").write(texts[0], clip := tone(0.2))  # rendered while the game runs
        pi.press("right")
        eventually(lambda: clip[1000:].tobytes() in loudspeaker.heard().tobytes())
        assert (pi.terminate(), pi.tones(), pi.log) == (0, [], [])


def test_a_wrong_device_is_logged_once_and_the_buzzer_plays(run, programs, tmp_path):
    programs(aplay=f'echo try >> {tmp_path}/tries; exec aplay "$@"')
    (tmp_path / "tries").touch()

    def tries_a_while_later(pi):
        pi.skip_time(speaker_worker.RETRY_S)
        pi.press("right")  # a new view wakes the speaker's thread
        return (tmp_path / "tries").read_text().count("try")

    with run('[speaker]\ndevice = "no-such-device"') as pi:
        assert pi.until()["faults"] == []
        pi.tap(sticker("apple"), until=lambda view: view["game"]["basket"]["apple"])
        pi.wait_for(pi.tones)
        eventually(lambda: tries_a_while_later(pi) >= 3)  # by the third, the second could have been logged
        assert pi.terminate() == 0
        assert ["'no-such-device' cannot be used" in line for line in pi.log] == [True]
