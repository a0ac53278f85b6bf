"""Draws docs/reference/gallery.md and its pictures, which are also the tests' reference images."""

import math
import shutil
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from companion.dialogue.view import View
from companion.screens import draw, next_frame
from companion.timing import antic_times
from companion.words.languages import LANGUAGES, SOURCE
from simulation.scenes import ANIMATIONS, ANTICS, CHAPTERS, SCENES, in_language

DOCS = Path(__file__).parents[1] / "docs"
PAGE = DOCS / "reference/gallery.md"
COLUMNS = {code: LANGUAGES[code].english_name for code in (SOURCE, *LANGUAGES)}
SCALE = 2
GUTTER = 3
STRIP_COLUMNS = 4
INTRODUCTION = """\
# Gallery

Every screen, notice and fault, at twice the display's 128 by 64 pixels. A picture without words is shown once.
`make gallery` draws this page; [the display](../developers/outputs.md#the-display) says how
to change a picture.
"""


def stills(name: str) -> dict[str, Image.Image]:
    """Draw a scene at rest in each language, and return the pictures by file name. One without words is drawn once."""
    drawn = {f"{name}.{language}.png": draw(in_language(SCENES[name], language), math.inf) for language in COLUMNS}
    first, *others = drawn.values()
    if all(other.tobytes() == first.tobytes() for other in others):
        drawn = {f"{name}.png": first}
    return {file: _enlarged(picture) for file, picture in drawn.items()}


def strip(name: str) -> dict[str, Image.Image]:
    """Draw all frames of a scene's animation on one sheet, in reading order, and return it by file name."""
    return _sheet(name, list(frames(SCENES[name])))


def antic_strip(name: str) -> dict[str, Image.Image]:
    """Draw two frames of an antic's request and two of its thanks on one sheet, and return it by file name."""
    times = antic_times(ANTICS[name])
    ages = times.joins_in, times.joins_in + 0.35, times.thanks + 0.2, times.thanks + 0.55
    return _sheet(name, [draw(ANTICS[name], age) for age in ages])


def _sheet(name: str, pictures: list[Image.Image]) -> dict[str, Image.Image]:
    width, height = (side + GUTTER for side in pictures[0].size)
    rows = math.ceil(len(pictures) / STRIP_COLUMNS)
    sheet = Image.new("L", (STRIP_COLUMNS * width - GUTTER, rows * height - GUTTER), 128)
    for order, picture in enumerate(pictures):
        sheet.paste(picture, (order % STRIP_COLUMNS * width, order // STRIP_COLUMNS * height))
    return {f"{name}.frames.png": _enlarged(sheet)}


def frames(view: View) -> Iterator[Image.Image]:
    """Draw each frame of a view's animation."""
    age: float | None = 0
    while age is not None:
        yield draw(view, age)
        age = next_frame(view, age)


def pictures() -> dict[str, Image.Image]:
    """Draw every picture of the gallery, and return them by file name."""
    drawn = [*map(stills, SCENES), *map(strip, ANIMATIONS), *map(antic_strip, ANTICS)]
    return {file: picture for each in drawn for file, picture in each.items()}


def page() -> str:
    """Return the Markdown of the gallery's page."""
    lines = [INTRODUCTION]
    for title, scenes in CHAPTERS.items():
        lines += [f"## {title}", "", f"| Scene | {' | '.join(COLUMNS.values())} |", f"| --- |{' --- |' * len(COLUMNS)}"]
        for name in scenes:
            cells = [f"![{name}](../gallery/{file})" for file in stills(name)]
            lines.append(f"| `{name}` | {' | '.join(cells + [''] * (len(COLUMNS) - len(cells)))} |")
        lines.append("")
    lines += ["## Animations", "", "The first frame stays for 0.12 s, and the others for a twelfth of a second.", ""]
    for name in ANIMATIONS:
        lines += [f"### `{name}`", "", f"![The frames of {name}](../gallery/{name}.frames.png)", ""]
    lines += ["## Antics", "", "Two frames of each request, and two of the thanks.", ""]
    for name in ANTICS:
        lines += [f"![Four frames of {name}](../gallery/{name}.frames.png)", ""]
    return "\n".join(lines)


def _enlarged(picture: Image.Image) -> Image.Image:
    return picture.resize((picture.width * SCALE, picture.height * SCALE), Image.Resampling.NEAREST)


def main() -> None:
    """Write the gallery's page and pictures anew."""
    drawn, folder = pictures(), DOCS / "gallery"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for file, picture in drawn.items():
        picture.save(folder / file, optimize=True)
    PAGE.write_text(page(), encoding="utf-8")
    print(f"Drew {len(drawn)} pictures for docs/reference/gallery.md")


if __name__ == "__main__":
    main()
