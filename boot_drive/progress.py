"""Shows on the display that the installer is at work, until it is stopped."""

import itertools
import signal
import sys
import time
from contextlib import closing, suppress

from PIL.Image import Image

from companion.device.config import Config, read_config_and_keys
from companion.device.config_text import ConfigError
from companion.device.part_settings import with_stored_settings
from companion.screens.canvas import PANEL, WIDTH, Box, Canvas
from companion.screens.font import text
from companion.screens.sprites import sprite
from companion.store.spare import stored_settings
from hardware.drivers.pi import open_parts
from hardware.parts import REFRESH_S, PartError

from . import messages
from .places import Places

POSES = ("donkey-stride", "donkey-trot")
LINES = (messages.DISPLAY_INSTALLING, messages.DISPLAY_LEAVE_ON)
STRIDE = 3
BRIGHTNESS = 0.5


def picture(frame: int, lines: list[str]) -> Image:
    """Draw one frame of the walking donkey, above lines of text."""
    canvas, donkey = Canvas(*PANEL), sprite(POSES[frame % len(POSES)])
    canvas.put(donkey, frame * STRIDE % (WIDTH + donkey.width) - donkey.width, 26 - donkey.height)
    canvas.fill(Box(0, 27, WIDTH, 1))
    for number, line in enumerate(lines):
        canvas.centre(text(line), Box(0, 36 + 13 * number, WIDTH, 9))
    return canvas.image


def show(places: Places) -> None:
    """Animate the display until the process is stopped."""
    try:
        config, keys = read_config_and_keys(places.config)
    except ConfigError:  # also when there is none yet
        config, keys = Config(), frozenset()
    config = with_stored_settings(config, keys, stored_settings(places.data))
    lines = [line.for_family(places) for line in LINES]
    with closing(open_parts(config).display) as display:
        for frame in itertools.count():
            with suppress(PartError):
                display.show(picture(frame, lines), BRIGHTNESS)
                display.refresh()
            time.sleep(REFRESH_S)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    show(Places())
