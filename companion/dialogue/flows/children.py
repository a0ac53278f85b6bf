"""Adding, renaming and removing the children whom the donkey knows by name."""

from __future__ import annotations

from dataclasses import field, replace
from enum import StrEnum
from random import Random
from string import ascii_lowercase

from companion.dialogue.cues import Event, Reason
from companion.dialogue.screen import Confirmation, Screen
from companion.dialogue.state import State
from companion.dialogue.state.children import MOST_CHILDREN, Child, Children
from companion.frozen import frozen
from companion.words.names import CHARACTERS, LETTERS, LONGEST_NAME, Name, capitalised, tidied

ADD, DONE = "add", "done"
SIGNS = {"hyphen": "-", "space": " "}
ID_LETTERS = 16


def children_by_option(children: Children) -> dict[str, Child]:
    """Return each child by their option on the screen `children`."""
    return {f"child-{place}": child for place, child in enumerate(children.listed, 1)}


@frozen
class ChildList(Screen):
    """The screen that lists the children."""

    name = "children"
    changed: Child | None = None  # who has just been given a name or a card

    def options(self, state: State) -> tuple[str, ...]:
        listed = "cancel", *children_by_option(state.memory.children)
        return (*listed, ADD) if len(state.memory.children.by_id) < MOST_CHILDREN else listed

    def choose(self, state: State, option: str) -> State:
        if option == ADD:
            return state.open(AskName())
        return state.open(ChildMenu(children_by_option(state.memory.children)[option]))

    def tap_own_card(self, state: State, child: Child) -> State:
        return state.open(ChildMenu(child)).announce(Event.OPENED)


class ChildItem(StrEnum):
    """The things that can be done for one child."""

    RENAME = "rename"
    BY_SOUND = "by-sound"
    NEW_CARD = "new-card"
    REMOVE = "remove"


@frozen
class ChildMenu(Screen):
    """The screen that asks what to change for one child."""

    name = "child"
    child: Child

    def options(self, state: State) -> tuple[str, ...]:
        needs_no_card = state.fittings.deals_cards and self.child.card
        return "cancel", *(item for item in ChildItem if not (item is ChildItem.NEW_CARD and needs_no_card))

    def choose(self, state: State, option: str) -> State:
        match ChildItem(option):
            case ChildItem.RENAME:
                return state.open(AskName(self.child, self.child.name.written))
            case ChildItem.BY_SOUND:
                return state.open(AskName(self.child, self.child.name.spoken, by_sound=True))
            case ChildItem.NEW_CARD:
                return _ask_for_a_card(state, self.child)
            case ChildItem.REMOVE:
                return state.open(RemoveChild(self.child))

    def back(self, state: State) -> State:
        return state.open(ChildList())


@frozen
class AskName(Screen):
    """The screen on which a name is spelled, one letter at a time. BACK rubs the last letter out."""

    name = "name"
    child: Child | None = None  # None for a new one
    spelled: str = field(default="", repr=False)
    by_sound: bool = False  # this is the second spelling, for the voices

    def options(self, state: State) -> tuple[str, ...]:
        return *LETTERS, *SIGNS, DONE

    def choose(self, state: State, option: str) -> State:
        if option == DONE:
            return self.accept(state, self.spelled)
        if len(self.spelled) >= LONGEST_NAME:
            return state.notify(Reason.NAME_TOO_LONG)
        letter = capitalised(self.spelled + SIGNS.get(option, option.lower()))[-1]
        return self._spell(state, self.spelled + letter)

    def back(self, state: State) -> State:
        if self.spelled:
            return self._spell(state, self.spelled[:-1])
        return state.open(ChildMenu(self.child) if self.child else ChildList())

    def accept(self, state: State, text: str) -> State:
        """Store a text as the name, or say why it cannot be one."""
        text = tidied(text)
        if reason := self._refusal(state, text):
            return state.notify(reason)
        if unknown := [letter for letter in dict.fromkeys(text) if letter not in CHARACTERS]:
            return state.notify(Reason.UNKNOWN_LETTER, letters=" ".join(unknown))
        if not self.child:
            return _ask_for_a_card(state, Child(_new_id(state), Name(text)))
        name = self.child.name
        if self.by_sound:
            name = Name(name.written, None if text == name.written else text)
        elif text != name.written:
            name = Name(text)
        return _store(state, replace(self.child, name=name))

    def _spell(self, state: State, text: str) -> State:
        return replace(state, opened=replace(self, spelled=text)).announce(Event.ACCEPTED)

    def _refusal(self, state: State, text: str) -> Reason | None:
        if not text:
            return Reason.NAME_EMPTY
        if len(text) > LONGEST_NAME:
            return Reason.NAME_TOO_LONG
        others = [child.name.written.casefold() for child in state.memory.children.listed if child != self.child]
        return Reason.NAME_TAKEN if text.casefold() in others and not self.by_sound else None


@frozen
class AskOwnCard(Screen):
    """The screen that waits for the unknown sticker that becomes a child's own card."""

    name = "own-card"
    child: Child

    def press(self, state: State, button: str) -> State:
        return state

    def back(self, state: State) -> State:
        return state.open(ChildList())

    def tap(self, state: State, uid: str) -> State:
        if kind := state.kind_of(uid):
            return state.notify(Reason.CARD_IN_USE, kind)
        return _store(state, replace(self.child, card=uid, other_cards=()))

    def tap_own_card(self, state: State, child: Child) -> State:
        return _store(state, child) if child == self.child else state.notify(Reason.CARD_IN_USE, child=child.name)


@frozen
class RemoveChild(Confirmation):
    """The screen that asks before a child is removed."""

    name = "remove-child"
    child: Child

    def choose(self, state: State, option: str) -> State:
        children = state.memory.children.without(self.child)
        return state.remember(children=children).open(ChildList()).announce(Event.ACCEPTED)

    def back(self, state: State) -> State:
        return state.open(ChildMenu(self.child))


def _new_id(state: State) -> str:
    """Return an id that no other child has, here or on another device. The seed is random, and the count only grows."""
    dice = Random(f"{state.seed} {state.now} {len(state.memory.children.ids)}")
    return "".join(dice.choices(ascii_lowercase, k=ID_LETTERS))


def _ask_for_a_card(state: State, child: Child) -> State:
    if state.fittings.deals_cards:  # the virtual table has a card for everybody
        return _store(state, replace(child, card=child.id.encode().hex().upper()))
    return state.remember_child(child).open(AskOwnCard(child))


def _store(state: State, child: Child) -> State:
    return state.remember_child(child).open(ChildList(child)).announce(Event.ACCEPTED)


ChildrenScreen = ChildList | ChildMenu | AskName | AskOwnCard | RemoveChild
