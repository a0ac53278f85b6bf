"""The sound effects. They are WAV files, which `tools/sounds` writes when the package is built."""

import math
from pathlib import Path

from .sound import Samples, fade_ends, from_wav, sample_count

FOLDER = Path(__file__).with_name("effect_sounds")
STRIDE_S = 0.24


def has_effect(name: str) -> bool:
    """Return whether there is an effect with this name."""
    return (FOLDER / f"{name}.wav").exists()


def load_effect(name: str) -> Samples:
    """Return the effect with this name."""
    return from_wav((FOLDER / f"{name}.wav").read_bytes())


def load_hoofbeats(seconds: float) -> Samples:
    """Return the sound of the donkey walking for this long."""
    strides = load_effect("stride") * math.ceil(seconds / STRIDE_S)
    return fade_ends(strides[: sample_count(seconds)])
