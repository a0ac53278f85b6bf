"""Puts texts into the device's language for a page."""

from typing import Any

from companion.dialogue.view import View
from companion.words.catalogue import translate
from companion.words.messages import Message
from companion.words.speech import Speech

Json = dict[str, Any]


def words(view: View, *messages: Message) -> str:
    """Translate the messages into the device's language, and join them into one text."""
    return " ".join(translate(message, view.settings.language, view.names) for message in messages)


def spoken_line(speech: Speech) -> Json:
    """Return a sentence that a page says. With a name in it, it has a wording for each kind of voice."""
    line = {"text": speech.text}
    return line if speech.text == speech.nameless else line | {"aloud": speech.aloud, "nameless": speech.nameless}
