"""Turns cues into one stream of sound: the tune, then the sentences. It has no clock; time is the blocks taken."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from itertools import chain, repeat

from companion.dialogue.cues import Event
from hardware.speaker import RATE

from .manners import Line, to_be_said
from .mixing import BLOCK, BLOCK_S, Track, mixed
from .music import Music
from .sound import Samples, count

PAUSE_S = 0.2  # after each sentence
UNDER_THE_VOICE = 0.3


class Narrator:
    """`fetch` begins to get a line's sound. That may take a while, in which the tune goes on."""

    def __init__(self, fetch: Callable[[Line], Future[Samples]]) -> None:
        self._fetch = fetch
        self._unheard: list[Line] = []
        self._sounds: dict[Line, Future[Samples]] = {}
        self._voice: Track | None = None  # speaks the first of the unheard
        self._tune: Track | None = None
        self._cut_off: list[Track] = []
        self._overture = 0
        self._voiceless = False  # a line of the last cue had no sound

    @property
    def busy(self) -> bool:
        return bool(self._unheard or self._tune or self._cut_off)

    @property
    def talking(self) -> bool:
        return bool(self._unheard)

    def tell(self, event: Event, lines: Sequence[Line], tune: Music) -> None:
        self._line_up(to_be_said(self._unheard, event, lines))
        self._play(Track(tune.samples))
        self._overture = 0 if self._voice else tune.overture
        self._voiceless = False

    def hush(self) -> None:
        self._line_up([])
        self._play(None)

    def seconds_left(self) -> float | None:
        """Until the last sentence ends. None while a sound is being fetched, or if one cannot be had."""
        sounds = [self._sounds[line] for line in self._unheard]
        if self._voiceless or not all(sound.done() and sound.result() for sound in sounds):
            return None
        spoken = self._voice.position if self._voice else 0
        return (self._overture + sum(len(sound.result()) for sound in sounds) - spoken) / RATE + PAUSE_S * len(sounds)

    def block(self, gain: float) -> bytes:
        if self._unheard and not self._voice and not self._overture:
            self._begin_to_speak()
        self._overture = max(self._overture - BLOCK, 0)
        blocks = [track.block(0) for track in self._cut_off]
        self._cut_off = []
        if self._tune:
            blocks.append(self._tune.block(gain * UNDER_THE_VOICE if self._voice else gain))
            self._tune = None if self._tune.ended else self._tune
        if self._voice:
            blocks.append(self._voice.block(gain))
            if self._voice.ended:
                self._voice = None
                self._line_up(self._unheard[1:])
        return mixed(blocks)

    def _begin_to_speak(self) -> None:
        sound = self._sounds[self._unheard[0]]
        if wait([sound], timeout=BLOCK_S / 2).done:  # a clip comes so soon that a block of silence would be a loss
            self._voice = Track(chain(sound.result(), repeat(0, count(PAUSE_S))))
            self._voiceless |= not sound.result()

    def _line_up(self, lines: list[Line]) -> None:
        if self._voice and lines[:1] != self._unheard[:1]:
            self._cut_off.append(self._voice)
            self._voice = None
        for line in self._sounds.keys() - set(lines):
            self._sounds.pop(line).cancel()
        for line in lines:
            if line not in self._sounds:
                self._sounds[line] = self._fetch(line)
        self._unheard = lines

    def _play(self, tune: Track | None) -> None:
        if self._tune:
            self._cut_off.append(self._tune)
        self._tune = tune
