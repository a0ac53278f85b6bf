"""Keeps the clips of the names in step with the children, and asks for the missing ones to be rendered.

Piper needs too much memory to run in the device's own process. So the request is a file, which `voice prepare` takes.
"""

from __future__ import annotations

import logging
import subprocess
import sys
import threading
from pathlib import Path

from companion.dialogue.state.children import Children
from companion.dialogue.view import View
from companion.words.languages import LANGUAGES
from companion.words.respelling import respell_name

from .clips import NameClips, voice_folder

log = logging.getLogger(__name__)


def request_file(state_dir: Path) -> Path:
    """Return the path of the file that exists while a name waits to be rendered."""
    return voice_folder(state_dir) / "names-wanted"


def clip_texts(children: Children) -> dict[str, list[str]]:
    """Return, by language, the text of each clip that the names of these children need."""
    return {code: sorted({respell_name(child.name.clip, code) for child in children.listed}) for code in LANGUAGES}


class NameRequests:
    """A watcher that deletes the clip of a name that is gone, and asks for that of a new one.

    Under the service a systemd unit watches the request. With `starts_renderer`, this starts `voice prepare` itself.
    """

    def __init__(self, state_dir: Path, starts_renderer: bool) -> None:
        self._state_dir, self._starts_renderer = state_dir, starts_renderer
        self._texts: dict[str, list[str]] = {}
        self._children = Children()
        self._one_at_a_time = threading.Lock()

    def __call__(self, view: View) -> None:
        if view.memory.children == self._children:
            return
        self._children = view.memory.children
        if (texts := clip_texts(self._children)) != self._texts:
            self._texts = texts
            threading.Thread(target=self._update, name="names", daemon=True).start()

    def _update(self) -> None:
        try:
            with self._one_at_a_time:
                is_wanted = self._keep_only(self._texts)
            if is_wanted:
                request_file(self._state_dir).touch()
            if is_wanted and self._starts_renderer:
                self._render()
        except OSError as error:
            log.warning("the clips of the names cannot be brought up to date: %s", error)

    def _keep_only(self, texts_by_language: dict[str, list[str]]) -> bool:
        """Delete the clips of all other names. Return whether a language with a natural voice lacks one of these."""
        is_wanted = False
        for language, texts in texts_by_language.items():
            clips = NameClips(self._state_dir, language)
            clips.keep_only(texts)
            has_voice = any(clips.folder.parent.glob("*.onnx"))
            is_wanted |= has_voice and bool(clips.find_missing(texts))
        return is_wanted

    def _render(self) -> None:
        """Run `voice prepare` for the names. If another one is running, this one ends, and that takes the request."""
        command = [sys.executable, "-P", "-m", "companion", "voice", "prepare", "--names"]
        nowhere = subprocess.DEVNULL
        command += ["--state-dir", str(self._state_dir)]
        subprocess.run(["nice", *command], stdin=nowhere, stdout=nowhere, stderr=nowhere, check=False)
