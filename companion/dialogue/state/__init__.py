"""The state of the dialogue: what the device is fitted with, what it remembers, and what is going on now."""

from .fittings import CardInput, Fittings, StandaloneInfo
from .memory import Memory
from .state import PendingInstructions, State

__all__ = ["CardInput", "Fittings", "Memory", "PendingInstructions", "StandaloneInfo", "State"]
