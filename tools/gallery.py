"""Draws the scenes: their hashes for the tests, the contact sheets, and the pictures that the guides show.

With arguments, it only draws the scenes that match them, enlarged: `python -m tools.gallery turn-load "journey-*"`.
"""

import hashlib
import json
import math
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fnmatch import fnmatch
from functools import cache
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from companion.dialogue.beats import Moment
from companion.dialogue.view import View
from companion.screens import draw, next_frame
from companion.screens.font import text
from companion.telling.beats import beats
from companion.words.languages import LANGUAGES, SOURCE
from simulation.scenes import ANIMATIONS, ANTICS, CHAPTERS, SCENES, in_language

Pictures = dict[str, Image.Image]

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs/gallery"
HASHES = FOLDER / "hashes.txt"
CHANGES = ROOT / "build/changes"
CHOSEN = ROOT / "build/scenes.png"

# The names of the pictures on each contact sheet. That of an animation ends in ".frames".
SHEETS = {
    sheet: [name for title in titles for name in CHAPTERS[title]]
    for sheet, titles in {
        "game": ("Taking seats", "The guide", "A turn", "Instructions", "After an undo", "Moods", "Nudges", "The end"),
        "questions": ("Questions", "Children who forget, leave or go to bed", "Notices", "Faults"),
        "menu": ("The menu", "The album", "Names and own cards", "Settings"),
        "journey": ("Before a journey", "On a journey", "The end of a journey"),
        "standalone": ("The first start", "With no terminal"),
    }.items()
}
SHEETS["animations"] = [f"{name}.frames" for name in ANIMATIONS]
SHEETS["antics"] = [f"{name}.frames" for name in ANTICS]
NAMES = [name for names in SHEETS.values() for name in names]

COLUMNS = 6
GUTTER = 3
MARGIN = 8
LABEL_HEIGHT = 11
SHEET_WIDTH = 830
GREY = 85


def frames(view: View) -> Iterator[Image.Image]:
    """Draw each frame of a view's animation."""
    age: float | None = 0
    while age is not None:
        yield draw(view, age)
        age = next_frame(view, age)


@cache
def stills(name: str) -> Pictures:
    """Draw a scene at rest in each language, and return the pictures by file name. One without words is there once."""
    drawn = {f"{name}.{code}.png": draw(in_language(SCENES[name], code), math.inf) for code in (SOURCE, *LANGUAGES)}
    first, *others = drawn.values()
    return {f"{name}.png": first} if all(other == first for other in others) else drawn


@cache
def picture(name: str) -> Image.Image:
    """Draw a scene in all its languages, or the frames of an animation, side by side."""
    if name in SCENES:
        return _grid(list(stills(name).values()))
    scene = name.removesuffix(".frames")
    if scene in ANIMATIONS:
        return _grid(list(frames(SCENES[scene])))
    view = ANTICS[scene]
    request, *_, thanks = (replace(view, beats=(beat,)) for beat in beats(view) if isinstance(beat.picture, Moment))
    return _grid([draw(each, age) for each in (request, thanks) for age in (0, 0.35)])


def _grid(parts: list[Image.Image]) -> Image.Image:
    width, height = (side + GUTTER for side in parts[0].size)
    columns, rows = min(len(parts), COLUMNS), math.ceil(len(parts) / COLUMNS)
    grid = Image.new("L", (columns * width - GUTTER, rows * height - GUTTER), GREY)
    for index, part in enumerate(parts):
        grid.paste(part, (index % COLUMNS * width, index // COLUMNS * height))
    return grid


def pixel_hash(image: Image.Image) -> str:
    """Return a hash of an image's pixels, which does not depend on how a file packs them."""
    return hashlib.sha256(f"{image.size}".encode() + image.tobytes()).hexdigest()[:16]


def stored_hashes() -> dict[str, str]:
    """Read the hash of each picture, by its name."""
    return dict(re.findall(r"(?m)^(\S+) (\w+)$", HASHES.read_text()))


def contact_sheet(names: Iterable[str], width: int) -> Image.Image:
    """Lay pictures out in rows of at most this width, each under its name. `info["boxes"]` says where they are."""
    boxes: dict[str, tuple[int, int, int, int]] = {}
    left, top, right, bottom = MARGIN, MARGIN + LABEL_HEIGHT, 0, 0
    for name in names:
        part = picture(name)
        room = max(part.width, text(name).width) + MARGIN
        if boxes and left + room > width:
            left, top = MARGIN, bottom + MARGIN + LABEL_HEIGHT
        boxes[name] = left, top, left + part.width, top + part.height
        left += room
        right, bottom = max(right, left), max(bottom, top + part.height)
    sheet = Image.new("L", (right, bottom + MARGIN), GREY)
    for name, (left, top, _, _) in boxes.items():
        sheet.paste(255, (left, top - LABEL_HEIGHT), text(name))
        sheet.paste(picture(name), (left, top))
    sheet.info["boxes"] = json.dumps(boxes)
    return sheet


def stored_pictures() -> Pictures:
    """Cut the pictures out of the stored contact sheets, and return them by name."""
    found: Pictures = {}
    for path in FOLDER.glob("all-*.png"):
        with Image.open(path) as sheet:
            found |= {name: sheet.crop(box) for name, box in json.loads(sheet.info["boxes"]).items()}
    return found


def guide_pictures() -> Pictures:
    """Draw the pictures that the docs link to, and return them by file name."""
    docs = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")))
    linked = set(re.findall(r"gallery/([\w.-]+\.png)", docs))
    return {file: _enlarged(still, 2) for name in SCENES for file, still in stills(name).items() if file in linked}


def write_changes(folder: Path) -> list[str]:
    """Write the old and the new picture of all that differs from the stored hashes, and return the names."""
    stored, drawn = stored_hashes(), {name: pixel_hash(picture(name)) for name in NAMES}
    changed = sorted(name for name in stored | drawn if stored.get(name) != drawn.get(name))
    if changed:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        old = stored_pictures()
        for name in old.keys() & changed:
            _enlarged(old[name], 3).save(folder / f"{name}.old.png")
        for name in drawn.keys() & changed:
            _enlarged(picture(name), 3).save(folder / f"{name}.new.png")
    return changed


def _enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def renew() -> None:
    """Write the hashes, the contact sheets and the guides' pictures anew, and say what changed."""
    changed = write_changes(CHANGES)
    for path in FOLDER.glob("*.png"):
        path.unlink()
    HASHES.write_text("".join(f"{name} {pixel_hash(picture(name))}\n" for name in sorted(NAMES)))
    for title, names in SHEETS.items():
        sheet, notes = contact_sheet(names, SHEET_WIDTH), PngInfo()
        notes.add_text("boxes", sheet.info["boxes"], zip=True)
        sheet.save(FOLDER / f"all-{title}.png", optimize=True, pnginfo=notes)
    for file, image in guide_pictures().items():
        image.save(FOLDER / file, optimize=True)
    print(f"Changed: {' '.join(changed)}\nThe old and new pictures are in {CHANGES}" if changed else "No scene changed")


def show(patterns: list[str]) -> None:
    """Write one enlarged sheet of the pictures whose names match any of these patterns."""
    names = [name for name in NAMES if any(fnmatch(name, pattern) for pattern in patterns)]
    if not names:
        sys.exit(f"No scene matches. The names are in {HASHES}")
    CHOSEN.parent.mkdir(exist_ok=True)
    _enlarged(contact_sheet(names, SHEET_WIDTH // 2), 3).save(CHOSEN)
    print(f"Drew {' '.join(names)} in {CHOSEN}")


if __name__ == "__main__":
    if sys.argv[1:]:
        show(sys.argv[1:])
    else:
        renew()
