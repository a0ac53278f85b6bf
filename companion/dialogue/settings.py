"""Keeps `Settings` importable from the module in which it was released."""

from companion.memory.settings import Settings

__all__ = ["Settings"]
