"""Beep codes, which replace the usual tune so that the buzzer alone can tell what is wrong with a device."""

from companion.dialogue.flows.checks import CheckSound
from companion.dialogue.flows.startup_errors import NewerFormat, WrongConfig
from companion.dialogue.view import Event, View

BEEPS = {"display": 2, "reader": 3}
ERROR_BEEPS = {WrongConfig: 4, NewerFormat: 5}
BEEP = "A6:8 -:6"
BETWEEN_CODES = " -:24 "
TEST_TUNE = "C6:6 E6:6 G6:6 C7:12"


def beep_code(view: View) -> str:
    """Return the beep code or the test tune for a view, written as in `score.TUNES`, or "" if it needs neither."""
    codes = [BEEPS[part] for part in view.missing_parts]
    if isinstance(view.shown, WrongConfig | NewerFormat):
        codes = [ERROR_BEEPS[type(view.shown)]]
    if codes:
        return BETWEEN_CODES.join(" ".join([BEEP] * code) for code in codes)
    asks_anew = view.cue and view.cue.event not in (Event.CURSOR, Event.NOTICE, Event.FAULT)
    return TEST_TUNE if isinstance(view.shown, CheckSound) and asks_anew else ""
