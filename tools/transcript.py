"""Writes docs/family/transcript.md. With a language's code as its argument, it prints that language's instead."""

import sys
from pathlib import Path

from simulation.children import Children

PAGE = Path(__file__).parents[1] / "docs/family/transcript.md"
SEED = 12
INTRODUCTION = """\
# A guided game

All that the donkey says to two simulated children who do only what they are told. `make transcript` writes this page,
and `make transcript ARGS=da` prints it in Danish.

| At the table | The donkey says |
| --- | --- |
"""


def page(language: str = "en", seed: int = SEED) -> str:
    """Let two simulated children play a guided game, and return what happened as Markdown."""
    children = Children(["apple", "pear"], seed=seed, language=language)
    children.play_until(lambda view: view.screen == "winner")
    rows, done = [], "The device is switched on."
    for act, sentences in children.story:
        if sentences:
            rows.append(f"| {done} | {' '.join(sentences)} |\n")
        done = act or ""
    return INTRODUCTION + "".join(rows)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(page(sys.argv[1]))
    else:
        PAGE.write_text(page(), encoding="utf-8")
