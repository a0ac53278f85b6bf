"""Converts the profile, which is the stickers, the settings and the children, to and from records."""

import json
import logging
from collections.abc import Mapping

from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.dialogue.state.children import Child, Children
from companion.game import Fruit
from companion.play.stickers import KINDS
from companion.words.names import Name

from .records import CHILD, FRUIT, HEAD_START, SETTING, STICKER, Records, value_of, with_prefix

log = logging.getLogger(__name__)


def dump(memory: Memory) -> dict[str, str]:
    """Return the value of each record of this memory's profile, by key."""
    # The own cards come first, since `cards import` may give one of them a kind.
    stickers = {STICKER + uid: kind for uid, kind in memory.stickers.items()}
    settings = {SETTING + name: value for name, value in memory.settings.named().items()}
    return dump_children(memory.children) | stickers | settings


def dump_children(children: Children) -> dict[str, str]:
    """Return the value of each record of these children, by key.

    The fruit and the head start change often. They have records of their own, so that they never outrank a new name.
    """
    values = {CHILD + child_id: "" for child_id in children.removed}
    for child in children.by_id.values():
        values[CHILD + child.id] = json.dumps({"name": child.name.written, "by_sound": child.name.by_sound})
        values[FRUIT + child.id] = str(child.fruit or "")
        values[HEAD_START + child.id] = str(child.head_start)
        values |= {STICKER + uid: CHILD + child.id for uid in child.cards}
    return values


def read_stickers(records: Records) -> dict[str, str]:
    """Return the kind of each sticker that is on a card or a tile."""
    return {uid: kind for uid, kind in with_prefix(records, STICKER) if kind in KINDS}


def read_settings(records: Records, language: str) -> Settings:
    """Return the settings, with this language unless one is stored. An unknown setting is logged and left out."""
    settings = Settings(language=language)
    for name, value in with_prefix(records, SETTING):
        try:
            settings = settings.changed(name, value)
        except ValueError:
            log.warning("the stored setting %.60r is not known and is left out", f"{name}={value}")
    return settings


def read_names(records: Records) -> dict[str, Name]:
    """Return the name of each child by id. A child who is removed, or who points to another, has none."""
    named = {child_id: json.loads(value) for child_id, value in with_prefix(records, CHILD) if value.startswith("{")}
    return {child_id: Name(fields["name"], fields["by_sound"]) for child_id, fields in named.items()}


def read_removed(records: Records) -> frozenset[str]:
    """Return the ids of the removed children."""
    return frozenset(child_id for child_id, value in with_prefix(records, CHILD) if not value)


def real_id(records: Records, child_id: str) -> str:
    """Return the id of the child to whom this one points, or the same id if it points to nobody."""
    while (value := value_of(records, CHILD + child_id)).startswith(CHILD):
        child_id = value.removeprefix(CHILD)
    return child_id


def with_real_ids(records: Records, players: Mapping[Fruit, str]) -> dict[Fruit, str]:
    """Return the real id of each named player of a game."""
    return {fruit: real_id(records, child_id) for fruit, child_id in players.items()}


def read_children(records: Records) -> Children:
    """Return the children, with their own cards."""
    own_cards = {uid: value for uid, value in with_prefix(records, STICKER) if value.startswith(CHILD)}
    owners = {uid: real_id(records, value.removeprefix(CHILD)) for uid, value in own_cards.items()}
    by_id = {}
    for child_id, name in read_names(records).items():
        card, *others = sorted(uid for uid, owner in owners.items() if owner == child_id) or [""]
        fruit, head_start = value_of(records, FRUIT + child_id), int(value_of(records, HEAD_START + child_id) or 0)
        by_id[child_id] = Child(child_id, name, card or None, Fruit(fruit) if fruit else None, head_start, (*others,))
    return Children(by_id, read_removed(records))
