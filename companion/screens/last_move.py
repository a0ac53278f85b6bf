"""What the last move asks of the real pieces, as a line of pictures."""

from companion.dialogue.view import View
from companion.game import (
    Bridge,
    FixBasket,
    FixTurn,
    Flipped,
    Fruit,
    Game,
    Holds,
    Laid,
    Load,
    Loaded,
    Minus,
    Swap,
    SwapHand,
    Unloaded,
)

from .canvas import Part
from .compose import mirrored, row
from .font import number
from .pieces import no, small_tile
from .sprites import Picture


def loaded(game: Game) -> list[Fruit]:
    return [effect.fruit for effect in game.effects if isinstance(effect, Loaded)]


def unloaded(game: Game) -> list[Fruit]:
    return [effect.fruit for effect in game.effects if isinstance(effect, Unloaded)]


def into_basket(*fruits: Fruit) -> Picture:
    return row(row(*fruits, gap=1), "arrow", "basket")


def out_of_basket(*fruits: Fruit) -> Picture:
    return row("minus", row(*fruits, gap=1), mirrored("arrow"), "basket")


def last_move(view: View, game: Game) -> Picture:
    """If fruit moves, the basket comes last."""
    match game.last_move:
        case None:
            return row("turn", "buttons") if "reader" in view.faults else row("card-back", "arrow", "reader")
        case Swap(player):
            return row(player, row("card-back", "swap", "card-back", gap=2), gap=8)
        case SwapHand(player):
            return row(player, row("hand", "swap", "hand", gap=2), gap=8)
        case Holds(player, count):
            return row(player, "hand", number(count))
        case FixBasket(player, count):
            return row("fix", "basket", player, number("?" if view.settings.surprise else count))
        case FixTurn(player):
            return row("fix", "turn", player)
        case Load() | Bridge() | Minus():
            return row(*_building(game), *_fruit(game), gap=7)


def last_loads(game: Game) -> list[Picture]:
    """The same in small, for screens with one line to spare."""
    fruits = [f"mini-{fruit}" for fruit in loaded(game)]
    return [row(*fruits, "mini-arrow", "mini-basket", gap=2)] if fruits else []


def _building(game: Game) -> list[Part]:
    parts: list[Part] = []
    for effect in game.effects:
        if isinstance(effect, Flipped):
            parts.append("flip")
        elif isinstance(effect, Laid):
            parts.append(small_tile(effect.tile) if effect.tile.fruit else "broken")
    return parts or ([] if loaded(game) or unloaded(game) else ["finish"])


def _fruit(game: Game) -> list[Part]:
    if fruits := loaded(game):
        return [into_basket(*fruits)]
    if any(isinstance(effect, Laid) and effect.tile.fruit for effect in game.effects):
        return [no("basket")]
    return [out_of_basket(fruit) for fruit in unloaded(game)]
