from array import array
from concurrent.futures import Future, wait
from itertools import groupby, pairwise

import pytest

from companion.voice import narrator
from companion.voice.mixing import BLOCK, BLOCK_S
from companion.voice.music import Music
from companion.voice.narrator import Narrator
from companion.voice.speech_source import Line

LEVELS = {"LOAD": 9000, "next": 8000, "notice": 7000, "option": 6000, "tune": 1000, "-": 0}
ESTIMATE_S = 3.0
NO_TUNE = Music((), 0)
TUNE = Music([LEVELS["tune"]] * 5 * BLOCK, 5 * BLOCK)


class Listening:
    """Each sentence is ten blocks at a level of its own."""

    def __init__(self, late=()):
        self.late = {text: Future() for text in late}
        self.narrator = Narrator(self._fetch)
        self.samples = array("h")

    def _fetch(self, line):
        (text,) = line.clips
        if text in self.late:
            return self.late[text]
        (sound := Future()).set_result(array("h", [LEVELS[text]] * 10 * BLOCK))
        return sound

    def tell(self, script, tune=NO_TUNE):
        lines = [Line(LEVELS[text], (text,), "en", estimate_s=ESTIMATE_S) for text in script.split()]
        self.narrator.start_cue(lines, tune)
        return self

    def listen(self, blocks=999):
        while blocks and self.narrator.has_sound:
            self.samples.frombytes(self.narrator.next_block(1))
            blocks -= 1
        return self

    def heard(self):
        """What sounded alone for whole blocks, and for how many."""
        names = {level: name for name, level in LEVELS.items()}
        blocks = [set(self.samples[start : start + BLOCK]) for start in range(0, len(self.samples), BLOCK)]
        runs = groupby(names.get(block.pop()) if len(block) == 1 else None for block in blocks)
        return [(name, len(list(run))) for name, run in runs if name and name != "-"]


def test_the_tune_comes_first_and_then_each_sentence_whole():
    listening = Listening().tell("LOAD next", TUNE)
    foretold_s = listening.narrator.seconds_left()
    assert listening.listen().heard() == [("tune", 5), ("LOAD", 10), ("next", 10)]
    assert len(listening.samples) / BLOCK * BLOCK_S == pytest.approx(foretold_s, abs=3 * BLOCK_S)


def test_a_notice_sounds_its_tune_under_the_instruction_which_goes_on():
    listening = Listening().tell("LOAD next").listen(2).tell("LOAD notice", TUNE).listen()
    assert listening.heard() == [("LOAD", 2), ("LOAD", 3), ("notice", 10)]
    assert listening.samples[3 * BLOCK] == LEVELS["LOAD"] + 0.3 * LEVELS["tune"]


def test_an_instruction_that_has_begun_is_finished_first_and_never_begun_again():
    listening = Listening().tell("LOAD next").listen(4).tell("option LOAD").listen()
    assert listening.tell("notice LOAD").listen().heard() == [("LOAD", 10), ("option", 10), ("notice", 10)]


def test_a_line_that_has_left_the_script_is_cut_off_in_the_next_block():
    assert Listening().tell("next").listen(4).tell("option").listen().heard() == [("next", 4), ("option", 9)]


def test_what_is_cut_off_fades_within_one_block():
    listening = Listening().tell("LOAD next").listen(4)
    listening.narrator.cut_off_all()
    samples = listening.listen().samples
    assert len(samples) == 5 * BLOCK
    assert max(abs(second - first) for first, second in pairwise([*samples, 0])) < 30


def test_the_tune_does_not_wait_for_a_slow_sentence_and_the_order_of_sentences_holds():
    listening = Listening(late=["LOAD"]).tell("LOAD next", TUNE).listen(9)
    assert (listening.heard(), listening.narrator.seconds_left()) == (
        [("tune", 5)],
        pytest.approx(ESTIMATE_S + 10 * BLOCK_S),
    )
    listening.late["LOAD"].set_result(array("h", [LEVELS["LOAD"]] * BLOCK))
    assert listening.narrator.seconds_left() == pytest.approx(11 * BLOCK_S)
    assert listening.listen().heard() == [("tune", 5), ("LOAD", 1), ("next", 10)]


def test_a_slow_sentence_is_waited_for_in_one_block_only(monkeypatch):
    timeouts = []
    monkeypatch.setattr(narrator, "wait", lambda sounds, timeout: timeouts.append(timeout) or wait(sounds, 0))
    Listening(late=["LOAD"]).tell("LOAD").listen(9)
    assert timeouts == [BLOCK_S / 2] + [0] * 8


def test_an_outdated_sentence_is_not_fetched():
    listening = Listening(late=["option"]).tell("option").tell("next")
    assert listening.late["option"].cancelled()


def test_it_knows_which_line_it_is_saying():
    listening = Listening().tell("LOAD next", TUNE)
    saying = [listening.listen(1).narrator.speaking for _ in range(30)]
    assert [number for number, _ in groupby(saying) if number] == [LEVELS["LOAD"], LEVELS["next"]]
    assert saying.index(LEVELS["LOAD"]) == 5
