"""The canvas to draw on, and the three bands of the display that most screens use."""

from typing import NamedTuple

from PIL import Image

from .sprites import Picture, sprite

Part = Picture | str  # a string names a sprite

PANEL = (128, 64)
WIDTH, HEIGHT = 127, 63  # the last column and the last row are left for the picture to drift into


class Box(NamedTuple):
    """A rectangle in pixels, given by its top left corner and its size."""

    x: int
    y: int
    width: int
    height: int


STAGE = Box(0, 0, WIDTH, 31)
CAPTION = Box(0, 32, WIDTH, 9)
PLAY_STAGE = Box(0, 0, WIDTH, 40)  # a turn has no caption
SHELF = Box(0, 42, WIDTH, 21)  # options or baskets; a notice leaves it in sight


def picture_of(part: Part) -> Picture:
    """Return the sprite with this name, or the picture itself if it is one already."""
    return sprite(part) if isinstance(part, str) else part


class Canvas:
    """A black and white image to draw on, dark at first."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("1", (width, height))

    def put(self, part: Part, x: int, y: int, lit: bool = True) -> None:
        """Draw a picture with its top left corner at (x, y), in lit pixels or in dark ones."""
        self.image.paste(255 if lit else 0, (x, y), picture_of(part))

    def over(self, part: Part, x: int, y: int) -> None:
        """Draw a picture with a dark outline, so that it stands out from what is behind it."""
        for right in -1, 0, 1:
            for down in -1, 0, 1:
                self.put(part, x + right, y + down, lit=False)
        self.put(part, x, y)

    def centre(self, part: Part, box: Box, lit: bool = True) -> Box:
        """Draw a picture in the middle of a box, and return the box that the picture covers."""
        width, height = picture_of(part).size
        place = Box(box.x + (box.width - width) // 2, box.y + (box.height - height) // 2, width, height)
        self.put(part, place.x, place.y, lit)
        return place

    def fill(self, box: Box, lit: bool = True) -> None:
        """Make every pixel of a box lit, or dark."""
        self.image.paste(255 if lit else 0, (box.x, box.y, box.x + box.width, box.y + box.height))

    def plate(self, box: Box, lit: bool = True) -> None:
        """Fill a box except for its four corner pixels, so that it looks rounded."""
        x, y, width, height = box
        self.fill(Box(x + 1, y, width - 2, height), lit)
        self.fill(Box(x, y + 1, width, height - 2), lit)

    def frame(self, box: Box) -> None:
        """Draw a rounded outline along the edge of a box, and make the inside dark."""
        x, y, width, height = box
        self.plate(box)
        self.plate(Box(x + 1, y + 1, width - 2, height - 2), lit=False)
