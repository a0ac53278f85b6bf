"""Those who are told each view, such as the JSON lines and the web pages."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.dialogue.view import View

Watcher = Callable[[View], None]


class Watchers:
    """Holds each view back until what it shows is stored, or until it can say that it is not."""

    def __init__(self, watchers: Sequence[Watcher]) -> None:
        self._watchers = watchers
        self._newest: View | None = None
        self._held: deque[tuple[View, int]] = deque()

    def hold(self, view: View, change: int) -> None:
        """`change` counts the changes of the memory up to this view."""
        if view is not self._newest:
            self._newest = view
            self._held.append((view, change))

    def tell(self, stored: int, storage_is_down: bool) -> None:
        while self._held and (storage_is_down or self._held[0][1] <= stored):
            view, change = self._held.popleft()
            if change > stored and "storage" not in view.faults:
                view = replace(view, faults=(*view.faults, "storage"))
            for watcher in self._watchers:
                watcher(view)
