"""Turns cues into one stream of sound: the tune, then the sentences. It counts time in blocks, not by a clock."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait

from hardware.speaker import RATE

from .mixing import BLOCK, BLOCK_S, Track, mix
from .music import Music
from .sound import Samples
from .speech_source import Line

UNDER_THE_VOICE = 0.3


class Narrator:
    """Mixes the tunes and sentences of cues, one block at a time.

    `load` starts to load the sound of a line. That may take a while, and the tune goes on meanwhile.
    """

    def __init__(self, load: Callable[[Line], Future[Samples]]) -> None:
        self._load = load
        self._unheard: list[Line] = []
        self._finished: set[int] = set()  # the numbers of the script's lines that have been said
        self._sounds: dict[Line, Future[Samples]] = {}
        self._voice: Track | None = None  # speaks the first unheard line
        self._tune: Track | None = None
        self._cut_off: list[Track] = []
        self._voice_delay = 0
        self._is_loading = False  # the next line was not loaded in time for the last block

    @property
    def has_sound(self) -> bool:
        """Whether anything is left to play."""
        return bool(self._unheard or self._tune or self._cut_off)

    @property
    def has_sentences(self) -> bool:
        """Whether a sentence has not been spoken to its end."""
        return bool(self._unheard)

    @property
    def speaking(self) -> int | None:
        """The number of the line that is being said, if one is."""
        return self._unheard[0].number if self._voice else None

    def start_cue(self, script: Sequence[Line], tune: Music) -> None:
        """Start a new cue's tune, and go on with the lines of the script that have not been said."""
        numbers = {line.number for line in script}
        self._finished &= numbers
        speaking = [line for line in self._unheard[:1] if self._voice and line.number in numbers]
        begun = self._finished | {line.number for line in speaking}
        self._set_unheard([*speaking, *(line for line in script if line.number not in begun)])
        self._replace_tune(Track(tune.samples))
        self._voice_delay = 0 if self._voice else tune.voice_delay

    def cut_off_all(self) -> None:
        """Fade out what is playing, and drop what was still to be said."""
        self._set_unheard([])
        self._replace_tune(None)

    def seconds_left(self) -> float:
        """Return the time until the last line ends. One that is still loading counts with its estimate."""
        sounds = ((self._sounds[line], line) for line in self._unheard)
        seconds = sum(len(sound.result()) / RATE if sound.done() else line.estimate_s for sound, line in sounds)
        return seconds + (self._voice_delay - (self._voice.position if self._voice else 0)) / RATE

    def next_block(self, gain: float) -> bytes:
        """Return the next 20 ms of sound."""
        if self._unheard and not self._voice and not self._voice_delay:
            self._begin_to_speak()
        self._voice_delay = max(self._voice_delay - BLOCK, 0)
        blocks = [track.next_block(0) for track in self._cut_off]
        self._cut_off = []
        if self._tune:
            blocks.append(self._tune.next_block(gain * UNDER_THE_VOICE if self._voice else gain))
            self._tune = None if self._tune.ended else self._tune
        if self._voice:
            blocks.append(self._voice.next_block(gain))
            if self._voice.ended:
                self._voice = None
                self._finished.add(self._unheard[0].number)
                self._set_unheard(self._unheard[1:])
        return mix(blocks)

    def _begin_to_speak(self) -> None:
        sound = self._sounds[self._unheard[0]]
        # A clip loads so fast that a short wait saves a block of silence. To wait in each block would starve the tune.
        self._is_loading = not wait([sound], timeout=0 if self._is_loading else BLOCK_S / 2).done
        if not self._is_loading:
            self._voice = Track(sound.result())

    def _set_unheard(self, lines: list[Line]) -> None:
        """Make these the lines to say: cut off the voice if its line is no longer first, and load the new ones."""
        if self._voice and lines[:1] != self._unheard[:1]:
            self._cut_off.append(self._voice)
            self._voice = None
        for line in self._sounds.keys() - set(lines):
            self._sounds.pop(line).cancel()
        for line in lines:
            if line not in self._sounds:
                self._sounds[line] = self._load(line)
        self._unheard = lines

    def _replace_tune(self, tune: Track | None) -> None:
        if self._tune:
            self._cut_off.append(self._tune)
        self._tune = tune
