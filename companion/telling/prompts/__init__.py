"""Describes each screen once, as a `Prompt`. The display, the web pages and the voice all use that description."""

from .dispatch import prompt
from .model import Choice, Hint, Prompt

__all__ = ["Choice", "Hint", "Prompt", "prompt"]
