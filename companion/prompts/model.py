"""What a prompt is made of. An icon is the name of a picture that both the display's art and the pages' have."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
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
    unsaid: bool = False  # the question has said it, so it is not named when the screen opens on it


class Hint:
    """What somebody who hesitates may do, and the `option` or the dealt `card` that does it, if there is one."""

    def __init__(self, *sentences: Sentence, option: str | None = None, card: str | None = None) -> None:
        self.sentences, self.option, self.card = sentences, option, card


@dataclass(frozen=True)
class Prompt:
    icon: str  # who is asked, or what about
    caption: Message
    question: Sentence  # it may be said again and again, so it gives no order that could be carried out twice
    hint: Hint
    choices: Mapping[str, Choice] = field(default_factory=dict)  # by option
    lead: Sequence[Sentence] = ()  # before the question, and only when the screen opens
    how: Sequence[Sentence] = ()  # after it

    def line(self, selected: str | None) -> Message:
        """For the display."""
        choice = self.choices.get(selected or "")
        return choice.caption if choice and not choice.obvious else self.caption


CANCEL = Choice("cancel", Caption("Cancel"), Sentence("Go back."), obvious=True, unsaid=True)
ARROWS = Sentence("Choose with the arrows, then press the tick.")
PICK = Hint(ARROWS)
LEAVE = Hint(Sentence("To leave things as they are, press the back button."))
PICK_OR_LEAVE = Hint(ARROWS, *LEAVE.sentences)
THEN_THE_TICK = Sentence("When you are done, press the tick.")


def confirming(view: View, icon: str, keep: tuple[Caption, Sentence], confirm: tuple[Caption, Sentence]) -> Prompt:
    """What is shown and said on `cancel`, and on `confirm`. Neither is a question, or a child would say yes with OK."""
    caption, sentence = confirm if view.selected == "confirm" else keep
    answers = {"cancel": CANCEL, "confirm": Choice("confirm", *confirm, unsaid=True)}
    return Prompt(icon, caption, sentence, LEAVE, answers)


def choices(view: View, describe: Callable[[str], Choice]) -> dict[str, Choice]:
    return {option: CANCEL if option == "cancel" else describe(option) for option in view.options}
