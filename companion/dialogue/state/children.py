"""The children whom the device knows by name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace

from companion.frozen import frozen
from companion.game import Fruit
from companion.words.names import Name

MOST_CHILDREN = 12


@frozen
class Child:
    """A child with a name, and what their own card brings to a game."""

    id: str  # random letters, so that the children of two devices can be merged
    name: Name
    card: str | None = None  # the UID of its sticker
    fruit: Fruit | None = None  # of their last game
    head_start: int = 0
    other_cards: tuple[str, ...] = ()  # a child who was given a card on each of two memory cards can use both

    @property
    def cards(self) -> tuple[str, ...]:
        """The UIDs of all the child's own cards."""
        return (self.card, *self.other_cards) if self.card else ()


@frozen
class Children:
    """The known children, and the ids of the removed ones, whom no older copy may bring back."""

    by_id: Mapping[str, Child] = field(default_factory=dict)
    removed: frozenset[str] = frozenset()

    @property
    def listed(self) -> list[Child]:
        """The children in the order of their names."""
        return sorted(self.by_id.values(), key=lambda child: (child.name.written.casefold(), child.id))

    @property
    def ids(self) -> frozenset[str]:
        """The ids of all children, removed or not."""
        return self.removed.union(self.by_id)

    def with_card(self, uid: str) -> Child | None:
        """Return the child whose own card has this sticker, if there is one."""
        return next((child for child in self.by_id.values() if uid in child.cards), None)

    def names(self, players: Mapping[Fruit, str]) -> dict[Fruit, Name]:
        """Return the name of each of these players, given as a child's id. A removed child has none."""
        return {fruit: self.by_id[child].name for fruit, child in players.items() if child in self.by_id}

    def with_child(self, child: Child) -> Children:
        """Return these children with one added, or changed if the id is known."""
        return replace(self, by_id={**self.by_id, child.id: child})

    def without(self, child: Child) -> Children:
        """Return these children with one removed for good."""
        by_id = {other.id: other for other in self.by_id.values() if other.id != child.id}
        return Children(by_id, self.removed | {child.id})
