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
    from companion.voice.player import Player

log = logging.getLogger(__name__)

CHECK_S = 1.0
RETRY_S = 2.0
SWITCH_S = 0.0005


class SpeakerWorker(OutputWorker):
    """Takes every view, not only the newest, since the order of a move outlasts a notice that follows at once."""

    def __init__(self, speaker: Speaker, state_dir: Path, post: Callable[[Input], None], view: View) -> None:
        super().__init__("speaker", self._leave, lambda health: None, view)
        self._speaker, self._state_dir, self._tell = speaker, state_dir, post
        self._views = deque([view], maxlen=64)
        self._taken: Cue | None = None
        self._player: Player | None = None
        self._check_at = 0.0
        self._trouble = ""
        self.ready.set()

    def is_heard(self) -> bool:
        """Safe from any thread."""
        return self._player is not None

    def present(self, view: View) -> None:
        self._views.append(view)
        super().present(view)

    def work(self) -> bool:
        due = min(self._check_at, self._player.due) if self._player else self._check_at
        self._changed.wait(max(due - time.monotonic(), 0))
        self._changed.clear()
        try:
            if time.monotonic() >= self._check_at:
                self._check()
            self._take_views()
            if self._player and time.monotonic() >= self._player.due:
                self._player.play()
        except Exception as error:
            self._give_up(error)
        return True

    def _check(self) -> None:
        self._check_at = time.monotonic() + CHECK_S
        if not self._speaker.check():
            self._drop_player()
        elif not self._player:
            from companion.voice.player import Player  # a device with no speaker saves its time and memory

            # Sound is computed in Python, which by default lets each call to the reader or display wait 5 ms for it.
            sys.setswitchinterval(SWITCH_S)
            if self._trouble:
                log.info("the speaker is back")
            self._player, self._trouble = Player(self._speaker, self._state_dir, self._tell), ""
        else:
            from companion.voice.effects import rehearse

            rehearse()  # not before now, since the start has enough to do

    def _take_views(self) -> None:
        while self._views:
            view = self._views.popleft()
            cued, self._taken = view.cue != self._taken, view.cue
            if self._player:
                with catch_bugs("telling a cue"):
                    self._player.take(view, cued)

    def _give_up(self, error: Exception) -> None:
        """What was not heard is not told later, when it would be old."""
        if str(error) != self._trouble:
            log.warning("the speaker is down: %s", error, exc_info=not isinstance(error, PartError | OSError))
        self._trouble, self._check_at = str(error), time.monotonic() + RETRY_S
        self._drop_player()
        self._take_views()

    def _drop_player(self) -> None:
        if self._player:
            self._player.close()
        self._player = None

    def _leave(self) -> None:
        self._drop_player()
        self._speaker.close()
