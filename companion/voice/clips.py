"""The rendered sentences: a folder for each language, with a WAV file for each sentence."""

from __future__ import annotations

import zlib
from array import array
from collections.abc import Iterable
from pathlib import Path

from companion.files import replacing

from .sound import Samples, from_wav, to_wav

RECIPE = 1  # raise this when clips should be rendered differently; all are then rendered again


def voice_folder(state_dir: Path) -> Path:
    """Return the folder that holds the models and clips of all languages."""
    return state_dir / "voice"


class Clips:
    """The stored clips of one language. A clip is one rendered sentence."""

    FOLDER = "clips"

    def __init__(self, state_dir: Path, language: str) -> None:
        self.folder = voice_folder(state_dir) / language / self.FOLDER

    def read(self, text: str) -> Samples:
        """Return the clip of this sentence, or no samples if it is missing or damaged."""
        try:
            return from_wav(self._path(text).read_bytes())
        except OSError:
            return array("h")

    def find_missing(self, texts: Iterable[str]) -> list[str]:
        """Return the sentences that have no whole clip, each once."""
        return [text for text in dict.fromkeys(texts) if not self.read(text)]

    def write(self, text: str, samples: Samples) -> None:
        """Store the clip of a sentence. After a power cut it is whole or absent."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with replacing(self._path(text)) as file:
            file.write(to_wav(samples))

    def keep_only(self, texts: Iterable[str]) -> None:
        """Delete every file in the folder but the clips of these sentences."""
        for path in set(self.folder.glob("*")) - set(map(self._path, texts)):
            if path.is_file():
                path.unlink(missing_ok=True)

    def _path(self, text: str) -> Path:
        # Two checksums in place of a hash, since hashlib would load OpenSSL into `run`.
        data = f"{RECIPE} {text}".encode()
        return self.folder / f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}.wav"


class NameClips(Clips):
    """The clips of the children's names in one language. They come and go with the children, not with a release."""

    FOLDER = "names"
