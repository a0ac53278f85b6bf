"""Finds a Piper model in the user's folder, and stores the copy from which a language's clips are rendered."""

from __future__ import annotations

import hashlib
import shutil
from pathlib import Path

from companion.files import replacing
from companion.frozen import frozen
from companion.words.languages import Language

from .clips import Clips, NameClips, voice_folder
from .disk_space import require_disk_space
from .errors import VoiceError


@frozen
class Model:
    """The two files of a Piper voice."""

    weights: Path
    description: Path

    def checksum(self) -> str:
        """Return a checksum of both files."""
        checksums = []
        for path in (self.weights, self.description):
            with path.open("rb") as file:
                checksums.append(hashlib.file_digest(file, "sha256").hexdigest())
        return " ".join(checksums)


def find_model(source: Path, language: Language) -> Model | None:
    """Return the Piper voice in a file, or a folder's voice for this language, or None.

    In a folder, the language's usual voice comes first, and then any whose name starts with its code, such as `de_`.
    """
    pattern = f"{language.code}_*.onnx"
    found = [source] if source.is_file() else [path for path in source.iterdir() if path.match(pattern)]
    if not found:
        return None
    weights = min(found, key=lambda path: (path.stem != language.piper_voice, path.name))
    if not (description := weights.with_name(f"{weights.name}.json")).is_file():
        raise VoiceError(f"{weights} must be a model, with its description beside it in {description.name}")
    return Model(weights, description)


class StoredModel:
    """The copy of a language's model in the state directory. It is kept to render the sentences of later releases."""

    def __init__(self, state_dir: Path, language: str) -> None:
        self.folder = voice_folder(state_dir) / language
        self.model = Model(self.folder / "model.onnx", self.folder / "model.onnx.json")
        self._checksum_file = self.folder / "model.sha256"
        self._clips, self._names = Clips(state_dir, language), NameClips(state_dir, language)

    def is_whole(self) -> bool:
        """Return whether the stored model exists and still matches its checksum."""
        try:
            return self._is_recorded(self.model.checksum())
        except FileNotFoundError:
            return False

    def replace_with(self, source: Model) -> None:
        """Store a copy of this model. If it is another voice than before, delete all of the language's clips."""
        checksum = source.checksum()
        if self._is_recorded(checksum) and self.is_whole():
            return
        require_disk_space(self.folder, source.weights.stat().st_size)
        with replacing(self.model.weights) as weights, replacing(self.model.description) as description:
            for path, copy in (source.weights, weights), (source.description, description):
                with path.open("rb") as original:
                    shutil.copyfileobj(original, copy)
            if not self._is_recorded(checksum):
                self._clips.keep_only([])
                self._names.keep_only([])
        with replacing(self._checksum_file) as file:
            file.write(checksum.encode())

    def _is_recorded(self, checksum: str) -> bool:
        return self._checksum_file.exists() and self._checksum_file.read_bytes() == checksum.encode()
