"""The one boundary for bugs: an unexpected error is logged once, and the game goes on.

Use it around code that only computes. An error from a part is a fault of that part, which `Worker` handles.
"""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)

# Shared by all threads, because one broken sentence fails in the loop, the speaker, the JSON and the pages.
_logged: dict[tuple[str, int | None, type[Exception]], object] = {}


@contextmanager
def catch_bugs(activity: str) -> Iterator[None]:
    """Catch any exception in the block, and log it unless the same line has raised the same error before."""
    try:
        yield
    except Exception as error:
        origin = traceback.extract_tb(error.__traceback__)[-1]
        mine = object()
        if _logged.setdefault((origin.filename, origin.lineno, type(error)), mine) is mine:  # atomic, unlike `in`
            log.exception("a bug in %s; the game goes on", activity)
