"""Writes a game as an animated GIF of the display."""

from collections.abc import Iterator
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from companion.dialogue import machine
from companion.dialogue.flows.turns import game_screen
from companion.dialogue.instructions import after_the_move
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings, Memory, State
from companion.dialogue.view import Event, View
from companion.game import Game
from companion.play.match import Entry, Match

from .animation import next_frame
from .picture import draw
from .sprites import Picture

SCALE = 4
MOST_MOVES = 500
PAUSE_S = 0.8
LAST_PAUSE_S = 4
SHORTEST_S = 0.02  # a GIF counts in hundredths, and a frame with none has no duration
PALETTE = bytes((10, 12, 20, 225, 243, 255))


def film(game: Game, out: Path, language: str) -> None:
    """Write an animated GIF of what the display shows during a game.

    Raises `ValueError` for a game that is too long, and `OSError` if the file cannot be written.
    """
    history = game.history
    if len(history) > MOST_MOVES:
        raise ValueError(f"a film holds at most {MOST_MOVES} moves, and this record has {len(history)}")
    views = list(_views(game, language))
    with out.open("wb") as file:
        file.writelines(_gif(_shots(views)))


def _views(game: Game, language: str) -> Iterator[View]:
    """Yield the views that a device shows in the game."""
    match = Match(game.first_position)
    state = machine.start(Memory(settings=Settings(language=language), match=match), Fittings(), seed=0, now=0)
    yield _view(state.announce_change(Event.STARTED))
    for match in _after_each_move(game):
        yield _view(state.remember(match=match).announce_change(Event.MOVED, after_the_move(match)))


def _after_each_move(game: Game) -> list[Match]:
    """Return the match after each move that somebody made, with what followed from that move."""
    matches = [Match(game, entries=tuple(Entry(later.last_move) for later in game.history if later.last_move))]
    while matches[-1].entries:
        matches.append(matches[-1].before_last_move())
    return matches[-2::-1]


def _view(state: State) -> View:
    return machine.view(state.open(game_screen(state.game)))


def _shots(views: list[View]) -> Iterator[tuple[Picture, float]]:
    """Yield each picture with the number of seconds for which it is shown."""
    for view in views:
        age = 0.0
        while (due := next_frame(view, age)) is not None:
            yield draw(view, age), min(due - age, 2 * PAUSE_S)  # a film has no voice to wait for
            age = due
        yield draw(view, age), LAST_PAUSE_S if view is views[-1] else PAUSE_S if age else 2 * PAUSE_S


def _gif(shots: Iterator[tuple[Picture, float]]) -> Iterator[bytes]:
    """Yield the bytes of a GIF one frame at a time, since `Image.save` would hold every enlarged frame in memory."""
    previous = None
    for picture, seconds in shots:
        if previous is None:
            yield from GifImagePlugin.getheader(_enlarged(picture), info={"loop": 0, "optimize": False})[0]
            box = (0, 0, *picture.size)
        else:
            box = ImageChops.logical_xor(previous, picture).getbbox() or (0, 0, 1, 1)
        corner = (box[0] * SCALE, box[1] * SCALE)
        milliseconds = round(max(seconds, SHORTEST_S), 2) * 1000 + 1
        yield from GifImagePlugin.getdata(_enlarged(picture.crop(box)), corner, duration=milliseconds)
        previous = picture
    yield b";"


def _enlarged(picture: Picture) -> Image.Image:
    image = Image.new("P", picture.size)
    image.putpalette(PALETTE)
    image.paste(1, mask=picture)
    return image.resize((picture.width * SCALE, picture.height * SCALE), Image.Resampling.NEAREST)
