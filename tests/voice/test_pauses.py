from array import array
from contextlib import closing

import pytest

from companion.dialogue.beats import Beat
from companion.story.tunes import Sound
from companion.telling.pacing import PAUSE_S, estimate
from companion.voice.clips import Clips
from companion.voice.sound import sample_count, silence, with_pauses
from companion.voice.speech_source import Line, SpeechSource
from companion.words.messages import Sentence
from companion.words.pauses import split_at_pauses


def seconds(text):
    return estimate(Beat(Sentence(text)), "en")


def loaded(folder, line):
    with closing(SpeechSource(folder)) as source:
        return source.load_in_background(line).result(30)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("No pause.", [("No pause.", 0)]),
        ("One… two … three!", [("One", 0.6), ("two", 0.6), ("three!", 0)]),
        ("Wait!……", [("Wait!", 1.2)]),
    ],
)
def test_each_mark_is_a_pause_in_the_voice_and_in_the_estimate(text, parts):
    assert split_at_pauses(text) == parts
    pauses_s = sum(seconds for _, seconds in parts)
    assert with_pauses(text, lambda words: array("h", [1] * len(words))).count(0) == sample_count(pauses_s)
    assert seconds(text) == pytest.approx(seconds(text.replace("…", ".")) + pauses_s)


def test_a_sentence_begins_when_the_time_of_its_sound_is_over(tmp_path):
    Clips(tmp_path, "en").write("Hello.", speech := array("h", [7] * 500))
    line = loaded(tmp_path, Line(1, ("Hello.",), "en", Sound("", "hee-haw", 1.0)))
    assert any(line[: sample_count(0.5)])
    assert line[sample_count(0.8) :] == silence(0.2) + speech + silence(PAUSE_S)


def test_a_short_sentence_is_filled_up_to_its_least_time_and_a_silent_beat_takes_its_estimate(tmp_path):
    Clips(tmp_path, "en").write("Hello.", array("h", [7] * 500))
    assert len(loaded(tmp_path, Line(1, ("Hello.",), "en", least_s=1.5, estimate_s=2))) == sample_count(1.5)
    assert loaded(tmp_path, Line(2, (), "en", least_s=1.5, estimate_s=2)) == silence(2)
