"""Draws the options of a question, and the cursor, on the shelf (the display's bottom band)."""

from companion.dialogue.flows.card_play import AskTile
from companion.dialogue.flows.teaching import Cards
from companion.dialogue.view import View
from companion.play.stickers import TILES, count_of_kind
from companion.telling.prompts import Choice, Prompt

from .canvas import SHELF, Box, Canvas
from .compose import mirrored, row
from .font import large_text, number, text
from .pieces import small_tile
from .sprites import Picture, sprite

MARGIN = 2  # for the cursor, on each side of an option
NARROWEST = 12
ARROW_ROOM = 5


def icon(name: str) -> Picture:
    """Return the picture for a prompt's icon name, at a size that fits the shelf."""
    if name == "question":
        return number("?")
    if name.isdigit():
        return number(name)
    if len(name) == 1:
        return _letter(name)
    if name in TILES:
        return small_tile(TILES[name])
    return sprite(name.removeprefix("card-"))


def _letter(capital: str) -> Picture:
    picture = large_text(capital, SHELF.width)
    return picture.crop(picture.getbbox())


def _on_the_shelf(view: View, option: str, choice: Choice) -> Picture:
    if isinstance(view.shown, AskTile):
        return sprite(option)  # the stage shows it on a tile
    if isinstance(view.shown, Cards):
        return row(icon(choice.icon), text(str(count_of_kind(view.memory.stickers, option))), gap=2)
    if choice.suggested:
        return row(icon(choice.icon), "star", gap=1)
    return row(icon(choice.icon), "mini-tick", gap=2) if choice.current else icon(choice.icon)


def draw_options(canvas: Canvas, view: View, asked: Prompt) -> None:
    """Draw the options and the cursor. If they do not all fit, draw the page with the selected option."""
    icons = {option: _on_the_shelf(view, option, choice) for option, choice in asked.choices.items()}
    width = max(NARROWEST, *(picture.width for picture in icons.values())) + 2 * MARGIN
    page = _page(view, width)
    pitch = min(width + 6, (SHELF.width if page == view.options else SHELF.width - 2 * ARROW_ROOM) // len(page))
    left = (SHELF.width - pitch * len(page)) // 2
    for place, option in enumerate(page):
        box = Box(left + place * pitch, SHELF.y, pitch, SHELF.height)
        if option == view.selected:
            _cursor(canvas, box, icons[option].width + 2)
        canvas.centre(icons[option], box)
    if page[0] != view.options[0]:
        canvas.centre(mirrored("more"), SHELF._replace(width=3))
    if page[-1] != view.options[-1]:
        canvas.centre("more", SHELF._replace(x=SHELF.width - 3, width=3))


def _page(view: View, width: int) -> tuple[str, ...]:
    if width * len(view.options) <= SHELF.width:
        return view.options
    room = (SHELF.width - 2 * ARROW_ROOM) // width
    at = view.options.index(view.selected or view.options[0])
    first = min(at - at % room, len(view.options) - room)
    return view.options[first : first + room]


def _cursor(canvas: Canvas, box: Box, room: int) -> None:
    """Draw the cursor as a frame, with thicker sides if the option leaves room for them."""
    canvas.plate(box)
    side = 2 if box.width >= room + 4 else 1
    canvas.plate(Box(box.x + side, box.y + 1, box.width - 2 * side, box.height - 2), lit=False)
