"""Makes and reads the data of a family, for the tests of the copy."""

import shutil
from dataclasses import replace

from companion.play.dealer import BOX
from companion.store.database import NAME
from companion.store.store import Store
from tests.store.files import matches_in
from tests.store.test_games import WON, after

STICKERS = dict(BOX)
FEW_STICKERS = dict(sorted(BOX.items())[:20])
SEEDS = 2**40


def play(directory, numbers=(), stickers=(), match=WON, **settings):
    """Play a game for each number, teach the stickers and choose the settings, as the device stores them."""
    directory.mkdir(parents=True, exist_ok=True)
    store = Store(directory)
    memory = store.load()
    chosen = memory.settings
    for name, value in settings.items():
        chosen = chosen.changed(name.replace("_", "-"), value)
    memory = replace(memory, stickers={**memory.stickers, **dict(stickers)}, settings=chosen)
    for number in numbers:
        memory = after(replace(match, seed=SEEDS + number * 3), memory=memory)
        store.queue(memory)
    assert store.save(memory)
    return directory / NAME


def change(directory, edit):
    store = Store(directory)
    assert store.save(edit(store.load()))


def games_in(path):
    """Return the number of each game, in the stored order."""
    return [(match.seed - SEEDS) // 3 for match in matches_in(path)]


def holdings(directory):
    """Return the stickers, the language and the games that the device starts with."""
    memory = Store(directory).load()
    return memory.stickers, memory.settings.language, games_in(directory / NAME)


def put(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(source, target)


def erase_card(places):
    """Make it a new memory card, with the boot drive's files dragged back."""
    shutil.rmtree(places.own, ignore_errors=True)
    shutil.rmtree(places.data)
    places.data.mkdir()
    shutil.copyfile(places.example_config, places.config)
