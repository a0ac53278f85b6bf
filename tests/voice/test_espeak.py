import os
import select
import subprocess
import sys

import pytest

from companion.voice import espeak
from companion.voice.errors import VoiceError
from companion.voice.espeak import Espeak
from companion.voice.speech_source import Line, SpeechSource
from companion.words.languages import LANGUAGES
from hardware.speaker import RATE

from .conftest import needs


@needs("espeak-ng")
@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_espeak_speaks_each_language_and_takes_no_text_for_an_option(language):
    assert 0.5 < len(Espeak().render("--version Æsel, Brücke.", language.espeak_voice)) / RATE < 5


def test_espeak_that_is_missing_broken_or_hung_is_named(programs, monkeypatch):
    programs()
    with pytest.raises(VoiceError, match="sudo apt install espeak-ng"):
        Espeak().render("Missing.", "en")
    programs(espeak_ng="echo no such voice >&2; exit 1")
    with pytest.raises(VoiceError, match="no such voice"):
        Espeak().render("Broken.", "en")
    programs(espeak_ng="sleep 600")
    monkeypatch.setattr(espeak, "TIMEOUT_S", 0.05)
    with pytest.raises(VoiceError, match="timed out"):
        Espeak().render("Hung.", "en")


def test_closing_ends_a_hung_espeak_and_its_children_and_logs_nothing(programs, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(espeak, "TIMEOUT_S", 600)
    os.mkfifo(alive := tmp_path / "alive")
    programs(espeak_ng=f"trap '' TERM; sleep 600 > {alive} & wait")
    source = SpeechSource(tmp_path)
    sound = source.load_in_background(Line(1, ("Hung.",), "en"))
    with alive.open() as held_by_the_child:
        source.close()
        assert select.select([held_by_the_child], [], [], 30)[0]
    assert (any(sound.result(timeout=30)), caplog.text) == (False, "")


def test_a_load_that_never_returns_does_not_keep_the_program_from_ending():
    code = """
import threading
from companion.voice.speech_source import Line, SpeechSource

loading = threading.Event()
SpeechSource.load = lambda *_: loading.set() or threading.Event().wait()
SpeechSource(None).load_in_background(Line(1, ("Hung.",), "en"))
loading.wait()
"""
    assert subprocess.run([sys.executable, "-c", code], timeout=30).returncode == 0
