import sys
from array import array
from itertools import pairwise

import pytest

from companion.tunes.score import TUNES, notes
from companion.voice import effects, espeak, synthesis
from companion.voice.errors import VoiceError
from companion.voice.music import music
from companion.voice.sound import VOICE_RMS, count, from_wav, polished, silence, to_wav
from companion.words.languages import LANGUAGES
from hardware.speaker import RATE

from .conftest import needs, rms, tone


def crossings_a_second(samples):
    return sum((first < 0) != (second < 0) for first, second in pairwise(samples)) * RATE / len(samples)


@pytest.mark.parametrize("peak", [200, 8000, 32000])
def test_clips_are_equally_loud_whatever_their_pauses(peak):
    clip = polished(tone(0.3, peak) + silence(1) + tone(0.3, peak))
    assert rms(clip[count(0.05) : count(0.25)]) == pytest.approx(VOICE_RMS, rel=0.05)


def test_a_clip_begins_and_ends_with_its_sound_and_without_a_step():
    hiss = tone(0.5, peak=20, hertz=5000)
    clip = polished(hiss + tone(0.4) + hiss)
    assert len(clip) / RATE == pytest.approx(0.4, abs=0.04)
    abrupt = polished(tone(0.4))
    assert abrupt[0] == abrupt[-1] == 0
    assert max(map(abs, abrupt[:10] + abrupt[-10:])) < 0.1 * max(abrupt)


def test_a_peak_is_rounded_off_and_does_not_wrap_around():
    raw = tone(1, peak=1000)
    raw[5000] = 32767
    assert polished(raw)[5000] > 30_000


@pytest.mark.parametrize("raw", [[], [0] * 999, [float("nan")] * 999, [1.0, float("inf")] * 999])
def test_no_sound_gives_no_clip(raw):
    assert not polished(raw)


def test_only_a_whole_wav_is_read():
    data = to_wav(tone(0.1))
    assert from_wav(data) == tone(0.1)
    assert not any(from_wav(data[:length]) for length in [*range(60), len(data) - 2, len(data) - 1])
    assert not from_wav(bytes(len(data)))
    assert not from_wav(data[:24] + (8000).to_bytes(4, "little") + data[28:])


@pytest.mark.parametrize("name", TUNES)
def test_each_tune_is_softer_than_the_voice_and_has_no_step_at_its_ends(name):
    samples = array("h", music([(name, notes(TUNES[name]))]).samples)
    assert 0.1 * VOICE_RMS < rms(samples) < 0.7 * VOICE_RMS
    assert samples[0] == samples[-1] == 0


def test_a_bray_squeaks_and_then_roars():
    call = effects.hee_haw()
    assert crossings_a_second(call[: count(0.2)]) > 2 * crossings_a_second(call[count(0.3) :])


@pytest.mark.parametrize("python", [sys.executable, "/no/such/python"])
def test_the_effects_are_made_in_another_process_or_else_here(python, monkeypatch):
    expected, made_here = synthesis.every_effect(), []
    monkeypatch.setattr(synthesis, "every_effect", lambda: made_here.append(True) or expected)
    monkeypatch.setattr(sys, "executable", python)
    assert effects._made.__wrapped__() == expected
    assert bool(made_here) == python.startswith("/no/")


def test_hooves_fall_in_pairs():
    beats = effects.hoofbeats(0.96)
    loud = [max(beats[start : start + 220]) > 3000 for start in range(0, len(beats), 220)]
    assert sum(now and not before for before, now in pairwise([False, *loud])) == 8


def test_the_voice_waits_for_effects_but_not_for_the_movers_tune_and_a_long_tune_keeps_time():
    short = music([(name, notes(TUNES[name])) for name in ("step", "crash", "bray", "pear")])
    samples = array("h", short.samples)
    seated = music([("pear", notes(TUNES["pear"]))])
    assert seated.overture == len(list(seated.samples))
    assert short.overture == len(samples) - seated.overture
    assert effects.crash().tobytes() + effects.bray().tobytes() in samples.tobytes()
    long = music([("step", [(800, 0.3)]), ("arrival", [(800, 1.0)]), ("fanfare", [(800, 3.0)])])
    assert (long.overture, len(list(long.samples))) == (count(1.3), count(4.3))


@needs("espeak-ng")
@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_espeak_speaks_each_language_and_takes_no_text_for_an_option(language):
    assert 0.5 < len(espeak.spoken("--version Æsel, Brücke.", language.espeak_voice)) / RATE < 5


def test_espeak_that_is_missing_or_broken_is_named(programs):
    programs()
    with pytest.raises(VoiceError, match="sudo apt install espeak-ng"):
        espeak.spoken("Missing.", "en")
    programs(espeak_ng="echo no such voice >&2; exit 1")
    with pytest.raises(VoiceError, match="no such voice"):
        espeak.spoken("Broken.", "en")
