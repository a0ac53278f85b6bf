"""A view as a picture of 128 by 64 pixels, and as a tune."""

from .picture import draw
from .timing import next_frame
from .tunes import score, tune

__all__ = ["draw", "next_frame", "score", "tune"]
