"""The spare, a JSON file with a second copy of the stickers, settings and children."""

import json
import logging
from contextlib import suppress
from pathlib import Path

from companion.dialogue.settings import Settings
from companion.words.languages import SOURCE

from . import profile, version_1
from .erasing import replacing_and_overwriting
from .records import Record, Records, by_key, from_row, is_in_profile

log = logging.getLogger(__name__)

NAME = "spare.json"


def read(path: Path, version_1_writes: int = 0) -> dict[str, Record]:
    """Return the sound records in a spare. One of format version 1 needs its database's count of writes."""
    try:
        spare = json.loads(path.read_bytes())
        if "records" not in spare:
            return version_1.read_spare(spare, version_1_writes)
        return by_key(filter(None, map(from_row, spare["records"])))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, LookupError, TypeError, ValueError, RecursionError) as error:
        log.warning("%s is not used: %s", path, error)
        return {}


def stored_settings(directory: Path, language: str = SOURCE) -> Settings:
    """Return the settings from the spare in a state directory, with this language unless one is stored."""
    return profile.read_settings(read(directory / NAME), language)


def dump(records: Records) -> bytes:
    """Return the contents of a spare for these records."""
    rows = [json.dumps(records[key].to_row()) for key in sorted(filter(is_in_profile, records))]
    return ('{"records": [\n' + ",\n".join(rows) + "\n]}\n").encode()


def write(directory: Path, records: Records) -> None:
    """Bring the spare in a state directory up to date. If this raises OSError, the old file is still whole."""
    path, data = directory / NAME, dump(records)
    with suppress(OSError):
        if path.read_bytes() == data:
            return
    with replacing_and_overwriting(path) as file:
        file.write(data)
