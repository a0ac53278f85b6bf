"""Rendering a language's sentences into its clips."""

from __future__ import annotations

import errno
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.words.languages import Language
from companion.words.sentences import every_sentence

from .clips import Clips
from .download import Progress, fetch
from .errors import DamagedModel, VoiceError
from .models import KeptModel, Model
from .piper import Piper, need_piper
from .room import MB, need_room


class Preparation:
    """Every step can be interrupted, and is then done again. Each fault is a `VoiceError`."""

    def __init__(self, state_dir: Path, language: Language) -> None:
        self._language = language
        self._kept, self._clips = KeptModel(state_dir, language.code), Clips(state_dir, language.code)
        self.sentences = every_sentence(language.code)

    def missing(self) -> list[str]:
        return self._clips.missing(self.sentences)

    def tidy(self) -> None:
        """Removes the clips of sentences that are no longer said, and what a power cut left."""
        with _plain_errors():
            self._kept.folder.mkdir(parents=True, exist_ok=True)
            self._clips.keep_only(self.sentences)

    def take(self, source: Model) -> None:
        """The model is tried first, so that a bad one costs no clip."""
        need_piper()
        with _plain_errors():
            piper = Piper(source.weights, source.description)
            if piper.language != self._language.code:
                raise DamagedModel(f"{source.weights} speaks {piper.language!r}, not {self._language.english_name}")
            piper.render(self.sentences[0])
            self._kept.replace_with(source)

    def fetch_if_needed(self, progress: Progress) -> None:
        need_piper()
        downloads = self._kept.folder / "download"
        with _plain_errors():
            if not self._kept.is_whole():
                weights = fetch(self._language.piper_voice, downloads, progress)
                try:
                    self.take(Model(weights, weights.with_suffix(".onnx.json")))
                except DamagedModel as error:
                    shutil.rmtree(downloads)
                    raise VoiceError(f"{error}. It is removed; run this again to fetch it anew.") from None
            shutil.rmtree(downloads, ignore_errors=True)

    def render(self, texts: list[str]) -> Iterator[str]:
        """Yields each once its clip is on the card."""
        piper = Piper(self._kept.model.weights, self._kept.model.description)
        for text in texts:
            with _plain_errors():
                need_room(self._kept.folder, MB)
                self._clips.write(text, piper.render(text))
            yield text


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise VoiceError("the card is full. Make room, and run this again.") from None
        raise VoiceError(f"{error.filename or 'the card'}: {error.strerror or error}") from None
