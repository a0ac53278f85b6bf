"""The real English voice."""

import json
import shutil
from contextlib import closing
from importlib.util import find_spec

import pytest
from click.testing import CliRunner

from companion.cli.voice import voice
from companion.voice import piper, preparing
from companion.voice.aloud import say
from companion.voice.clips import Clips
from companion.voice.errors import VoiceError
from companion.voice.sound import VOICE_RMS, count
from companion.words.sentences import every_sentence
from hardware.drivers.speaker import AlsaSpeaker
from hardware.speaker import RATE
from tools.fetch_voice import FOLDER

from .conftest import eventually, needs, rms

MODEL = FOLDER / "en_US-ljspeech-medium.onnx"
DESCRIPTION = MODEL.with_suffix(".onnx.json")
needs_piper = pytest.mark.skipif(
    not (find_spec("piper") and MODEL.exists()), reason="Piper and its English voice are not there: run 'make piper'"
)


@pytest.fixture
def sentences(monkeypatch):
    """The shortest, a middling one and the longest."""
    every = sorted(every_sentence("en"), key=len)
    monkeypatch.setattr(preparing, "every_sentence", lambda language: three)
    return (three := [every[0], every[len(every) // 2], every[-1]])


def prepare(state, folder):
    return CliRunner().invoke(voice, ["prepare", "en", "--state-dir", state, "--from", folder])


@needs_piper
@needs("aplay")
def test_piper_is_rendered_and_played_through_alsa_into_a_file(sentences, tmp_path, monkeypatch):
    assert "all 3 sentences are ready" in prepare(tmp_path, MODEL.parent).output
    clips = [Clips(tmp_path, "en").read(text) for text in sentences]
    for text, clip in zip(sentences, clips, strict=True):
        assert 0.03 < len(clip) / RATE / len(text) < 0.3
        assert 0.6 < rms(clip) / VOICE_RMS < 1.05
        assert clip[0] == clip[-1] == 0
        assert max(clip[: count(0.05)]) > 100
    recording = tmp_path / "recording.raw"
    (alsa := tmp_path / "asoundrc").write_text(f'pcm.recorder {{ type file; file "{recording}"; slave.pcm null }}')
    monkeypatch.setenv("ALSA_CONFIG_PATH", f"/usr/share/alsa/alsa.conf:{alsa}")
    with closing(AlsaSpeaker("recorder")) as speaker:
        assert say(speaker, sentences[:2], "en", tmp_path, volume=5)
        eventually(lambda: clips[1].tobytes() in recording.read_bytes())
    assert 0 <= recording.read_bytes().find(clips[0].tobytes()) <= 2 * count(0.02)


@needs_piper
@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        (MODEL.name, b"", "is damaged, or is not a Piper voice"),
        (MODEL.name, None, "is damaged, or is not a Piper voice"),
        (DESCRIPTION.name, None, "does not describe a Piper voice"),
        (DESCRIPTION.name, b"[]", "does not describe a Piper voice"),
    ],
)
def test_a_damaged_model_is_named(sentences, tmp_path, name, data, message):
    folder = shutil.copytree(MODEL.parent, tmp_path / "voices")
    whole = (folder / name).read_bytes()
    (folder / name).write_bytes(whole[: len(whole) // 2] if data is None else data)
    result = prepare(tmp_path, folder)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert f"{name} " in result.output
    assert message in result.output


@needs_piper
def test_a_voice_of_another_rate_keeps_its_length(tmp_path):
    description = json.loads(DESCRIPTION.read_text())
    description["inference"] |= {"noise_scale": 0, "noise_w": 0}
    lengths = []
    for rate in (RATE, 16_000):
        description["audio"]["sample_rate"] = rate
        (path := tmp_path / "description.json").write_text(json.dumps(description))
        lengths.append(len(piper.Piper(MODEL, path).render("The donkey takes a step.")))
    assert lengths[1] / lengths[0] == pytest.approx(RATE / 16_000, rel=0.05)


def test_without_piper_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(piper, "find_spec", lambda name: None)
    with pytest.raises(VoiceError, match=r"pip install '\.\[voice\]'"):
        piper.need_piper()
