"""What a prompt is made of. An icon is the name of a picture that both the display's art and the pages' have."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from companion.dialogue.view import View
from companion.words.messages import Caption, Message, Sentence


@dataclass(frozen=True)
class Choice:
    icon: str
    caption: Message
    sentence: Sentence  # said when the cursor comes to it
    obvious: bool = False  # its icon says it all, so the display's one line stays with the question
    current: bool = False  # the value that holds now


class Hint:
    """What somebody who hesitates may do, and the `option` or the dealt `card` that does it, if there is one."""

    def __init__(self, *sentences: Sentence, option: str | None = None, card: str | None = None) -> None:
        self.sentences, self.option, self.card = sentences, option, card


@dataclass(frozen=True)
class Prompt:
    icon: str  # who is asked, or what about
    caption: Message
    question: Sentence
    hint: Hint
    choices: Mapping[str, Choice] = field(default_factory=dict)  # by option

    def line(self, selected: str | None) -> Message:
        """For the display."""
        choice = self.choices.get(selected or "")
        return choice.caption if choice and not choice.obvious else self.caption


CANCEL = Choice("cancel", Caption("Cancel"), Sentence("Go back."), obvious=True)
CONFIRM = Choice("confirm", Caption("Yes"), Sentence("Yes."), obvious=True)
YES_OR_NO = {"cancel": CANCEL, "confirm": CONFIRM}
PICK = Hint(Sentence("Choose with the arrows, then press OK."))


def choices(view: View, describe: Callable[[str], Choice]) -> dict[str, Choice]:
    return {option: CANCEL if option == "cancel" else describe(option) for option in view.options}
