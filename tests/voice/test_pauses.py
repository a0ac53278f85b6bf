from array import array

import pytest
from companion.telling.durations import seconds_for_text
from companion.telling.priority import Sound

from companion.voice.clips import Clips
from companion.voice.sound import sample_count, silence, with_pauses
from companion.voice.speech_source import SpeechSource
from companion.words.pauses import split_at_pauses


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
    assert seconds_for_text(text) == pytest.approx(seconds_for_text(text.replace("…", ".")) + pauses_s)


def test_a_sentence_begins_when_the_time_of_its_sound_is_over(tmp_path):
    Clips(tmp_path, "en").write("Hello.", speech := array("h", [7] * 500))
    source = SpeechSource(tmp_path)
    line = source.load_in_background(["Hello."], "en", Sound("hee-haw", 1.0)).result(30)
    source.close()
    assert any(line[: sample_count(0.5)])
    assert line[sample_count(0.8) :] == silence(0.2) + speech
