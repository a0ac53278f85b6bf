"""What `run --json` prints."""

import json
from typing import TextIO

from companion.device.bugs import catch_bugs
from companion.dialogue.view import View
from companion.telling.beats import says

from .output import LineWriter


class JsonLines:
    """A watcher that prints a line whenever the view's summary or its sentences change."""

    def __init__(self, stream: TextIO) -> None:
        self._writer = LineWriter(stream, "standard output")
        self._last = ""

    def __call__(self, view: View) -> None:
        sentences = []
        with catch_bugs("composing a sentence"):
            sentences = says(view)
        if (line := json.dumps(view.summary() | {"says": sentences})) != self._last:
            self._last = line
            self._writer.write(f"{line}\n")

    def close(self) -> None:
        """Write the remaining lines and end the writer's thread."""
        self._writer.close()
