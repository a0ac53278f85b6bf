"""The children whom the device knows by name."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from companion.game import Fruit
from companion.words.names import Name

MOST_CHILDREN = 12


@dataclass(frozen=True)
class Child:
    """A child with a name, and what their own card brings to a game."""

    id: str  # random letters, so that the children of two devices can be merged
    name: Name
    card: str | None = None  # the UID of its sticker
    fruit: Fruit | None = None  # of their last game
    head_start: int = 0


@dataclass(frozen=True)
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
        return next((child for child in self.by_id.values() if child.card == uid), None)

    def names(self, players: Mapping[Fruit, str]) -> dict[Fruit, Name]:
        """Return the name of each of these players, given as a child's id. A removed child has none."""
        return {fruit: self.by_id[child].name for fruit, child in players.items() if child in self.by_id}

    def with_child(self, child: Child) -> Children:
        """Return these children with one added, or changed if the id is known."""
        return replace(self, by_id={**self.by_id, child.id: child})

    def without(self, child: Child) -> Children:
        """Return these children with one removed for good."""
        return self.merged_with(Children(removed=frozenset([child.id])))

    def merged_with(self, older: Children) -> Children:
        """Return the children of both, except those that either has removed. Where they disagree, these win."""
        removed = self.removed | older.removed
        by_id = {child.id: child for child in self.by_id.values() if child.id not in removed}
        cards = {child.card for child in by_id.values()}
        for child in older.by_id.values():
            if child.id not in removed and child.id not in by_id:
                by_id[child.id] = replace(child, card=None) if child.card in cards else child
        return Children(by_id, removed)
