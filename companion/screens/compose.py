"""Builds larger pictures from smaller ones."""

from functools import cache

from PIL import Image

from .canvas import Canvas, Part, picture_of
from .sprites import Picture, sprite


def row(*parts: Part, gap: int = 4) -> Picture:
    """Return the parts side by side as one picture, centred vertically."""
    pictures = [picture_of(part) for part in parts]
    width = sum(picture.width + gap for picture in pictures) - gap
    height = max((picture.height for picture in pictures), default=0)
    canvas, x = Canvas(max(width, 0), height), 0
    for picture in pictures:
        canvas.put(picture, x, (height - picture.height) // 2)
        x += picture.width + gap
    return canvas.image


def bottom_row(*parts: Part, gap: int = 4) -> Picture:
    """Return the parts side by side as one picture, aligned at the bottom."""
    pictures = [picture_of(part) for part in parts]
    height = max(picture.height for picture in pictures)
    return row(*(picture.crop((0, picture.height - height, *picture.size)) for picture in pictures), gap=gap)


def column(*parts: Part, gap: int = 1) -> Picture:
    """Return the parts from top to bottom as one picture, centred horizontally."""
    pictures = [picture_of(part) for part in parts]
    width = max(picture.width for picture in pictures)
    canvas, y = Canvas(width, sum(picture.height + gap for picture in pictures) - gap), 0
    for picture in pictures:
        canvas.put(picture, (width - picture.width) // 2, y)
        y += picture.height + gap
    return canvas.image


def mirrored(part: Part) -> Picture:
    """Return a picture with left and right swapped."""
    return picture_of(part).transpose(Image.Transpose.FLIP_LEFT_RIGHT)


@cache
def doubled(name: str) -> Picture:
    """Return the named sprite at twice its size."""
    return enlarged(sprite(name))


def enlarged(picture: Picture) -> Picture:
    """Return a picture at twice its size, with its slopes smoothed by the Scale2x rule."""
    width, height = picture.size
    dots = picture.convert("L").tobytes()

    def at(x: int, y: int) -> int:
        return dots[y * width + x] if 0 <= x < width and 0 <= y < height else 0

    def quarter(x: int, y: int, right: int, down: int) -> int:
        beside = at(x + right, y)
        on_a_slope = beside == at(x, y + down) and at(x - right, y) != beside != at(x, y - down)
        return beside if on_a_slope else at(x, y)

    large = bytes(
        quarter(x, y, right, down) for y in range(height) for down in (-1, 1) for x in range(width) for right in (-1, 1)
    )
    return Image.frombytes("1", (2 * width, 2 * height), large, "raw", "1;8")
