"""What the pages show of the donkey's gifts."""

from __future__ import annotations

from companion.dialogue.flows.album import Album, gift_of
from companion.dialogue.flows.turns import GameOver
from companion.dialogue.state.album import new_gift, unwrapped_gifts, worn_gift
from companion.dialogue.view import View
from companion.play.gifts import GIFTS, Gift
from companion.speech.gifts import gift_sentences

from .wording import Json, words


def gift_on_the_face(view: View) -> Gift | None:
    """Return the gift that the donkey wears on the page. It tries on the album's selected gift, and a new one."""
    tried_on = gift_of(view.selected) if isinstance(view.shown, Album) else None
    return tried_on or (new_gift(view.memory) if isinstance(view.shown, GameOver) else None) or worn_gift(view.memory)


def new_gift_panel(view: View) -> Json | None:
    """Return the pictures and the text of the gift that this game has earned, in the form of a scene's `orders`."""
    gift = new_gift(view.memory)
    if not gift:
        return None
    return {"pictures": [["parcel", "arrow", gift.icon], ["donkey-face"]], "text": words(view, *gift_sentences(view))}


def album_poster(view: View) -> Json:
    """Return the album's large pictures: the donkey, the selected gift, and a dot for each gift."""
    gift = gift_of(view.selected)
    progress = {"step": len(unwrapped_gifts(view.memory)), "steps": len(GIFTS)}
    return {"pictures": [["donkey-face"], [gift.icon if gift else "parcel"]], "progress": progress}


def before_the_gift(view: View) -> Json | None:
    """Return the parts of the winner's scene that are drawn differently until the gift has been unwrapped."""
    if not new_gift(view.memory):
        return None
    return {"wears": worn_gift(view.memory), "orders": {"pictures": [["parcel"]], "text": ""}}
