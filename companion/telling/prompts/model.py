"""The classes that make up a prompt. An icon is the name of a picture that both the display and the pages have."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, field

from companion.dialogue.view import View
from companion.frozen import frozen
from companion.words.messages import Caption, Message, Sentence


@frozen
class Choice:
    """One option of a question, with its icon, caption and spoken sentence."""

    icon: str
    caption: Message
    sentence: Sentence  # said when the cursor comes to it
    obvious: bool = False  # its icon is enough, so the display keeps the prompt's caption
    current: bool = False  # it is the setting's present value
    suggested: bool = False  # a star marks it for the adult, and nothing is said of that
    unsaid: bool = False  # the question has said it, so it is not named when the screen opens on it


class Hint:
    """Advice for a player who hesitates, with the `option` or the dealt `card` to choose, if there is one."""

    def __init__(self, *sentences: Sentence, option: str | None = None, card: str | None = None) -> None:
        self.sentences, self.option, self.card = sentences, option, card


@frozen
class Prompt:
    """All that a screen shows and says: its icon, caption, question, hint and choices."""

    icon: str  # the player who is asked, or the subject
    caption: Message
    question: Sentence  # it may be said again and again, so it gives no instruction that could be obeyed twice
    hint: Hint
    choices: Mapping[str, Choice] = field(default_factory=dict)  # by option
    lead: Sequence[Sentence] = ()  # said before the question, and only when the screen opens
    how: Sequence[Sentence] = ()  # said after the question: how to answer it
    _: KW_ONLY
    accepted: Sequence[Sentence] = ()  # if given, it is all that is said when the screen accepts an input
    nudge: Sequence[Sentence] = ()  # added to the question when somebody hesitates
    brief: Sequence[Sentence] | None = None  # said instead of all these when it opens, if the donkey talks little

    def line(self, selected: str | None) -> Message:
        """Return the display's one line of text: the selected choice's caption, or else the prompt's own."""
        choice = self.choices.get(selected or "")
        return choice.caption if choice and not choice.obvious else self.caption


CANCEL = Choice("cancel", Caption("Cancel"), Sentence("Go back."), obvious=True, unsaid=True)
ARROWS = Sentence("Choose with the arrows, then press the green tick.")
PICK = Hint(ARROWS)
LEAVE = Hint(Sentence("To leave things as they are, press the red back button."))
PICK_OR_LEAVE = Hint(ARROWS, *LEAVE.sentences)
GOT_IT = Sentence("Got it!")
THEN_THE_TICK = Sentence("When you are done, press the green tick.")


def ask_to_confirm(view: View, icon: str, keep: tuple[Caption, Sentence], confirm: tuple[Caption, Sentence]) -> Prompt:
    """Return a prompt that asks to cancel or confirm, using the texts of `keep` or `confirm` as the cursor moves.

    Neither text may be a question, because a child would answer yes by pressing OK.
    """
    caption, sentence = confirm if view.selected == "confirm" else keep
    answers = {"cancel": CANCEL, "confirm": Choice("confirm", *confirm, unsaid=True)}
    return Prompt(icon, caption, sentence, LEAVE, answers)


def choices(view: View, describe: Callable[[str], Choice]) -> dict[str, Choice]:
    """Return a choice for each option of the view. `describe` makes all but the one for "cancel"."""
    return {option: CANCEL if option == "cancel" else describe(option) for option in view.options}
