"""Draws the stage (the display's top band) for the menu and for the screens that it opens."""

from companion.dialogue.flows.album import Album
from companion.dialogue.flows.corrections import AskBasket, AskFix, AskTurn
from companion.dialogue.flows.leaving import AskAway, Bedtime
from companion.dialogue.flows.menu import AskSetting, EndGame, Menu, SettingsMenu
from companion.dialogue.flows.power_off import PowerOff
from companion.dialogue.flows.teaching import Cards, KnownSticker
from companion.dialogue.lock import Permission
from companion.dialogue.screen import Plain
from companion.dialogue.settings import MENU_SETTINGS, MenuSetting, Value
from companion.dialogue.view import View
from companion.game import Fruit
from companion.play.stickers import count_of_kind
from companion.telling.prompts import Prompt
from companion.words.messages import Caption

from .canvas import STAGE, Part
from .compose import column, doubled, enlarged, mirrored, row
from .faces import face
from .font import caption, number
from .gifts import album_stage
from .options import icon
from .pieces import game_on_the_bridge, piece, player, small_card, small_tile, with_cross
from .shelf import score_tag
from .signs import onto_the_reader, press
from .sprites import Picture

FixQuestion = AskFix | AskBasket | AskTurn
MenuStageScreen = (
    Menu
    | Album
    | EndGame
    | AskAway
    | Bedtime
    | PowerOff
    | FixQuestion
    | Cards
    | KnownSticker
    | SettingsMenu
    | AskSetting
    | Plain
)


def stage(view: View, shown: MenuStageScreen, asked: Prompt) -> Picture:
    """Return the picture for the top band of a menu screen, which illustrates the selected option."""
    option = view.selected or "cancel"
    match shown:
        case Menu() if option in ("again", "new-game") and (view.just_resumed or view.running_match.game.is_over):
            return row(_menu(view, option, asked), press("ok"), gap=12)
        case Menu():
            return _menu(view, option, asked)
        case Album():
            return album_stage(view)
        case EndGame():
            journey = game_on_the_bridge()
            if not view.allows(Permission.END_WITHOUT_TILE):
                return row(with_cross(journey), icon(asked.icon), onto_the_reader("a-tile"), gap=6)
            if option == "cancel":
                return row(journey, with_cross(icon(asked.icon)), gap=14)
            return row(with_cross(journey), "arrow", doubled(asked.icon), press("ok"), gap=5)
        case AskAway() if option == "cancel":
            return row(number("?"), doubled("away"), gap=12)
        case AskAway():
            arrow = mirrored("arrow") if option in view.running_match.game.away else "arrow"
            return row(player(Fruit(option)), arrow, doubled("away"), gap=8)
        case Bedtime() if option == "cancel":
            return row(face(view), with_cross("bedtime"), press("right"), gap=14)
        case Bedtime():
            return row(face(view, "face-asleep"), doubled("bedtime"), press("ok"), gap=10)
        case PowerOff() if option == "cancel":
            return row(face(view), with_cross("power-off"), gap=14)
        case PowerOff():
            return row(face(view, "face-asleep"), doubled("power-off"), press("ok"), gap=10)
        case AskFix() | AskBasket() | AskTurn():
            return row("fix", *_fix_parts(view, shown, option), gap=6)
        case Cards():
            return row(piece(option), "arrow", "reader", number(count_of_kind(view.memory.stickers, option)), gap=6)
        case KnownSticker():
            return row("sticker", piece(shown.kind), *_relabelled(option))
        case SettingsMenu() if option == "cancel":
            return doubled("settings")
        case SettingsMenu():
            return _setting(view, MENU_SETTINGS[option], view.settings.current(MENU_SETTINGS[option]))
        case AskSetting(setting):
            return _setting(
                view, setting, view.settings.current(setting) if option == "cancel" else setting.values[option]
            )
        case Plain():
            chosen = [] if option == "cancel" else [asked.choices[option].icon]
            icons = [name for name in dict.fromkeys([asked.icon, *chosen]) if name != "face"]
            return row(face(view), *map(_large, icons), gap=10)


def _large(name: str) -> Picture:
    """Return an icon, at twice its size if the stage has room for that."""
    picture = icon(name)
    return enlarged(picture) if 2 * picture.height <= STAGE.height else picture


def _menu(view: View, option: str, asked: Prompt) -> Picture:
    if option == "swap-hand":
        return row("big-hand", "swap", "big-hand")
    name = {"again": "face-happy", "new-game": "face-happy", "power-off": "face-asleep"}.get(option, "face")
    return row(face(view, name), _large(asked.icon if option == "cancel" else asked.choices[option].icon), gap=12)


def _fix_parts(view: View, shown: FixQuestion, option: str) -> list[Part]:
    match shown:
        case AskBasket(fruit):
            return ["basket", f"big-{fruit}", number("?" if option == "cancel" else option)]
        case AskTurn():
            return ["turn", number("?") if option == "cancel" else score_tag(Fruit(option), "?", has_turn=True)]
        case AskFix() if option == "cancel":
            return [number("?")]
        case AskFix() if option == "turn":
            return ["turn", number("?")]
        case AskFix():
            count = "?" if view.counts_hidden else view.running_match.game.basket[Fruit(option)]
            return ["basket", f"big-{option}", number(count)]


def _relabelled(option: str) -> list[Part]:
    if option == "cancel":
        return []
    return ["arrow", doubled("forget") if option == "forget" else piece(option)]


def _setting(view: View, setting: MenuSetting, value: Value) -> Picture:
    if setting.is_house_rule:
        return column(_house_rule(value), caption(view, Caption("From the next game")), gap=3)
    if setting.name == "language":
        return row("big-language", f"big-{value.icon}", gap=10)
    if setting.name == "surprise":
        return row(doubled(value.icon), score_tag(Fruit.APPLE, "?" if value.meaning else 3), gap=10)
    return _large(value.icon)


def _house_rule(value: Value) -> Picture:
    """Return a picture of what a house rule does, or the rule's icon if it has no picture here."""
    repair = row("flip", "plus", small_tile("pear"), gap=2)
    pictures: dict[str, list[Part]] = {
        "last-tile": [number(9), small_tile("pear"), "arrow", "finish"],
        "extra-card": [number(9), small_tile("pear"), "plus", small_card("bridge"), "arrow", "finish"],
        "fruit": [repair, "arrow", "pear", "basket"],
        "no-fruit": [repair, "arrow", with_cross("pear")],
        "full": ["joker", "equals", repair, "load"],
        "flip-only": ["joker", "equals", "flip"],
    }
    return row(*pictures.get(value.name, [icon(value.icon)]), gap=3)
