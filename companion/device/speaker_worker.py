"""The speaker's thread. A speaker is optional, so its faults are only logged, and no watchdog waits for it."""

from __future__ import annotations

import logging
import sys
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from companion.dialogue.cues import Cue
from companion.dialogue.inputs import Input
from companion.dialogue.view import View
from hardware.parts import PartError
from hardware.speaker import Speaker

from .bugs import catch_bugs
from .worker import OutputWorker

if TYPE_CHECKING:
    from companion.voice.cue_player import CuePlayer

log = logging.getLogger(__name__)

CHECK_S = 1.0
RETRY_S = 2.0
RECOVERED_S = 6.0  # a speaker that hangs can still be opened, so it is back only when it has worked for this long
SWITCH_S = 0.0005


class SpeakerWorker(OutputWorker):
    """The thread that finds the speaker, plays on it, and tries it again after a fault.

    It takes every view, not only the newest, so that it misses no change of language or volume.
    """

    def __init__(self, speaker: Speaker, state_dir: Path, post: Callable[[Input], None], view: View) -> None:
        super().__init__("speaker", self._close_speaker, lambda health: None, view)
        self._speaker, self._state_dir, self._post_input = speaker, state_dir, post
        self._views = deque([view], maxlen=64)
        self._last_cue: Cue | None = None
        self._player: CuePlayer | None = None
        self._check_at = self._opened_at = 0.0
        self._last_error = ""
        self.ready.set()

    def is_heard(self) -> bool:
        """Return whether a working speaker plays the cues. Any thread may call this."""
        return self._player is not None

    def present(self, view: View) -> None:
        self._views.append(view)
        super().present(view)

    def work(self) -> bool:
        due = min(self._check_at, self._player.next_block_at()) if self._player else self._check_at
        self._changed.wait(max(due - time.monotonic(), 0))
        self._changed.clear()
        try:
            if time.monotonic() >= self._check_at:
                self._check()
            self._take_views()
            if self._player and time.monotonic() >= self._player.next_block_at():
                self._player.play_block()
        except Exception as error:
            self._give_up(error)
        return True

    def _check(self) -> None:
        self._check_at = time.monotonic() + CHECK_S
        if not self._speaker.check():
            self._drop_player()
        elif not self._player:
            from companion.voice.cue_player import CuePlayer  # only now, to save time and memory with no speaker

            # Sound is computed in Python, which by default lets each call to the reader or display wait 5 ms for it.
            sys.setswitchinterval(SWITCH_S)
            self._opened_at = time.monotonic()
            self._player = CuePlayer(self._speaker, self._state_dir, self._post_input)
            self._player.present(self._view, has_new_cue=False)  # starts the stream if the display is bright
        elif self._last_error and time.monotonic() > self._opened_at + RECOVERED_S:
            log.info("the speaker is back")
            self._last_error = ""

    def _take_views(self) -> None:
        while self._views:
            view = self._views.popleft()
            has_new_cue, self._last_cue = view.cue != self._last_cue, view.cue
            if self._player:
                with catch_bugs("telling a cue"):
                    self._player.present(view, has_new_cue)

    def _give_up(self, error: Exception) -> None:
        """Log a new fault and drop what was not heard, since it would be out of date later."""
        if str(error) != self._last_error:
            log.warning("the speaker is down: %s", error, exc_info=not isinstance(error, PartError | OSError))
        self._last_error, self._check_at = str(error), time.monotonic() + RETRY_S
        self._drop_player()
        self._take_views()

    def _drop_player(self) -> None:
        if self._player:
            self._player.close()
        self._player = None

    def _close_speaker(self) -> None:
        self._drop_player()
        self._speaker.close()
