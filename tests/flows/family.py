"""A family whose device has a memory card, so that it can be restarted."""

from companion.dialogue.state import Fittings
from companion.store.store import Store
from simulation import family
from simulation.family import BOX, STRANGER, sticker

__all__ = ["BOX", "STRANGER", "Family", "sticker"]


class Family(family.Family):
    def __init__(self, directory, stickers=BOX, seed=1, **fittings):
        super().__init__(Fittings(**fittings), seed)
        self.directory = directory
        self._load()
        self.state = self.state.remember(stickers=stickers)

    def _load(self):
        self.store = Store(self.directory)
        self.switches_on(self.store.load())

    def restart(self):
        assert self.store.save(self.state.memory_to_store)
        self._load()

    def step(self, happened):
        before = self.state
        super().step(happened)
        if self.state.memory.number != before.memory.number:  # writing each move too would only slow the tests
            assert self.store.save(before.memory)
