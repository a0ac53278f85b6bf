"""Piper models: one in a folder of the user's, and the copy from which a language's clips are rendered."""

from __future__ import annotations

import hashlib
import shutil
from dataclasses import dataclass
from pathlib import Path

from companion.files import replacing
from companion.words.languages import Language

from .clips import Clips, voice_folder
from .errors import VoiceError
from .room import need_room


@dataclass(frozen=True)
class Model:
    weights: Path
    description: Path

    def digest(self) -> str:
        digests = []
        for path in (self.weights, self.description):
            with path.open("rb") as file:
                digests.append(hashlib.file_digest(file, "sha256").hexdigest())
        return " ".join(digests)


def find(source: Path, language: Language) -> Model | None:
    """A file, or in a folder the language's own voice, or else any whose name begins as Piper's do, such as `de_`."""
    if source.is_file():
        return _described(source, source.stem)
    models = [path for path in _files(source) if path.suffix == ".onnx"]
    if own := [path for path in models if language.piper_voice in path.name]:
        return _described(own[0], language.piper_voice)
    others = [path for path in models if path.name.startswith(f"{language.code}_")]
    return _described(others[0], others[0].stem) if others else None


def _described(weights: Path, voice: str) -> Model:
    if (exact := weights.with_name(f"{weights.name}.json")).is_file():
        return Model(weights, exact)
    # A browser may put the whole address before the name, and a number or .txt after it.
    for path in _files(weights.parent):
        if voice in path.name and ".json" in path.name and path != weights:
            return Model(weights, path)
    raise VoiceError(f"{weights} must be a model, with its description beside it in {voice}.onnx.json")


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


class KeptModel:
    """It is kept for the sentences of later releases. Another model takes its place, and all its clips go."""

    def __init__(self, state_dir: Path, language: str) -> None:
        self.folder = voice_folder(state_dir) / language
        self.model = Model(self.folder / "model.onnx", self.folder / "model.onnx.json")
        self._record = self.folder / "model.sha256"
        self._clips = Clips(state_dir, language)

    def is_whole(self) -> bool:
        try:
            return self._is_recorded(self.model.digest())
        except FileNotFoundError:
            return False

    def replace_with(self, source: Model) -> None:
        digest = source.digest()
        if self._is_recorded(digest) and self.is_whole():
            return
        need_room(self.folder, source.weights.stat().st_size)
        with replacing(self.model.weights) as weights, replacing(self.model.description) as description:
            for path, copy in (source.weights, weights), (source.description, description):
                with path.open("rb") as original:
                    shutil.copyfileobj(original, copy)
            if not self._is_recorded(digest):
                self._clips.keep_only([])
        with replacing(self._record) as record:
            record.write(digest.encode())

    def _is_recorded(self, digest: str) -> bool:
        return self._record.exists() and self._record.read_bytes() == digest.encode()
