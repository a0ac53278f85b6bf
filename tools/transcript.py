"""Writes docs/family/transcript.md. With a language's code as its argument, it prints that language's instead."""

import sys
from pathlib import Path

from simulation.children import ObedientChildren
from simulation.regulars import Regulars

PAGE = Path(__file__).parents[1] / "docs/family/transcript.md"
SEED = 12
INTRODUCTION = """\
# What the donkey says

`make transcript` writes this page, and `make transcript ARGS=da` prints it in Danish.

## A guided game

Two simulated children play their first game, and do only what they are told.

| At the table | The donkey says |
| --- | --- |
"""
TENTH_GAME = """
## The tenth game

Two simulated children play [the example record](../examples/game.txt) for the tenth time.
By now the donkey talks little.

| The move | The donkey says |
| --- | --- |
"""


def page(language: str = "en", seed: int = SEED) -> str:
    """Return a guided game and a tenth game as Markdown."""
    return INTRODUCTION + _guided_game(language, seed) + TENTH_GAME + _tenth_game(language)


def _tenth_game(language: str) -> str:
    family = Regulars(language=language)
    *_, log = (family.plays_a_game() for _ in range(10))
    return "".join(f"| {done} | {' '.join(sentences)} |\n" for done, sentences in log.story)


def _guided_game(language: str, seed: int) -> str:
    children = ObedientChildren(["apple", "pear"], seed=seed, language=language)
    children.play_until(lambda view: view.screen == "winner")
    rows, done = [], "The device is switched on."
    for act, sentences in children.story:
        if sentences:
            rows.append(f"| {done} | {' '.join(sentences)} |\n")
        done = act or ""
    return "".join(rows)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(page(sys.argv[1]))
    else:
        PAGE.write_text(page(), encoding="utf-8")
