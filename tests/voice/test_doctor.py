import importlib

import click
import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.voice.clips import Clips
from companion.words.sentences import every_clip
from hardware.drivers import speaker_cards
from tests import chip_fixtures

from .conftest import eventually, needs, tone

board = chip_fixtures.board
command = importlib.import_module("companion.cli.doctor")


@pytest.fixture
def doctor(board, tmp_path, monkeypatch):
    """The lines about the speaker and the voice. Neither is ever a reason to fail."""
    monkeypatch.setattr(speaker_cards, "ASOUND", tmp_path / "no-cards")
    monkeypatch.setattr(command, "INTERACTIVE", {})
    monkeypatch.setenv("LANGUAGE", "de")

    def doctor(config=""):
        (path := tmp_path / "config.toml").write_text(config)
        result = CliRunner().invoke(main, ["doctor", "--config", path, "--state-dir", tmp_path], catch_exceptions=False)
        assert result.exit_code == 0
        return [" ".join(line.split()) for line in result.output.splitlines() if line.startswith(("speaker", "voice"))]

    return doctor


@needs("espeak-ng")
def test_it_names_the_speaker_and_counts_each_voice(doctor, loudspeaker, tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    english, danish = every_clip("en"), every_clip("da")
    for language, texts in ("en", english), ("da", danish[:7]):
        for text in texts:
            Clips(tmp_path, language).write(text, tone(0.001))
    speaker, da, en, de = doctor(loudspeaker.config)
    assert speaker == "speaker OK simulated takes sound."
    assert da.startswith(f"voice NOTE Danish: 7 of {len(danish)} sentences are ready, and espeak-ng speaks the rest.")
    assert en == f"voice OK English: {len(english)} of {len(english)} sentences are ready."
    assert "German: 0 of" in de
    assert not loudspeaker.first_sound()


def test_no_speaker_is_a_note_and_so_is_a_missing_espeak(doctor, programs):
    programs()
    lines = doctor()
    assert lines[0].startswith("speaker NOTE No USB speaker")
    assert "sudo apt install espeak-ng" in lines[1]
    assert doctor("[speaker]\nenabled = false") == ["speaker OK There is none, by the config."]


@needs("aplay")
def test_a_wrong_device_is_named(doctor):
    assert doctor('[speaker]\ndevice = "nowhere"')[0].startswith("speaker FAILED The speaker 'nowhere' cannot be used")


@pytest.mark.parametrize(("hears", "finding"), [(True, "OK It speaks."), (False, "NOTE If the speaker has a knob")])
def test_at_a_terminal_it_speaks_in_the_devices_language(doctor, loudspeaker, tmp_path, monkeypatch, hears, finding):
    def answer(question, default):
        assert "Kannst du mich hören?" in question
        return eventually(loudspeaker.first_sound) and hears

    Clips(tmp_path, "de").write("Hallo! Kannst du mich hören?", tone(0.1))
    monkeypatch.setattr(command, "at_a_terminal", lambda: True)
    monkeypatch.setattr(click, "confirm", answer)
    assert doctor(loudspeaker.config)[-1].startswith(f"speaker {finding}")
