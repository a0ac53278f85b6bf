"""The sound effects as WAV files. Building the package runs this module, which writes them."""

from __future__ import annotations

import math
import zlib
from pathlib import Path

from hardware.speaker import RATE

from .effect_recipes import RECIPES, STRIDE_S
from .sound import Samples, fade_ends, from_wav, sample_count, to_wav

FOLDER = Path(__file__).with_name("effect_sounds")
# All the code that decides how an effect sounds
SOURCES = ("effect_recipes.py", "antic_recipes.py", "journey_recipes.py", "synthesis.py", "sound.py")


def load_effect(name: str) -> Samples:
    """Return the effect with this name in `RECIPES`. If its file is missing or damaged, compute it, which is slow."""
    try:
        samples = from_wav((FOLDER / f"{name}.wav").read_bytes())
    except OSError:
        samples = None
    return samples or RECIPES[name]()


def load_hoofbeats(seconds: float) -> Samples:
    """Return the sound of the donkey walking for this long."""
    strides = load_effect("stride") * math.ceil(seconds / STRIDE_S)
    return fade_ends(strides[: sample_count(seconds)])


def write_effects(folder: Path) -> None:
    """Write a WAV file for each recipe, unless the folder already holds those of today's code."""
    code = b"".join(Path(__file__).with_name(name).read_bytes() for name in SOURCES)
    stamp = folder / f"{zlib.crc32(code, RATE):08x}.stamp"
    files = {folder / f"{name}.wav": recipe for name, recipe in RECIPES.items()}
    folder.mkdir(exist_ok=True)
    if set(folder.iterdir()) == {stamp, *files}:
        return
    for old in folder.iterdir():
        old.unlink()
    for path, recipe in files.items():
        path.write_bytes(to_wav(recipe()))
    stamp.touch()


if __name__ == "__main__":
    write_effects(FOLDER)
