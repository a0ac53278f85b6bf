"""Three memory cards are played on, while their copies are damaged and dragged between them at random.

The model knows nothing of records or versions. It knows only which change came from which.
"""

import shutil
from dataclasses import dataclass, replace
from random import Random

import pytest

from boot_drive import power
from companion.dialogue.state import Memory
from companion.dialogue.state.children import Child
from companion.store.database import NAME
from companion.store.store import Store
from companion.words.names import Name
from tests.sampling import RUNS_ALL
from tests.store.files import SECTOR, files_with, flip, matches_in, write_version_1, zero
from tests.store.test_games import WON
from tests.systemd.fat_model import read_tree

pytestmark = pytest.mark.usefixtures("no_syncs")
RUNS, STEPS = 12 if RUNS_ALL else 2, 70
UIDS = [digit * 8 for digit in "0356"]  # no flipped bit turns one into another
REMOVED = "removed"


@dataclass(frozen=True, eq=False)
class Change:
    """A value that the family gave to one thing, with the earlier changes that it came from."""

    value: object
    came_from: frozenset = frozenset()


def known_ancestors(candidates):
    """Return the changes that a state surely came from. A state is one of its candidates, which have one value."""
    return frozenset.intersection(*(each.came_from | {each} for each in candidates)) if candidates else frozenset()


def values(memory, matches):
    """Return the value of each thing that a family can change."""
    seeds = [match.seed for match in matches]
    assert len(seeds) == len(set(seeds)), "a game is doubled"
    found = {("game", match.seed): len(match.moves) for match in matches}
    found |= {("sticker", uid): kind for uid, kind in memory.stickers.items()}
    found |= {("child", child.id): child.name.written for child in memory.children.listed}
    return found | {("child", child): REMOVED for child in memory.children.removed}


def values_in(directory):
    return values(Store(directory).load(), matches_in(directory / NAME))


def with_changes(state, before, after):
    changed = {thing for thing in {*before, *after} if before.get(thing) != after.get(thing)}
    return state | {thing: {Change(after.get(thing), known_ancestors(state.get(thing)))} for thing in changed}


class Household:
    def __init__(self, random, places, tmp_path):
        self.random, self.desk = random, tmp_path / "desk"
        self.copies, self.old_copies = [], set()  # each copy is a folder with its state
        self.seeds, self.names = [], {}
        self.cards = [
            replace(places, **{part: tmp_path / f"{part}-{number}" for part in ("drive", "data", "own")})
            for number in range(3)
        ]
        self.states, self.damaged = {card: {} for card in self.cards}, {card: [] for card in self.cards}
        for card in self.cards:
            shutil.copytree(places.drive, card.drive)
            card.data.mkdir()
        self._play_on_the_old_release(self.cards[0])

    def _play_on_the_old_release(self, card):
        memory, matches, state = Memory(), {}, {}
        for writes in range(1, 16):
            before = values(memory, matches.values())
            memory = self._changed(memory)
            matches = {number: match for number, match in matches.items() if number < memory.number}
            earlier = list(matches.values())
            matches |= {memory.number: memory.match} if memory.match else {}
            after = values(memory, matches.values())
            # The old format has no trace of what was forgotten or dropped.
            state = {thing: each for thing, each in with_changes(state, before, after).items() if thing in after}
            folder = write_version_1(self.desk / str(len(self.copies)) / NAME, writes, memory, earlier).parent
            self.copies.append((folder, state))
            self.old_copies.add(folder)
        shutil.copy(folder / NAME, card.data)
        self.states[card] = state

    def _changed(self, memory):
        """Return the memory after one thing that a family does."""
        random, children = self.random, memory.children
        child, uid = random.choice(children.listed or [None]), random.choice(UIDS)
        match random.choice(["play", "play", "play", "undo", "teach", "forget", "add", "rename", "rename", "remove"]):
            case "teach":
                return replace(memory, stickers={**memory.stickers, uid: random.choice(["apple", "pear", "bridge"])})
            case "forget":
                return replace(memory, stickers={each: kind for each, kind in memory.stickers.items() if each != uid})
            case "add":
                return self._named(memory, Child("".join(random.choices("abcdefgh", k=16)), Name("")))
            case "rename" if child:
                return self._named(memory, child)
            case "remove" if child:
                return replace(memory, children=children.without(child))
            case "undo" if (memory := memory.brought_back()).match:
                memory = replace(memory, match=memory.match.undo())
                return memory if memory.match.moves else memory.put_away()
        if not memory.match or memory.match.game.is_over or random.random() < 0.2:
            self.seeds.append(seed := random.getrandbits(48))
            memory = replace(memory.put_away(), match=replace(WON, seed=seed, game=WON.game.first_position, entries=()))
        match = memory.match
        for entry in WON.entries[len(match.entries) :][: random.choice([1, 3, 9])]:
            match = match.play(entry)
        return replace(memory, match=match)

    def _named(self, memory, child):
        name = "Kid" + "".join(self.random.choices("klmnopq", k=8))
        self.names.setdefault(child.id, []).append(name)
        return replace(memory, children=memory.children.with_child(replace(child, name=Name(name))))

    def plays(self, card):
        before, store = values_in(card.data), Store(card.data)
        memory = self._changed(store.load())
        assert store.save(memory)
        after = values_in(card.data)
        assert values(memory, filter(None, [memory.match])).items() <= after.items()
        self.states[card] = with_changes(self.states[card], before, after)

    def backs_up(self, card):
        power.off(card)
        if (card.drive / "donkey-copy" / NAME).exists():
            (folder := self.desk / str(len(self.copies))).mkdir()
            for name in self.random.choice([[NAME], [NAME, "spare.json"]]):
                shutil.copy(card.drive / "donkey-copy" / name, folder)
            self.copies.append((folder, self.states[card]))

    def wears_out(self, card):
        """Damage the memory card's file or its own copy, of which the other is sound."""
        power.off(card)
        if (card.drive / "donkey-copy" / NAME).exists():
            power.on(card)
            self._damage(self.random.choice([card.data, card.drive / "donkey-copy"]) / NAME)
            self.damaged[card].append(self.states[card])
        self._starts(card, [])

    def drags(self, card):
        sound = []
        for _ in range(self.random.choice([1, 1, 2])):
            folder, state = self.random.choice(self.copies)
            target = shutil.copytree(folder, card.drive / f"donkey-copy {self.random.getrandbits(32)}")
            if self.random.random() < 0.4:
                self._damage(target / NAME)
                if folder in self.old_copies:  # its count of writes may be gone, and with it the age of its records
                    state = {thing: {*each, Change(next(iter(each)).value)} for thing, each in state.items()}
                self.damaged[card].append(state)
            else:
                sound.append((target, state))
        self._starts(card, [state for _, state in sound])
        assert not [target for target, _ in sound if (target / NAME).exists()]

    def _damage(self, path):
        at = self.random.randrange(96, path.stat().st_size)  # past the format's version, which would look newer
        match self.random.choice(["sector", "sector", "bit", "end"]):
            case "sector":
                zero(path, at - at % SECTOR, SECTOR)
            case "bit":
                data = path.read_bytes()
                flip(
                    path, next((each for each in range(at, len(data)) if data[each]), at), 1 << self.random.randrange(8)
                )
            case "end":
                path.write_bytes(path.read_bytes()[:at])

    def _starts(self, card, dragged):
        power.on(card)
        sound, found, merged = [self.states[card], *dragged], values_in(card.data), {}
        present = [*sound, *self.damaged[card]]
        for thing in {thing for state in present for thing in state}:
            candidates = {each for state in present for each in state.get(thing, ())}
            surely_there = [state[thing] for state in sound if thing in state]
            outdated = {
                each for each in candidates for state in surely_there if all(each in it.came_from for it in state)
            }
            winners = {each for each in candidates - outdated if each.value == found.get(thing)}
            assert winners or (thing not in found and not surely_there), (thing, found.get(thing))
            merged |= {thing: winners} if winners else {}
            if any(each.value == REMOVED for state in surely_there for each in state):
                assert found[thing] == REMOVED
                assert not [name for name in self.names[thing[1]] if files_with(name.encode(), card.data, card.drive)]
        is_ours = {("game", seed) for seed in self.seeds} | {("sticker", uid) for uid in UIDS}
        assert found.keys() & is_ours <= merged.keys()
        self.states[card] = merged
        settled = read_tree(card.data), read_tree(card.drive / "donkey-copy")
        power.on(card)
        assert (read_tree(card.data), read_tree(card.drive / "donkey-copy")) == settled


@pytest.mark.parametrize("seed", range(RUNS))
def test_no_game_is_lost_or_doubled_and_no_change_is_reverted_by_an_earlier_state(places, tmp_path, seed):
    household = Household(random := Random(seed), places, tmp_path)
    actions = [household.plays] * 6 + [household.backs_up] * 2 + [household.drags] * 3 + [household.wears_out]
    for _ in range(STEPS):
        random.choice(actions)(random.choice(household.cards))
