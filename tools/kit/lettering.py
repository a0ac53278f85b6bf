"""Sets text in the kit's own letters, so that a PDF needs no font and its lines break alike everywhere."""

from .drawing import INK, at, element, number, path
from .letters import HEIGHT, LETTERS

GAP = 3.1  # between letters, in their own units
PEN, BOLD_PEN = 1.5, 2.3
LEADING = 1.75  # from baseline to baseline, in heights of a capital
LEFT, MIDDLE, RIGHT = 0, 0.5, 1


def width_of(words: str, size: float, bold: bool = False) -> float:
    return sum(_advance(letter, bold) for letter in words) * size / HEIGHT


def text(words: str, x: float, y: float, size: float, align: float = LEFT, bold: bool = False, ink: str = INK) -> str:
    """One line on the baseline y. `size` is the height of a capital."""
    strokes, pen_x = [], GAP / 2
    for letter in words:
        step = _advance(letter, bold)
        if letter != " ":
            strokes.append(path(LETTERS[letter][1], transform=f"translate({number(pen_x)})"))
        pen_x += step
    drawn = element("g", *strokes, stroke=ink, stroke_width=BOLD_PEN if bold else PEN, aria_label=words)
    return at(x - align * width_of(words, size, bold), y - size, drawn, scale=size / HEIGHT)


def paragraph(words: str, x: float, y: float, size: float, width: float, most_lines: int, align: float = LEFT) -> str:
    """y is the first baseline. Text that does not fit is an error, so that no translation runs off its place."""
    lines = _wrapped(words, size, width)
    if len(lines) > most_lines or any(width_of(line, size) > width for line in lines):
        raise ValueError(f"{words!r} does not fit in {most_lines} lines of {width:g} mm: shorten it")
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
    return LETTERS[letter][0] + GAP + bold * (BOLD_PEN - PEN)
