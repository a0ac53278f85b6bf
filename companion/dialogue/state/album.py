"""Says which gifts the donkey has. They follow from the finished games, so only what it wears is stored."""

from companion.play.gifts import GIFTS, Gift

from .memory import Memory


def unwrapped_gifts(memory: Memory) -> tuple[Gift, ...]:
    """Return the gifts that have been earned, oldest first."""
    return GIFTS[: memory.gifts_earned]


def new_gift(memory: Memory) -> Gift | None:
    """Return the gift that the current match has earned, if any. Once all are unwrapped, they come round again."""
    if not memory.match or not memory.match.earns_gift:
        return None
    return GIFTS[(memory.gifts_earned - 1) % len(GIFTS)]


def worn_gift(memory: Memory) -> Gift | None:
    """Return the gift that a child has chosen for the donkey's face, unless an undo has taken it back."""
    chosen = memory.settings.wears
    return chosen if chosen and chosen in unwrapped_gifts(memory) else None
