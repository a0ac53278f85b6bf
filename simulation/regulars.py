"""A family that plays the same record again and again, and notes what each game costs it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from companion.dialogue.inputs import Input, Press, Tap
from companion.dialogue.settings import Settings
from companion.game import Game, Holds, Move, read_record
from companion.game.moves import card_of, tile_of

from .family import Family

EXAMPLE = Path(__file__).parents[1] / "docs/examples/game.txt"


@dataclass
class GameLog:
    """What was done and said in one game, from the press that begins it to the end of its finale."""

    story: list[tuple[str, list[str]]] = field(default_factory=list)  # each move, with all that was said about it
    talk_s: float = 0.0
    taps: int = 0
    presses: int = 0

    @property
    def sentences(self) -> list[str]:
        """All that was said, in its order."""
        return [sentence for _, sentences in self.story for sentence in sentences]


class Regulars(Family):
    """Children who tap every card and tile, and know which buttons to press."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(settings=Settings(**settings))
        self.record: Game = read_record(EXAMPLE.read_text(encoding="utf-8"))
        self.log = GameLog([("", [])])

    def step(self, happened: Input) -> None:
        cue = self.state.cue
        super().step(happened)
        self.log.taps += isinstance(happened, Tap)
        self.log.presses += isinstance(happened, Press)
        if self.state.cue is not cue:
            self.log.story[-1][1].extend(self.says)
            self.log.talk_s += self.talk_s

    def plays_a_game(self, guided: bool = False) -> GameLog:
        """Play the record once more. The first game is begun on `setup`, and later ones with `again`."""
        if self.sees("setup"):
            self.chooses(*self.record.players)
            self.points_at("guide" if guided else "start")
        else:
            self.presses("ok")
        self.log = GameLog([("The game begins.", [])])
        while not self.sees("turn"):
            self.presses("ok")
        for move in (game.last_move for game in self.record.history if game.last_move):
            self.log.story.append((f"`{move}`", []))
            self._makes(move)
        log, self.log = self.log, GameLog([("", [])])
        return log

    def _makes(self, move: Move) -> None:
        if isinstance(move, Holds):
            for _ in range(move.count):
                self.shows(move.player)
            self.presses("ok")
        elif tile := tile_of(move):
            self.shows(str(card_of(move)))
            self.shows(f"tile-{tile}")
        else:
            self.plays(str(move))
