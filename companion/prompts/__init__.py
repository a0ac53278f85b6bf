"""Each screen, described once. The display, the web pages and the voice all draw on this."""

from .dispatch import prompt
from .model import Choice, Hint, Prompt

__all__ = ["Choice", "Hint", "Prompt", "prompt"]
