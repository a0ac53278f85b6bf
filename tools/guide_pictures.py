"""Draws the pictures of the build guide: the built box, and the wiring in each language."""

import math
import re
from pathlib import Path
from typing import Any

from companion.screens import draw
from companion.words.languages import LANGUAGES, SOURCE
from simulation.scenes import SCENES

from .kit import art, lid, reader_stand, signs
from .kit.drawing import CREAM, GRASS, INK, PALE_WOOD, SKY, WHITE, WOOD, at, circle, element, path, polygon, rect

IMAGES = Path(__file__).parents[1] / "docs/images"
WIRING_PICTURES = "wiring", "wiring-spi"
BOX_WIDTH, BOX_DEPTH, BOX_HEIGHT = 290, 150, 42  # in millimetres
SLANT, FORESHORTENING = 0.16, 0.62  # of the lid, which is seen from the front and above
PEN: dict[str, Any] = {"stroke": INK, "stroke_width": 1.6}

# All English words in the wiring pictures. A longer phrase is replaced before a shorter one.
WIRING_WORDS = {
    "Wiring of The Stubborn Donkey": {"da": "Ledningerne i Det stædige æsel", "de": "Der störrische Esel: die Kabel"},
    "Find pin 1": {"da": "Find ben 1", "de": "Pin 1 finden"},
    "memory card": {"da": "hukommelseskort", "de": "Speicherkarte"},
    "Chips up, memory card away from you,": {
        "da": "Chips opad, hukommelseskort væk fra dig,",
        "de": "Chips oben, Speicherkarte von dir weg,",
    },
    "the 40 pins on the right.": {"da": "de 40 ben til højre.", "de": "die 40 Pins rechts."},
    "Pin 1 is the far one of the inner row.": {
        "da": "Ben 1 er det fjerneste i inderste række.",
        "de": "Pin 1 ist der hinterste der inneren Reihe.",
    },
    "Pull the power plug before you wire.": {"da": "Træk strømstikket ud først.", "de": "Zieh vorher den Netzstecker."},
    "The Pi\u2019s end of each wire": {"da": "Ledningernes ende på Pi'en", "de": "Die Kabelenden am Pi"},
    "5 volts: never use": {"da": "5 volt: brug aldrig", "de": "5 Volt: nie benutzen"},
    "The other end": {"da": "Den anden ende", "de": "Das andere Ende"},
    "Go by the names printed on your parts: their order varies.": {
        "da": "Gå efter navnene på dine dele: Rækkefølgen varierer.",
        "de": "Achte auf die Aufdrucke: Die Reihenfolge wechselt.",
    },
    "SCL may be called SCK, CLK or D0, and SDA MOSI, DIN or D1.": {
        "da": "SCL kan hedde SCK, CLK eller D0, og SDA MOSI, DIN eller D1.",
        "de": "SCL heißt auch SCK, CLK oder D0, und SDA MOSI, DIN oder D1.",
    },
    "Either leg of a button may be leg 1.": {
        "da": "Det er lige meget, hvilket af knappens ben der er ben 1.",
        "de": "Die beiden Kontakte eines Knopfs sind vertauschbar.",
    },
    "A passive piezo buzzer.": {"da": "En passiv piezosummer.", "de": "Ein passiver Piezo-Summer."},
    "If no leg is marked +,": {"da": "Står der ikke + ved et ben,", "de": "Steht nirgends ein +,"},
    "either may be.": {"da": "er det lige meget.", "de": "ist die Richtung egal."},
    "Display": {"da": "Skærm", "de": "Display"},
    "Reader": {"da": "Kortlæser", "de": "Kartenleser"},
    "Buzzer": {"da": "Summer", "de": "Summer"},
    "none": {"da": "fri", "de": "frei"},
    "Red": {"da": "Rød", "de": "Rot"},
    "Blue": {"da": "Blå", "de": "Blau"},
    "Yellow": {"da": "Gul", "de": "Gelb"},
    "Green": {"da": "Grøn", "de": "Grün"},
    " button leg": {"da": " knap, ben", "de": ", Kontakt"},
    "leg": {"da": "ben", "de": "Nr."},
}


def translated_wiring(name: str, language: str) -> str:
    """Return the SVG of a wiring picture with its words in another language."""
    phrases = "|".join(map(re.escape, sorted(WIRING_WORDS, key=len, reverse=True)))

    def translate(text: re.Match[str]) -> str:
        return re.sub(phrases, lambda phrase: WIRING_WORDS[phrase[0]][language], text[0])

    return re.sub(r"(?<=>)[^<]+(?=</(?:text|title)>)", translate, (IMAGES / f"{name}.svg").read_text("utf-8"))


def built_box() -> str:
    """Return the SVG of the shoebox from the kit, with a card held against the reader. It has no words."""
    back_x, back_y = SLANT * BOX_DEPTH, -FORESHORTENING * BOX_DEPTH
    far_corner = BOX_WIDTH + back_x
    side = [(BOX_WIDTH, 0), (far_corner, back_y), (far_corner, back_y + BOX_HEIGHT), (BOX_WIDTH, BOX_HEIGHT)]
    drawing = "".join(
        [
            rect(-14, -112, 342, 168, 10, fill=CREAM),
            rect(0, 0, BOX_WIDTH, BOX_HEIGHT, fill=WOOD, **PEN),
            polygon(side, fill=WOOD, **PEN),
            element("g", _lid(), transform=f"matrix(1 0 {-SLANT} {FORESHORTENING} {back_x} {back_y})"),
            at(BOX_WIDTH - reader_stand.WIDTH / 2 - 6, -reader_stand.HEIGHT, _stand()),
        ]
    )
    style = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"}
    symbols = element("defs", art.used_symbols(drawing))
    return element("svg", symbols, drawing, xmlns="http://www.w3.org/2000/svg", viewBox="-14 -112 342 168", **style)


def _lid() -> str:
    """Draw the lid from straight above, with its far left corner at the origin."""
    left = -lid.WIDTH / 2
    buttons = (at((index - 1.5) * lid.BUTTON_PITCH, 106, _button(name)) for index, name in enumerate(signs.BUTTONS))
    panel = [
        rect(left, 0, lid.WIDTH, lid.HEIGHT, fill=SKY),
        lid.meadow(),
        art.picture("donkey", 42, 31, 47, 42.3),
        at(-65, 40, lid.speaker_holes()),
        at(0, 42, _display()),
        *buttons,
    ]
    board = rect(0, 0, BOX_WIDTH, BOX_DEPTH, fill=PALE_WOOD, **PEN)
    return board + at(lid.WIDTH / 2 + 8, BOX_DEPTH - lid.HEIGHT - 6, *panel)


def _button(name: str) -> str:
    return circle(0, 4, 36, fill=INK) + signs.button(name, 38)


def _display() -> str:
    picture = draw(SCENES["turn-load"], math.inf)
    lit = [(x, y) for y in range(picture.height) for x in range(picture.width) if picture.getpixel((x, y))]
    pixels = path("".join(f"M{x} {y}h1v1h-1z" for x, y in lit), fill=WHITE)
    return rect(-36, -20, 72, 40, 4, fill=INK) + at(-32, -16, pixels, scale=0.5)


def _stand() -> str:
    right, height = reader_stand.WIDTH / 2, reader_stand.HEIGHT
    foot = right + SLANT * reader_stand.DEPTH, height - FORESHORTENING * reader_stand.DEPTH
    side = polygon([(right, 0), foot, (right, height)], fill=GRASS, **PEN)
    face = reader_stand.face() + rect(-right, 0, reader_stand.WIDTH, height, **PEN)
    card = at(26, 28, art.centred("card-apple", 0, 0, 58), turn=10)
    return side + face + card + at(48, 54, art.centred("hand", 0, 0, 44), turn=-35)


def pictures() -> dict[str, str]:
    """Return the SVG of each picture by its file name."""
    wiring = {
        f"{name}.{language}.svg": translated_wiring(name, language)
        for name in WIRING_PICTURES
        for language in LANGUAGES
        if language != SOURCE
    }
    return {"box.svg": built_box(), **wiring}


if __name__ == "__main__":
    for file, svg in pictures().items():
        (IMAGES / file).write_text(svg, "utf-8")
