"""Text in the kit's own letters, so that a PDF needs no font and its lines break the same way everywhere."""

from .drawing import INK, at, element, format_number, path
from .letters import HEIGHT, LETTERS

GAP = 3.1  # between letters, in their own units
PEN, BOLD_PEN = 1.5, 2.3
LEADING = 1.75  # from baseline to baseline, in heights of a capital
LEFT, MIDDLE, RIGHT = 0, 0.5, 1


def width_of(words: str, size: float, bold: bool = False) -> float:
    """Return the width of one line of text. `size` is the height of a capital letter."""
    return sum(_advance(letter, bold) for letter in words) * size / HEIGHT


def text(words: str, x: float, y: float, size: float, align: float = LEFT, bold: bool = False, ink: str = INK) -> str:
    """Draw one line of text on the baseline y. `size` is the height of a capital letter."""
    strokes, pen_x = [], GAP / 2
    for letter in words:
        step = _advance(letter, bold)
        if letter != " ":
            strokes.append(path(LETTERS[letter][1], transform=f"translate({format_number(pen_x)})"))
        pen_x += step
    drawn = element("g", *strokes, stroke=ink, stroke_width=BOLD_PEN if bold else PEN, aria_label=words)
    return at(x - align * width_of(words, size, bold), y - size, drawn, scale=size / HEIGHT)


def paragraph(words: str, x: float, y: float, size: float, width: float, max_lines: int, align: float = LEFT) -> str:
    """Draw text wrapped to `width`, with the first baseline at y.

    Raise ValueError if it needs more than `max_lines`, so that no translation runs out of its place.
    """
    lines = _wrapped(words, size, width)
    if len(lines) > max_lines or any(width_of(line, size) > width for line in lines):
        raise ValueError(f"{words!r} does not fit in {max_lines} lines of {width:g} mm: shorten it")
    return "".join(text(line, x, y + row * size * LEADING, size, align) for row, line in enumerate(lines))


def _wrapped(words: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _advance(letter: str, bold: bool) -> float:
    if letter not in LETTERS:
        raise ValueError(f"the kit has no letter {letter!r}: draw it in tools/kit/letters.py")
    extra_pen = BOLD_PEN - PEN if bold else 0
    return LETTERS[letter][0] + GAP + extra_pen
