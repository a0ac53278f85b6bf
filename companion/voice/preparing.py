"""Renders a language's sentences into clips."""

from __future__ import annotations

import errno
import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from companion.words.extraction import PACKAGE
from companion.words.languages import Language
from companion.words.sentences import every_clip

from .clips import Clips, NameClips
from .disk_space import MB, require_disk_space
from .download import Progress, download_voice
from .errors import DamagedModel, VoiceError
from .models import Model, StoredModel
from .piper import Piper, require_piper
from .sound import with_pauses


class VoicePreparation:
    """The steps of `voice prepare` for one language.

    Any step can be interrupted and run again. Every failure raises `VoiceError`.
    """

    def __init__(self, state_dir: Path, language: Language) -> None:
        self._language = language
        self._stored, self._clips = StoredModel(state_dir, language.code), Clips(state_dir, language.code)
        self._ready_file = self._stored.folder / "ready"

    @cached_property
    def sentences(self) -> list[str]:
        """The text of every clip. Finding them takes a Pi many seconds."""
        return every_clip(self._language.code)

    def mark_ready(self) -> None:
        """Note that these clips are all that this program needs."""
        with _file_errors():
            self._ready_file.write_bytes(self._fingerprint())

    def is_marked_ready(self) -> bool:
        """Return whether neither the program nor a clip has changed since `mark_ready`."""
        with _file_errors():
            return self._ready_file.exists() and self._ready_file.read_bytes() == self._fingerprint()

    def _fingerprint(self) -> bytes:
        paths = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.mo"), *self._clips.folder.glob("*")]
        stats = sorted((str(path), (stat := path.stat()).st_size, stat.st_mtime_ns) for path in paths)
        return hashlib.sha256(ascii(stats).encode()).digest()

    def find_missing(self) -> list[str]:
        """Return the sentences that have no clip yet."""
        return self._clips.find_missing(self.sentences)

    def remove_unused_clips(self) -> None:
        """Delete the clips of sentences that are no longer said, and any file that a power cut left."""
        with _file_errors():
            self._stored.folder.mkdir(parents=True, exist_ok=True)
            self._clips.keep_only(self.sentences)

    def use_model(self, source: Model) -> None:
        """Make this model the language's voice. It is tried first, so that a bad model costs no clip."""
        require_piper()
        with _file_errors():
            piper = Piper(source.weights, source.description)
            if piper.language != self._language.code:
                raise DamagedModel(f"{source.weights} speaks {piper.language!r}, not {self._language.english_name}")
            piper.render(self.sentences[0])
            self._stored.replace_with(source)

    def download_if_needed(self, progress: Progress) -> None:
        """Download the language's usual voice, unless a whole model is stored already."""
        require_piper()
        downloads = self._stored.folder / "download"
        with _file_errors():
            if not self._stored.is_whole():
                weights = download_voice(self._language.piper_voice, downloads, progress)
                try:
                    self.use_model(Model(weights, weights.with_suffix(".onnx.json")))
                except DamagedModel as error:
                    shutil.rmtree(downloads)
                    raise VoiceError(f"{error}. It is removed; run this again to fetch it anew.") from None
            shutil.rmtree(downloads, ignore_errors=True)

    def render(self, texts: list[str]) -> Iterator[str]:
        """Render and store a clip for each text, and yield the text when its clip is stored."""
        piper = Piper(self._stored.model.weights, self._stored.model.description)
        for text in texts:
            with _file_errors():
                require_disk_space(self._stored.folder, MB)
                self._clips.write(text, with_pauses(text, piper.render))
            yield text


def render_names(state_dir: Path, language: Language, texts: list[str]) -> int:
    """Make these the only names with a clip in a language that has a model, and return how many were rendered."""
    stored, clips = StoredModel(state_dir, language.code), NameClips(state_dir, language.code)
    with _file_errors():
        clips.keep_only(texts)
        missing = clips.find_missing(texts)
        if not missing or not stored.is_whole():
            return 0
        piper = Piper(stored.model.weights, stored.model.description)
        for text in missing:
            try:
                clips.write(text, piper.render(text))
            except DamagedModel:  # its message has the name, which must not reach the log
                raise VoiceError(f"{stored.model.weights} cannot say one of the children's names") from None
    return len(missing)


@contextmanager
def _file_errors() -> Iterator[None]:
    """Turn an `OSError` into a `VoiceError` that names the cause."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise VoiceError("the memory card is full. Make room, and run this again.") from None
        raise VoiceError(f"{error.filename or 'the memory card'}: {error.strerror or error}") from None
