"""Children with a name and a card of their own, and the scenes in which they appear."""

from typing import Any

from companion.dialogue.beats import Act
from companion.dialogue.flows.children import SIGNS
from companion.dialogue.inputs import Typed
from companion.dialogue.state.children import Child, Children
from companion.dialogue.state.results import Facts, Result
from companion.dialogue.view import View
from companion.game import Fruit
from companion.words.names import Name

from .beat_scenes import showing
from .family import Family

FREJA = Child("a" * 16, Name("Freja"), "04C41D00000001", Fruit.PLUM)
SOREN = Child("b" * 16, Name("Søren", by_sound="Sern"), "04C41D00000002", Fruit.APPLE)
ANNE_SOPHIE = Child("c" * 16, Name("Anne-Sophie"), "04C41D00000003")
KNOWN = Children({child.id: child for child in (FREJA, SOREN, ANNE_SOPHIE)})


def spelling(name: str) -> str:
    """Return the options that spell a name, as words for `Family.does`."""
    options = {sign: option for option, sign in SIGNS.items()}
    return " ".join(options.get(character, character) for character in name.upper())


def seat(family: Family, *children: Child) -> Family:
    """Tap the own card of each of these children, and return the family."""
    for child in children:
        family.taps(str(child.card))
    return family


def _family(words: str = "", **remembered: Any) -> Family:
    return Family(children=KNOWN, **remembered).does(words)


def _typed(text: str) -> View:
    family = _family("menu children add")
    family.step(Typed(text, family.now))
    return family.view


def _recalled(games: int, **more: Any) -> View:
    """Return the view in which the donkey remembers Freja, who has mended the bridge in each of so many games."""
    result = Result(
        {Fruit.PLUM: None}, (), children={Fruit.PLUM: FREJA.id}, facts={Fruit.PLUM: Facts(repairs=1)}, **more
    )
    return showing(seat(_family(results=(result,) * games), FREJA).view, Act.RECALLING)


NAME_SCENES = {
    "children-none": Family().does("menu children").points_at("add").view,
    "children": _family("menu children").points_at("child-2").view,
    "name": _family(f"menu children add {spelling('Zoë')}").view,
    "name-long": _family("menu children child-1 rename").points_at("done").view,
    "name-by-sound": _family("menu children child-3 by-sound").view,
    "own-card": _family(f"menu children add {spelling('Bo')} done").view,
    "child": _family("menu children child-1").points_at("by-sound").view,
    "remove-child": _family("menu children child-2 remove").points_at("confirm").view,
    "setup-names": seat(_family(), FREJA, SOREN, ANNE_SOPHIE).view,
    "recalled-repair": _recalled(1),
    "recalled-gift": _recalled(2),
    "recalled-customer": _recalled(3, journey_won=True, market=4),
    "recalled-again": showing(
        seat(_family(), FREJA).does("pear start" + " +bridge plum" * 9 + " !ok again").view, Act.RECALLING
    ),
    "turn-first": showing(seat(_family(), FREJA, SOREN).does("start").view, Act.CARDS),
    "winner-by-name": seat(_family(), FREJA, ANNE_SOPHIE).does("orange start" + " +bridge plum" * 9).view,
}
NAME_NOTICES = {
    "notice-greeting": seat(_family("apple pear start"), FREJA).view,
    "notice-no-free-seat": seat(_family("apple pear orange plum"), FREJA).view,
    "notice-card-in-use": _family("menu children child-2 new-card +joker").view,
    "notice-card-of-another-child": seat(_family("menu children child-2 new-card"), ANNE_SOPHIE).view,
    "notice-name-empty": _typed(" "),
    "notice-name-too-long": _typed("Anne-Christine"),
    "notice-name-taken": _typed("freja"),
    "notice-unknown-letter": _typed("Nguyễn"),
}
