"""Stores each child as one row among the settings, and erases a removed child from the files that are kept.

An older release carries a setting that it does not know through its spare, its repairs and its copies. It would drop a
table that it does not know.
"""

from __future__ import annotations

import json
import logging
import re
import zlib
from collections.abc import Collection, Mapping

from companion.dialogue.state.children import Child, Children
from companion.game import Fruit
from companion.words.names import Name

log = logging.getLogger(__name__)

PREFIX = "child-"
REMOVED = "{}"


def dump(children: Children) -> dict[str, str]:
    """Return the rows of these children, each as a setting's name and value."""
    rows = {PREFIX + child.id: _dump(child) for child in children.by_id.values()}
    return rows | {PREFIX + child_id: REMOVED for child_id in children.removed}


def split(rows: Mapping[str, str]) -> tuple[dict[str, str], Children]:
    """Return the real settings among these rows, and the children. A damaged child is logged and left out."""
    settings, by_id, removed = {}, {}, set()
    for key, value in rows.items():
        child_id = key.removeprefix(PREFIX)
        if child_id == key:
            settings[key] = value
        elif value.rstrip() == REMOVED:
            removed.add(child_id)
        elif child := _parse(child_id, value):
            by_id[child_id] = child
        else:
            log.warning("the stored child %.20r is damaged and left out", child_id)
    return settings, Children(by_id, frozenset(removed))


def erased(database: bytes, removed: Collection[str]) -> bytes:
    """Return the contents of a database file with these children's rows overwritten as removed.

    No byte moves, so it works on a damaged file too, and a sound file stays sound.
    """
    for child_id in removed:
        row = re.compile(b"(%s)\\{[^{}]{1,400}\\}" % re.escape((PREFIX + child_id).encode()))
        database = row.sub(lambda found: (found[1] + REMOVED.encode()).ljust(len(found[0])), database)
    return database


def _dump(child: Child) -> str:
    # The name comes last, since an older release logs the first 60 characters of a setting that it does not know.
    fields = {
        "card": child.card,
        "fruit": child.fruit,
        "head_start": child.head_start,
        "name": child.name.written,
        "by_sound": child.name.by_sound,
    }
    checksum = zlib.crc32(json.dumps([child.id, fields]).encode())
    return json.dumps({"crc32": checksum, **fields}, separators=(",", ":"))


def _parse(child_id: str, value: str) -> Child | None:
    try:
        fields = dict(json.loads(value))
        if fields.pop("crc32") != zlib.crc32(json.dumps([child_id, fields]).encode()):
            return None
        name, fruit = Name(fields["name"], fields["by_sound"]), fields["fruit"] and Fruit(fields["fruit"])
        return Child(child_id, name, fields["card"], fruit, fields["head_start"])
    except (LookupError, TypeError, ValueError, RecursionError):
        return None
