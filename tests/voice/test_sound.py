from array import array
from itertools import pairwise

import pytest

from companion.screens.tunes import notes
from companion.story.gifts import GIFTS
from companion.story.markets import MARKETS
from companion.story.tunes import TUNES
from companion.voice import effects, music
from companion.voice.effects import load_effect, load_hoofbeats
from companion.voice.mixing import BLOCK
from companion.voice.music import arrange
from companion.voice.sound import VOICE_RMS, from_wav, normalise, sample_count, silence, to_wav
from hardware.speaker import RATE

from .conftest import rms, tone


def crossings_a_second(samples):
    return sum((first < 0) != (second < 0) for first, second in pairwise(samples)) * RATE / len(samples)


@pytest.mark.parametrize("peak", [200, 8000, 32000])
def test_clips_are_equally_loud_whatever_their_pauses(peak):
    clip = normalise(tone(0.3, peak) + silence(1) + tone(0.3, peak))
    assert rms(clip[sample_count(0.05) : sample_count(0.25)]) == pytest.approx(VOICE_RMS, rel=0.05)


def test_a_clip_begins_and_ends_with_its_sound_and_without_a_step():
    hiss = tone(0.5, peak=20, hertz=5000)
    clip = normalise(hiss + tone(0.4) + hiss)
    assert len(clip) / RATE == pytest.approx(0.4, abs=0.04)
    abrupt = normalise(tone(0.4))
    assert abrupt[0] == abrupt[-1] == 0
    assert max(map(abs, abrupt[:10] + abrupt[-10:])) < 0.1 * max(abrupt)


def test_a_peak_is_rounded_off_and_does_not_wrap_around():
    raw = tone(1, peak=1000)
    raw[5000] = 32767
    assert normalise(raw)[5000] > 30_000


@pytest.mark.parametrize("raw", [[], [0] * 999, [float("nan")] * 999, [1.0, float("inf")] * 999])
def test_no_sound_gives_no_clip(raw):
    assert not normalise(raw)


def test_only_a_whole_wav_is_read():
    data = to_wav(tone(0.1))
    assert from_wav(data) == tone(0.1)
    assert not any(from_wav(data[:length]) for length in [*range(60), len(data) - 2, len(data) - 1])
    assert not from_wav(bytes(len(data)))
    assert not from_wav(data[:24] + (8000).to_bytes(4, "little") + data[28:])


@pytest.mark.parametrize(("name", "tune"), [*TUNES.items(), *(("", each.tune) for each in (*GIFTS, *MARKETS))])
def test_each_tune_is_softer_than_the_voice_and_has_no_step_at_its_ends(name, tune):
    samples = array("h", arrange([(name, notes(tune))]).samples)
    assert 0.1 * VOICE_RMS < rms(samples) < 0.7 * VOICE_RMS
    assert samples[0] == samples[-1] == 0


def test_a_bray_squeaks_and_then_roars():
    call = load_effect("hee-haw")
    assert crossings_a_second(call[: sample_count(0.2)]) > 2 * crossings_a_second(call[sample_count(0.3) :])


def test_hooves_fall_in_pairs():
    beats = load_hoofbeats(0.96)
    loud = [max(beats[start : start + 220]) > 3000 for start in range(0, len(beats), 220)]
    assert sum(now and not before for before, now in pairwise([False, *loud])) == 8


def test_the_voice_waits_for_effects_but_not_for_the_movers_tune_or_a_long_one():
    short = arrange([(name, notes(TUNES[name])) for name in ("step", "crash", "bray", "pear")])
    samples = array("h", short.samples)
    seated = arrange([("pear", notes(TUNES["pear"]))])
    assert seated.voice_delay == len(list(seated.samples))
    assert short.voice_delay == len(samples) - seated.voice_delay
    assert load_effect("crash").tobytes() + load_effect("bray").tobytes() in samples.tobytes()
    long = arrange([("", [(800, 4.0)])])
    assert (long.voice_delay, len(list(long.samples))) == (0, sample_count(4))


def test_a_long_note_is_computed_a_block_at_a_time_and_has_no_seams():
    music._note_block.cache_clear()
    samples = iter(arrange([("", [(200, 1.0)])]).samples)
    note = [next(samples) for _ in range(BLOCK)]
    assert music._note_block.cache_info().misses == 1
    note += samples
    assert crossings_a_second(note) == pytest.approx(200, abs=3)  # two in each period, an octave lower
    assert max(abs(second - first) for first, second in pairwise(note)) < 0.06 * music.NOTE_PEAK


def test_a_new_effect_replaces_the_tune_of_its_name(tmp_path, monkeypatch):
    monkeypatch.setattr(effects, "FOLDER", tmp_path)
    (tmp_path / "yawn.wav").write_bytes(to_wav(tone(0.1)))
    assert array("h", arrange([("yawn", notes(TUNES["yawn"]))]).samples) == tone(0.1)
