"""Pauses within a sentence. Each ellipsis is one, as in "One… two… three!", in every voice and on the pages."""

import re

PAUSE_MARK = "…"
PAUSE_MARK_S = 0.6  # web/static/shared/voice.js has the same


def split_at_pauses(text: str) -> list[tuple[str, float]]:
    """Return the parts of a sentence without their marks, each with the seconds of silence that follow it."""
    parts = re.findall(f"([^{PAUSE_MARK}]+)({PAUSE_MARK}*)", text)
    return [(words.strip(), len(marks) * PAUSE_MARK_S) for words, marks in parts if words.strip()]
