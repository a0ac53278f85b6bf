"""What the pages show of a moment of the story, and of the donkey's gifts."""

from __future__ import annotations

from companion.dialogue.beats import Act, Moment, Secret
from companion.dialogue.flows.album import Album, gift_of
from companion.dialogue.flows.turns import GameOver
from companion.dialogue.view import View
from companion.story.gifts import GIFTS
from companion.telling.prompts.pieces import icon_of

from .pictures import Row
from .wording import Json, words


def moment(view: View, *acts: Act) -> Moment | None:
    """Return the moment that is on, if it is one of these acts."""
    return view.picture if isinstance(view.picture, Moment) and view.picture.act in acts else None


def beat_text(view: View) -> str:
    """Return the words of the beat that is on."""
    return words(view, view.beat.sentence) if view.beat and view.beat.sentence else ""


def antic(view: View) -> Json | None:
    """Return the antic's picture in antics.svg with its words, while one is on."""
    shown = moment(view, Act.ANTIC)
    return {"picture": shown.name, "text": beat_text(view)} if shown else None


def rows_for_the_end(view: View, shown: Moment) -> list[Row]:
    """Return the rows of pictures for a moment of a game's end."""
    gift, market = view.memory.new_gift, view.running_match.market
    customer = market.icon if market else "market"
    tipping_out = [["full-basket", "arrow", *[view.running_match.game.players[0]] * 3]]
    rows = {
        Act.ARRIVAL: [["guide-donkey", customer]],
        Act.TIPPING_OUT: tipping_out,
        Act.COUNTING: [[str(shown.count)]],
        Act.HELD: [[icon_of(str(shown.player)), str(shown.count)]],
        Act.VERDICT: [["crown", *view.running_match.game.winners]],
        Act.PRAISE: [[str(shown.player), "heart"]],
        Act.THANKS: [[customer, "heart"]],
        Act.PARTY: [[customer, "heart"]],
        Act.SUNSET: [["sunset"]],
        Act.CAMP: [["hedgehog", "parcel"]],
        Act.PARCEL: [["parcel"]],
        Act.GIFT: [["parcel", "arrow", gift.icon], ["donkey-face"]] if gift else [],
    }
    return [*rows.get(shown.act, [])]


def gift_on_the_face(view: View) -> str | None:
    """Return the name of the gift that the donkey wears. It tries on the album's selected gift, and a new one."""
    tried_on = gift_of(view.selected) if isinstance(view.shown, Album) else None
    is_unwrapped = isinstance(view.shown, GameOver) and Secret.GIFT not in view.secrets
    gift = tried_on or (view.memory.new_gift if is_unwrapped else None) or view.memory.worn_gift
    return gift.name if gift else None


def album_poster(view: View) -> Json:
    """Return the album's large pictures: the donkey, the selected gift, and a dot for each gift."""
    gift = gift_of(view.selected)
    progress = {"step": len(view.memory.gifts), "steps": len(GIFTS)}
    return {"pictures": [["donkey-face"], [gift.icon if gift else "parcel"]], "progress": progress}
