"""Draws the errors at start-up. They rely on words, since only an adult can help."""

from companion.dialogue.flows.startup_errors import ErrorScreen, NewerFormat, WrongConfig
from companion.dialogue.view import View
from companion.words.messages import Caption

from .canvas import CAPTION, SHELF, STAGE, WIDTH, Canvas
from .compose import column, row
from .font import caption, number, text
from .sprites import Picture


def draw_startup_error(canvas: Canvas, view: View, shown: ErrorScreen, cause: Picture) -> None:
    """Draw the screen for a wrong config file, or for stored data of a newer format."""
    match shown:
        case WrongConfig(_, line, key):
            where = [row(caption(view, Caption("line")), _digits(line), gap=3)] if line else []
            stage = row("face-puzzled", "page", column(text("config.toml"), *where, gap=3))
            below = [*([_shortened(key)] if key else []), caption(view, Caption("Mend it, then restart"))]
        case NewerFormat():
            stage = row("face-puzzled", "memory-card", "lock", gap=8)
            below = [caption(view, Caption("Nothing is lost")), caption(view, Caption("Install the newest version"))]
    canvas.centre(stage, STAGE)
    canvas.centre(cause, CAPTION)
    canvas.centre(column(*below), SHELF)


def _digits(line: int) -> Picture:
    return number(line) if line < 10_000 else text(str(line))


def _shortened(key: str) -> Picture:
    """Return a config key as a picture, shortened to fit the display. A letter takes at least two pixels."""
    forms = (key, *(f"{key[:length]}..." for length in range(WIDTH // 2, -1, -1)))
    return next(picture for form in forms if (picture := text(form[:WIDTH])).width <= WIDTH)
