"""The columns `winners` and `result`, which say how a game ended so that it need not be replayed.

A release without journeys must not count one as a fruit's win. So a journey has a word in place of its winners, and
its `result` is wrapped in an object that such a release cannot read.
"""

import json
from typing import Any

from companion.dialogue.state.results import Result, result_of
from companion.game import Fruit
from companion.play.match import Match

JOURNEY_WON, SUNSET, NO_GIFT = "journey-won", "sunset", "no-gift"
MARKS = (JOURNEY_WON, SUNSET, NO_GIFT)
JOURNEY = "journey"


def dump_winners(match: Match) -> str:
    """Return the `winners` column, which is empty until the game is over."""
    for result in result_of(match):
        if result.journey_won is not None:
            return JOURNEY_WON if result.journey_won else SUNSET
        return " ".join(result.winners if result.earns_gift else (*result.winners, NO_GIFT))
    return ""


def parse_winners(text: str) -> Result:
    """Return the result in a `winners` column, without its seats. Raises ValueError if it is damaged."""
    if text in (JOURNEY_WON, SUNSET):
        return Result({}, (), journey_won=text == JOURNEY_WON)
    words = text.split()
    return Result({}, tuple(Fruit(word) for word in words if word != NO_GIFT), earns_gift=NO_GIFT not in words)


def dump_summary(match: Match) -> str:
    """Return the `result` column, which holds the JSON `game` object."""
    summary = match.game.summary()
    return json.dumps({JOURNEY: summary} if match.journey else summary)


def parse_summary(text: str) -> dict[str, Any] | None:
    """Return the `game` object in a `result` column, or None if it is damaged."""
    try:
        stored = json.loads(text)
        summary: dict[str, Any] = stored.get(JOURNEY, stored)
        json.dumps(summary, allow_nan=False)
        counts = [summary["basket"][Fruit(player)] for player in [*summary["players"], *summary["winners"]]]
        if JOURNEY in stored:
            counts += [summary["daylight"], *(summary["basket"][fruit] for fruit in Fruit)]
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
        return None
    return summary if all(isinstance(count, int) for count in counts) else None
