"""Passes each view to the watchers, such as the JSON output and the web pages."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.dialogue.view import View

from .bugs import catch_bugs

Watcher = Callable[[View], None]


class Watchers:
    """The watchers, with a queue of views. A view waits until it is stored, or until storing has failed."""

    def __init__(self, watchers: Sequence[Watcher]) -> None:
        self._watchers = watchers
        self._newest: View | None = None
        self._held: deque[tuple[View, int]] = deque()

    def hold(self, view: View, change: int) -> None:
        """Queue a view, unless it is queued already. `change` counts the changes of the memory up to this view."""
        if view is not self._newest:
            self._newest = view
            self._held.append((view, change))

    def tell(self, stored: int, storage_is_down: bool) -> None:
        """Pass on the views whose changes are stored. While the storage is down, pass on all, with that fault."""
        while self._held and (storage_is_down or self._held[0][1] <= stored):
            view, change = self._held.popleft()
            if change > stored and "storage" not in view.faults:
                view = replace(view, faults=(*view.faults, "storage"))
            for watcher in self._watchers:
                with catch_bugs("a watcher"):
                    watcher(view)
