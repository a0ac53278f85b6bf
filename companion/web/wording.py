"""What a page is sent: JSON, in the device's language."""

from typing import Any

from companion.dialogue.view import View
from companion.words.catalogue import translate
from companion.words.messages import Message

Json = dict[str, Any]


def words(view: View, *messages: Message) -> str:
    return " ".join(translate(message, view.settings.language) for message in messages)
