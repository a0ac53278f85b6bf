"""Puts texts into the device's language for a page."""

from typing import Any

from companion.dialogue.view import View
from companion.words.catalogue import translate
from companion.words.messages import Message

Json = dict[str, Any]


def words(view: View, *messages: Message) -> str:
    """Translate the messages into the device's language, and join them into one text."""
    return " ".join(translate(message, view.settings.language) for message in messages)
