"""The cache: a folder for each language, with a WAV file for each sentence."""

from __future__ import annotations

import zlib
from array import array
from collections.abc import Iterable
from pathlib import Path

from companion.files import replacing

from .sound import Samples, from_wav, to_wav

RECIPE = 1  # count up when clips are to be rendered differently, and all are rendered again


def voice_folder(state_dir: Path) -> Path:
    return state_dir / "voice"


class Clips:
    def __init__(self, state_dir: Path, language: str) -> None:
        self.folder = voice_folder(state_dir) / language / "clips"

    def read(self, text: str) -> Samples:
        """Empty where there is no whole clip."""
        try:
            return from_wav(self._path(text).read_bytes())
        except OSError:
            return array("h")

    def missing(self, texts: Iterable[str]) -> list[str]:
        return [text for text in dict.fromkeys(texts) if not self.read(text)]

    def write(self, text: str, samples: Samples) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with replacing(self._path(text)) as file:
            file.write(to_wav(samples))

    def keep_only(self, texts: Iterable[str]) -> None:
        for path in set(self.folder.glob("*")) - set(map(self._path, texts)):
            if path.is_file():
                path.unlink()

    def _path(self, text: str) -> Path:
        # Two checksums in place of a hash, since hashlib would load OpenSSL into `run`.
        data = f"{RECIPE} {text}".encode()
        return self.folder / f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}.wav"
