"""The journey's sheet: its rules in pictures, and a map of the ten markets to colour in."""

from . import art, texts
from .drawing import INK, SKY, WHITE, at, circle, element, line, path, points_on_circle, rect
from .how_to_play import Cell
from .lettering import MIDDLE, paragraph, text
from .sheet import WIDTH, Sheet, Translate

CUSTOMERS = ("picnic", "pepper", "scarecrow", "owl", "jam", "giant", "pig", "crows", "stairs", "party")
RULES_Y, RULE_HEIGHT, RULES_IN_A_ROW = 9, 39, 3
MAP_Y = 132
# The middle of each stall's foot. The road runs to the right, back to the left, and to the right again.
STALLS = [(x, 32) for x in (-46, -4, 38)] + [(x, 65) for x in (62, 21, -20, -61)] + [(x, 98) for x in (-42, 2, 46)]
ROAD = "M-88 32H70a16.5 16.5 0 0 1 0 33H-72a16.5 16.5 0 0 0 0 33H62"
PEN = 0.4


def journey_sheet(translate: Translate) -> Sheet:
    """Return the page with the journey's rules and its map."""
    width = WIDTH / RULES_IN_A_ROW
    parts = [
        paragraph(translate(texts.OUR_OWN_GAME), -WIDTH / 2, 2, 2.4, WIDTH, 2),
        rect(-WIDTH / 2, RULES_Y, WIDTH, 3 * RULE_HEIGHT + 1.5, 4, fill=SKY),
    ]
    for index, (words, picture) in enumerate(_rules()):
        row, column = divmod(index, RULES_IN_A_ROW)
        cell = _rule(translate(words), picture, width - 2)
        parts.append(at((column - 1) * (width - 0.5), RULES_Y + 1.5 + row * RULE_HEIGHT, cell))
    return Sheet(translate(texts.JOURNEY), "", "".join(parts) + at(0, MAP_Y, _map(translate)))


def _rule(words: str, picture: str, width: float) -> str:
    paper = rect(-width / 2, 0, width, RULE_HEIGHT - 1.5, 3, fill=WHITE)
    return paper + at(0, 10, picture) + paragraph(words, 0, 23, 2.1, width - 3, 4, MIDDLE)


def _rules() -> list[Cell]:
    return [
        (texts.WISH, _pictures("journey", "customer-picnic", "tray-apple", "tray-plum")),
        (texts.TOGETHER, _pictures("full-basket", "guide-bridge", "arrow", "market")),
        (texts.DAYLIGHT, _pictures("sun", "arrow", "sunset", "donkey-asleep")),
        (texts.ANY_FRUIT, _pictures("card-pear", "tray-pear", "arrow", "basket")),
        (texts.BRIDGE_OR_JOKER, _pictures("card-bridge", "arrow", "step", "card-joker")),
        (texts.SNACK, _pictures("snack", "snack", "arrow", "card-bridge")),
        (texts.CROW, _pictures("crow", "card-minus", "arrow", "shoo")),
        (texts.HAPPENINGS, _pictures("sneeze", "bell", "hedgehog")),
        (texts.TEN_MARKETS, _pictures("map", "arrow", "customer-party")),
    ]


def _pictures(*names: str) -> str:
    """Draw pictures in a row that is centred on the origin."""
    first = -(len(names) - 1) * 14.5 / 2
    return "".join(
        art.centred(name, first + 14.5 * index, 0, 8 if name == "arrow" else 14) for index, name in enumerate(names)
    )


def _map(translate: Translate) -> str:
    parts = [
        text(translate(texts.COLOUR_IN), -WIDTH / 2, 2, 2.6, bold=True),
        at(0, 2, path(ROAD, stroke=INK, stroke_width=4 + 2 * PEN), path(ROAD, stroke=WHITE, stroke_width=4)),
        art.centred("donkey", -80, 23, 22),
        _outlined(at(79, 13, _sun()), at(79, 99, _tree())),
    ]
    for number, (customer, (x, y)) in enumerate(zip(CUSTOMERS, STALLS, strict=True), 1):
        stall = _outlined(_stall()) + text(str(number), 0, -2.4, 3.6, MIDDLE, bold=True)
        parts += [at(x - 8, y, stall), art.centred(f"customer-{customer}", x + 11, y - 8.5, 17)]
    return "".join(parts)


def _outlined(*shapes: str) -> str:
    return element("g", *shapes, fill=WHITE, stroke=INK, stroke_width=PEN)


def _stall() -> str:
    """Draw a market stall that stands on the origin."""
    posts = rect(-8, -17, 1.6, 9) + rect(6.4, -17, 1.6, 9)
    fruit = "".join(circle(x, -10, 3.8) for x in (-4, 0, 4))
    stripes = (path(f"M{3.6 * n} -23L{5 * n} -17a2.5 2.5 0 0 0 5 0L{3.6 * (n + 1):g} -23z") for n in range(-2, 2))
    return posts + fruit + rect(-9, -8.4, 18, 8.4, 0.8) + "".join(stripes)


def _sun() -> str:
    rays = zip(points_on_circle(0, 0, 16, 12), points_on_circle(0, 0, 22, 12), strict=True)
    face = circle(-2.2, -1.5, 0.8) + circle(2.2, -1.5, 0.8) + path("M-3 1.5q3 3.5 6 0")
    return "".join(map(line, rays)) + circle(0, 0, 13) + face


def _tree() -> str:
    crown = path("M-6 -9c-7-2-5-10 0-10 1-8 11-8 12 0 5 0 7 8 0 10-3 2-9 2-12 0z")
    return rect(-1.5, -9, 3, 11) + crown + circle(-4, -13, 3) + circle(0, -19, 3) + circle(4, -13, 3)
