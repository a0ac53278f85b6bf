"""Prompts for the children's names and own cards."""

from companion.dialogue.flows.children import (
    ADD,
    DONE,
    AskName,
    AskOwnCard,
    ChildItem,
    ChildList,
    ChildMenu,
    ChildrenScreen,
    RemoveChild,
    children_by_option,
)
from companion.dialogue.state import CardInput
from companion.dialogue.view import View
from companion.game import Fruit
from companion.words.messages import Caption, Message, Sentence
from companion.words.names import Name

from .model import LEAVE, PICK_OR_LEAVE, Choice, Hint, Prompt, ask_to_confirm, choices

CHILDREN = Choice("children", Caption("Names and own cards"), Sentence("The children's names."))
YOUR_FRUIT = {
    Fruit.APPLE: Sentence("You have the apples."),
    Fruit.PEAR: Sentence("You have the pears."),
    Fruit.ORANGE: Sentence("You have the oranges."),
    Fruit.PLUM: Sentence("You have the plums."),
}
ITEMS = {
    ChildItem.RENAME: Choice("rename", Caption("Change the name"), Sentence("Change the name.")),
    ChildItem.BY_SOUND: Choice("talk", Caption("Change how I say it"), Sentence("Change how I say the name.")),
    ChildItem.NEW_CARD: Choice("own-card", Caption("Give a new card"), Sentence("A new card.")),
    ChildItem.REMOVE: Choice("forget", Caption("Forget this child"), Sentence("Forget the name and the card.")),
}
NOT_LETTERS = {
    "hyphen": Choice("hyphen", Caption("Hyphen"), Sentence("Hyphen.")),
    "space": Choice("space", Caption("Space"), Sentence("Space.")),
    DONE: Choice("confirm", Caption("The name is finished"), Sentence("The name is finished.")),
}


def prompt(view: View, shown: ChildrenScreen) -> Prompt:
    """Return the prompt for a screen on which children are added, changed or removed."""
    match shown:
        case ChildList():
            return _list(view, shown)
        case ChildMenu(child):
            question, items = Sentence("What shall I change?"), choices(view, lambda item: ITEMS[ChildItem(item)])
            lead = [_say(child.name)]
            return Prompt("own-card", Caption("What shall I change?"), question, PICK_OR_LEAVE, items, lead)
        case AskName():
            return _spelling(view, shown)
        case AskOwnCard(child):
            question = Sentence("Show me a new sticker, and it becomes your own card.")
            return Prompt("own-card", Caption("Tap an unused sticker"), question, LEAVE, lead=[greeting(child.name)])
        case RemoveChild():
            keep = Caption("Keep the name"), Sentence("To forget this child, press the yellow right arrow.")
            forget = Caption("Forget it for good"), Sentence("To forget this child for good, press the green tick.")
            return ask_to_confirm(view, "forget", keep, forget)


def greeting(name: Name | None) -> Sentence:
    """Return the sentence that greets a child."""
    return Sentence("Hello, {name}!", name=name)


def _say(name: Name) -> Sentence:
    return Sentence("{name}.", name=name)


def _list(view: View, shown: ChildList) -> Prompt:
    children = children_by_option(view.memory.children)

    def describe(option: str) -> Choice:
        if option == ADD:
            return Choice("add-child", Caption("Add a child"), Sentence("Add a child."))
        name = children[option].name
        return Choice(name.written[0], Message(name.written), _say(name))

    question = Sentence("These are the children I know.") if children else Sentence("I do not know any names yet.")
    accepted = [greeting(shown.changed.name)] if shown.changed else []
    return Prompt("children", CHILDREN.caption, question, PICK_OR_LEAVE, choices(view, describe), accepted=accepted)


def _spelling(view: View, shown: AskName) -> Prompt:
    def describe(option: str) -> Choice:
        return NOT_LETTERS.get(option) or Choice(
            option, Message(""), Sentence("{letter}.", letter=option), obvious=True
        )

    caption, question = Caption("Spell the name"), Sentence("What is the child called?")
    if shown.by_sound:
        caption, question = Caption("Spell it as it sounds"), Sentence("Spell the name the way it sounds.")
    how = [
        Sentence("Choose each letter with the arrows and the green tick."),
        Sentence("The red back button rubs one out."),
    ]
    hint = Hint(Sentence("To finish, choose the tick to the left of the first letter."))
    if view.card_input is CardInput.CLICK:
        how, hint = [], Hint(Sentence("Type the name on the keyboard."))
    letters = choices(view, describe)
    last = {"-": "hyphen", " ": "space"}.get(shown.spelled[-1:], shown.spelled[-1:].upper())
    accepted = [letters[last].sentence if last in letters else question]
    return Prompt("rename", caption, question, hint, letters, how=how, accepted=accepted)
