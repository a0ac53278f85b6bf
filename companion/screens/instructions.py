"""The large picture of each instruction. It reads from left to right: thing, arrow, place."""

from companion.dialogue.instructions import Action, Instruction
from companion.game import Fruit, Tile
from companion.game.pieces import FRUIT_ON_A_TRAY

from .canvas import PLAY_STAGE, Box, Canvas, Part
from .compose import bottom_row, column, doubled, row
from .font import large_number
from .pieces import large_player, on_a_tray, pair_of_cards
from .sprites import Picture, sprite

TRAY_MARGIN = 7


def instruction_symbols(instruction: Instruction, is_correction: bool) -> list[Part]:
    """Return the symbols of an instruction. Those of a correction begin with the sign for rewinding."""
    fruit, count = f"big-{instruction.fruit}", instruction.count
    mark = ["big-rewind"] if is_correction else []
    match instruction.action:
        case Action.FLIP:
            return ["big-broken", "turn-over", "big-whole"]
        case Action.LAY:
            return _laying(instruction)
        case Action.TO_MARKET | Action.CHECK_BRIDGE:  # until the donkey has arrived, the bridge itself is shown
            return [doubled("donkey"), "big-arrow", "big-market"]
        case Action.LOAD | Action.HEAD_START:
            return [_so_many(fruit, count), "big-arrow", "big-basket"]
        case Action.UNLOAD:
            return ["big-basket", "big-arrow", on_a_tray(_so_many(fruit, count), TRAY_MARGIN if count == 1 else 3)]
        case Action.ADD_TO_TRAY:
            return ["box", "big-arrow", on_a_tray(fruit, TRAY_MARGIN)]
        case Action.DISCARD:
            return [_whose(instruction.fruit), "big-hand" if count > 1 else "big-card", "big-arrow", "big-discards"]
        case Action.DRAW:
            return [large_number(count), "draw-pile", "big-arrow", _whose(instruction.fruit)]
        case Action.CHECK_BASKET:
            return [*mark, column(fruit, "big-open-basket", gap=0), "big-equals", large_number(count)]
        case Action.CHECK_TRAY:
            return [*mark, on_a_tray(fruit, TRAY_MARGIN), "big-equals", large_number(count)]
        case Action.CHECK_HAND:
            return [_whose(instruction.fruit), "big-hand", "big-equals", large_number(count)]
        case Action.TAKE_BACK:
            return [*mark, "big-discards", "big-arrow", _whose(instruction.fruit)]
        case Action.FILL_TRAYS:
            return [large_number(FRUIT_ON_A_TRAY), "big-arrow", on_a_tray(row(*Fruit, gap=1))]
        case Action.STACK_TILES:
            return ["big-mix", "big-arrow", "big-stack"]
        case Action.PLACE_DONKEY:
            return [bottom_row(doubled("donkey"), "big-bridge", gap=3)]
        case Action.DEAL:
            return ["draw-pile", "big-arrow", "big-hand", large_number(count)]


def held_cards(player: Fruit | None, count: int) -> list[Part]:
    """Return the symbols that say how many cards of their own fruit a tied leader holds."""
    return [_whose(player), pair_of_cards(str(player)), "big-equals", large_number(count)]


def _laying(instruction: Instruction) -> list[Part]:
    """Return the new tile, and its empty place, onto which the donkey then steps from the tile before or the bank."""
    whole = sprite("big-whole")
    place = Canvas(2 * whole.width + 2, PLAY_STAGE.height)
    deck_y = PLAY_STAGE.height - whole.height
    place.put(whole if instruction.count > 1 else doubled("bank"), 0, deck_y)
    place.frame(Box(whole.width + 2, deck_y, *whole.size))
    place.put(row("donkey", "arrow", gap=1), 6, 0)
    return ["big-broken" if instruction.tile is Tile.BROKEN else whole, "big-arrow", place.image]


def _so_many(name: str, count: int) -> Picture:
    """Return a thing once or twice, or else with its number."""
    return row(*[name] * count, gap=1) if count <= 2 else row(large_number(count), name, gap=3)


def _whose(fruit: Fruit | None) -> Picture:
    assert fruit
    return large_player(fruit)
