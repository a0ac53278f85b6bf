"""Keeps children's names out of free space, and erases removed ones from the files that must stay.

Any child may be removed later. So a file with names is always overwritten before its space is freed.
"""

import os
import re
import sys
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from companion.files import replacing, sync

# Both formats, in a database or a spare, have a child's id and then JSON that ends with the name and its spelling.
NAME_AFTER_ID = re.compile(rb'(?:child[-/]([a-z]+)[^{]{0,8}\{[^{}]{0,200}?)?\\?"name\\?":([^{}\0]{1,200})')


@contextmanager
def overwriting(path: Path) -> Iterator[None]:
    """Overwrite a file with zeros if the block deletes or replaces it. The block must sync the directory."""
    with ExitStack() as stack:
        file = None
        if sys.platform != "win32":  # Windows cannot delete a file that is open
            with suppress(OSError):
                file = stack.enter_context(path.open("r+b", buffering=0))
        yield
        with suppress(OSError):
            if file and not (status := os.fstat(file.fileno())).st_nlink:
                file.write(bytes(status.st_size))
                os.fsync(file.fileno())


@contextmanager
def replacing_and_overwriting(path: Path) -> Iterator[BinaryIO]:
    """Open a new file that replaces one in a state directory, as `replacing` does, and overwrite the old file."""
    with overwriting(path):
        with replacing(path) as file:
            if hasattr(os, "geteuid") and os.geteuid() == 0:  # the service must be able to write what root has made
                owner = path.parent.stat()
                os.fchown(file.fileno(), owner.st_uid, owner.st_gid)
            yield file
        with suppress(OSError):  # Windows cannot sync a directory
            sync(path.parent)


def erase_names(path: Path, but_of: Collection[str]) -> bool:
    """Overwrite every name in a file, but those of the children with these ids. Return whether there was any.

    No byte moves, so it works on a damaged file, and on FAT. Raises OSError.
    """
    found = [each for each in NAME_AFTER_ID.finditer(path.read_bytes()) if (each[1] or b"").decode() not in but_of]
    if names := [each for each in found if each[2].strip()]:
        with path.open("r+b", buffering=0) as file:
            for name in names:
                file.seek(name.start(2))
                file.write(b" " * len(name[2]))
            os.fsync(file.fileno())
    return bool(names)
