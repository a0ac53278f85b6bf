"""The real English voice."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

import pytest
from click.testing import CliRunner
from packaging.requirements import Requirement

from companion.cli.voice import voice
from companion.voice import piper, preparing
from companion.voice.aloud import say
from companion.voice.clips import Clips
from companion.voice.errors import VoiceError
from companion.voice.sound import VOICE_RMS, sample_count
from companion.voice.stream import LEAD_IN_S
from companion.words.sentences import every_clip
from hardware.drivers.speaker import AlsaSpeaker
from hardware.speaker import RATE
from tools.fetch_voice import FOLDER

from .conftest import eventually, needs, rms

ROOT = Path(__file__).parents[2]
MODEL = FOLDER / "en_US-ljspeech-medium.onnx"
DESCRIPTION = MODEL.with_suffix(".onnx.json")
needs_piper = pytest.mark.skipif(
    not (find_spec("piper") and MODEL.exists()), reason="Piper and its English voice are not there: run 'make piper'"
)


@pytest.fixture
def sentences(monkeypatch):
    """The shortest, a middling one and the longest."""
    every = sorted(every_clip("en"), key=len)
    monkeypatch.setattr(preparing, "every_clip", lambda language: three)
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
        assert max(clip[: sample_count(0.05)]) > 100
    recording = tmp_path / "recording.raw"
    (alsa := tmp_path / "asoundrc").write_text(f'pcm.recorder {{ type file; file "{recording}"; slave.pcm null }}')
    monkeypatch.setenv("ALSA_CONFIG_PATH", f"/usr/share/alsa/alsa.conf:{alsa}")
    with closing(AlsaSpeaker("recorder")) as speaker:
        assert say(speaker, sentences[:2], "en", tmp_path, volume=5)
        eventually(lambda: clips[1].tobytes() in recording.read_bytes())
    assert recording.read_bytes().find(clips[0].tobytes()) > 2 * sample_count(LEAD_IN_S / 2)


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
        piper.require_piper()


@pytest.mark.parametrize("inherited", [{}, {"ORT_DISABLE_TELEMETRY": "0"}])
def test_telemetry_is_off_before_onnxruntime_or_piper_is_imported(tmp_path, inherited):
    for library in "onnxruntime", "piper":
        (tmp_path / f"{library}.py").write_text("import os; print(os.getenv('ORT_DISABLE_TELEMETRY')); os._exit(0)")
    for name in "en_x.onnx", "en_x.onnx.json":
        (tmp_path / name).touch()
    environment = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    environment |= inherited | {"PYTHONPATH": str(tmp_path)}
    command = [
        sys.executable,
        "-um",
        "companion",
        "voice",
        "prepare",
        "en",
        "--from",
        tmp_path,
        "--state-dir",
        tmp_path,
    ]
    assert subprocess.run(command, env=environment, capture_output=True, text=True).stdout == "1\n"


def test_no_other_module_imports_onnxruntime_or_piper():
    sources = (
        path for package in ("boot_drive", "companion", "hardware", "tools") for path in ROOT.glob(f"{package}/**/*.py")
    )
    imports = re.compile(r"^\s*(import|from) (onnxruntime|piper)\b", re.MULTILINE)
    assert [path.name for path in sources if imports.search(path.read_text())] == ["piper.py"]


def test_the_onnxruntime_that_dies_on_a_pi_4_cannot_be_installed():
    extra = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]["voice"]
    versions = next(needed.specifier for needed in map(Requirement, extra) if needed.name == "onnxruntime")
    assert list(versions.filter(["1.20.1", "1.21.0", "1.22.0"])) == ["1.20.1", "1.22.0"]
