"""What `run --json` prints."""

import json
from typing import TextIO

from companion.dialogue.view import View
from companion.speech.events import says

from .output import LineWriter


class JsonLines:
    """A watcher that prints a line whenever the view's summary or its sentences change."""

    def __init__(self, stream: TextIO) -> None:
        self._writer = LineWriter(stream, "standard output")
        self._last = ""

    def __call__(self, view: View) -> None:
        if (line := json.dumps(view.summary() | {"says": says(view)})) != self._last:
            self._last = line
            self._writer.write(f"{line}\n")

    def close(self) -> None:
        self._writer.close()
