"""Turns a view into a picture of 128 by 64 pixels, and into a tune."""

from .animation import next_frame
from .picture import draw
from .tunes import tune

__all__ = ["draw", "next_frame", "tune"]
