"""Turns a view into a picture of 128 by 64 pixels, and into a tune."""

from companion.timing import next_frame
from companion.tunes.score import tune

from .picture import draw

__all__ = ["draw", "next_frame", "tune"]
