"""The pace of the stream, on a model of a sound card and a clock that the test moves."""

import math

import pytest

from companion.voice import stream
from companion.voice.mixing import BLOCK, BLOCK_S
from companion.voice.stream import LEAD_IN_S, Stream

SOUND = b"\1\1" * BLOCK
HOLDS_S = 0.1  # the card's buffer, and the block in aplay's hands


class Playback:
    """It is the speaker, and the clock of the stream that feeds it."""

    lead_s = 0.12

    def __init__(self, monkeypatch, card_speed=1.0):
        monkeypatch.setattr(stream, "time", self)
        self.now, self.ends_at, self.card_speed = 0.0, -math.inf, card_speed
        self.starts, self.sounds_at = [], []
        self.stream = Stream(self)

    def monotonic(self):
        return self.now

    def has_backlog(self):
        return self.ends_at - self.now > HOLDS_S

    def drop_queued_silence(self):
        dropped = max(self.ends_at - self.now - HOLDS_S, 0)
        self.ends_at -= dropped
        return dropped

    def play(self, block):
        if self.now > self.ends_at:
            self.starts.append(self.now)
            self.ends_at = self.now
        if any(block):
            self.sounds_at.append(self.ends_at)
        self.ends_at += len(block) / len(SOUND) * BLOCK_S / self.card_speed

    def feed(self, seconds, has_sound=False):
        until = self.now + seconds
        while self.stream.next_block_at(has_sound) <= until:
            self.now = max(self.now, self.stream.next_block_at(has_sound))
            if has_sound and self.stream.is_ready():
                self.stream.play(SOUND)
            else:
                self.stream.play_silence()
        self.now = until
        return self


def test_sound_comes_after_a_lead_in_at_the_start_and_after_each_stop(monkeypatch):
    playback = Playback(monkeypatch)
    for _ in range(2):
        playback.now += 60
        playback.sounds_at.clear()
        playback.feed(1, has_sound=True).feed(0.4)
        assert playback.sounds_at[0] - playback.starts[-1] == pytest.approx(LEAD_IN_S + HOLDS_S, abs=0.03)
        assert playback.stream.may_stop
    assert len(playback.starts) == 2


@pytest.mark.parametrize("pause_s", [5, 5.03, 5.06, 5.09])
def test_in_a_running_stream_a_sound_waits_only_for_what_the_card_holds(monkeypatch, pause_s):
    playback = Playback(monkeypatch).feed(pause_s)
    tapped_at = playback.now
    playback.feed(0, has_sound=True)
    assert len(playback.sounds_at) * BLOCK_S >= playback.lead_s
    assert playback.sounds_at[0] - tapped_at < 0.11
    assert not playback.stream.may_stop


@pytest.mark.parametrize("card_speed", [0.995, 0.9999, 1, 1.0004])
def test_a_card_whose_clock_is_off_neither_runs_dry_nor_falls_behind_in_half_an_hour(monkeypatch, card_speed):
    playback = Playback(monkeypatch, card_speed).feed(1800)
    assert len(playback.starts) == 1
    assert playback.ends_at - playback.now < 0.23


def test_a_stall_inside_a_sound_is_not_widened_by_a_lead_in(monkeypatch):
    playback = Playback(monkeypatch).feed(1).feed(1, has_sound=True)
    playback.now += 2
    assert playback.stream.is_ready()
