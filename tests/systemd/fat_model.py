"""A model of what a power cut can leave on FAT, at least as harsh as a real kernel.

A change to a file is safe once the file is synced, and a new or deleted name once its folder is. Until then each file
can be in any state on its own. A file that was created, truncated or renamed over can be empty or half written, and
one that was changed in place can have any of its sectors old.
"""

import io
import itertools
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

SECTOR = 512


def read_tree(root):
    return {path.relative_to(root): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def write_tree(root, tree):
    for path in root.rglob("*"):
        if path.is_file():
            path.unlink()
    for name, data in tree.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


class Drive:
    """What is safe on the drive, and all that a power cut could have left so far."""

    def __init__(self, root, others):
        self.cuts = []
        self._root, self._others = root, others
        self._synced = read_tree(root)
        self._synced_names, self._rewritten = set(self._synced), set()

    def cut(self):
        now = read_tree(self._root)
        names = sorted({*self._synced, *now})
        others = tuple(map(read_tree, self._others))
        for states in itertools.product(*(self._states(name, now.get(name)) for name in names)):
            trees = {name: data for name, data in zip(names, states, strict=True) if data is not None}, *others
            if trees not in self.cuts:
                self.cuts.append(trees)

    def note_rewrite(self, path):
        if path.is_relative_to(self._root):
            self._rewritten.add(path.relative_to(self._root))

    def fsync(self, descriptor):
        self.cut()
        path = Path(f"/proc/self/fd/{descriptor}").readlink()
        if not path.is_relative_to(self._root):
            return
        name = path.relative_to(self._root)
        if path.is_file():
            self._synced[name] = path.read_bytes()
            self._rewritten.discard(name)
            return
        present = {child.relative_to(self._root) for child in path.iterdir()}
        gone = {each for each in self._synced if each.parent == name} - present
        self._synced = {each: data for each, data in self._synced.items() if each not in gone}
        self._synced_names = (self._synced_names | present) - gone
        self._rewritten -= gone

    def _states(self, name, now):
        old = self._synced.get(name)
        found = {old, now}
        if name not in self._synced_names:
            found.add(None)
        if name in self._rewritten:
            whole = now or b""
            found |= {b"", whole[: len(whole) // 2], bytes(len(whole))}
        elif old is not None and now is not None and old != now:
            for edge in range(SECTOR, len(old), SECTOR):
                found |= {now[:edge] + old[edge:], old[:edge] + now[edge:]}
            found.add(now[: (len(old) + len(now)) // 2])
        return sorted(found, key=lambda data: (data is None, data))


@contextmanager
def power_cuts(root, *others):
    """Give a list that fills with all that a power cut in the block could leave: a tree for each directory."""
    drive = Drive(root, others)

    def open_file(path, mode="r", *more, real=io.open, **named):
        if isinstance(path, Path) and ("w" in mode or ("a" in mode and not path.exists())):
            drive.note_rewrite(path)
        return real(path, mode, *more, **named)

    def rename(source, target, real=os.replace):
        real(source, target)
        drive.note_rewrite(Path(target))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", drive.fsync)
        patch.setattr(io, "open", open_file)
        patch.setattr(os, "rename", rename)
        patch.setattr(os, "replace", rename)
        yield drive.cuts
        drive.cut()
