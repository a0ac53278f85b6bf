"""Draws the stage of a turn at rest, and chooses what stands beside the donkey."""

from companion.dialogue.instructions import Action
from companion.dialogue.state import CardInput
from companion.dialogue.view import Event, View
from companion.game import Card, Fruit
from companion.game.pieces import BRIDGE_LENGTH

from .bridge import DECK_Y, draw_bridge, scenery
from .canvas import PLAY_STAGE, Canvas
from .compose import row
from .pieces import card, on_a_tray
from .signs import play_a_card
from .sprites import Picture, sprite

ABOVE_THE_BRIDGE = PLAY_STAGE._replace(width=PLAY_STAGE.width - 15, height=DECK_Y - 2)
CARDS_IN_A_HINT = 3
FRUIT_PITCH = 11  # two pieces overlap, or they would not fit beside the donkey in the middle of the bridge


def draw_rest(canvas: Canvas, view: View, frame: int | None) -> None:
    """Draw the bridge with the donkey. A hint shows cards that can be played in the donkey's place."""
    if view.nudge and view.cue and view.cue.event is Event.HINT:
        canvas.put(scenery(view.running_match.game.tiles), 0, 0)
        cards = row(*map(card, view.suggested_cards[:CARDS_IN_A_HINT]), gap=2)
        canvas.centre(play_a_card(view, cards), ABOVE_THE_BRIDGE)
    else:
        draw_bridge(canvas, view, frame, _last_fruit(view) or _awaited(view))


def _last_fruit(view: View) -> Picture | None:
    """Return the last instruction for fruit in a small picture, for whoever looks up late."""
    pieces = [
        (each.action, each.fruit)
        for each in view.instructions
        if each.action in (Action.LOAD, Action.UNLOAD, Action.ADD_TO_TRAY) and each.fruit
        for _ in range(each.count)
    ]
    if not pieces or not view.is_fresh or view.correction:
        return None
    action = pieces[-1][0]
    fruit = _overlapping([fruit for way, fruit in pieces[-2:] if way is action])
    if action is Action.LOAD:
        return row(fruit, "arrow", "small-basket", gap=2)
    return row("small-basket" if action is Action.UNLOAD else "small-box", "arrow", on_a_tray(fruit), gap=2)


def _overlapping(fruits: list[Fruit]) -> Picture:
    canvas = Canvas(FRUIT_PITCH * (len(fruits) - 1) + sprite(fruits[-1]).width, sprite(fruits[-1]).height)
    for place, fruit in enumerate(fruits):
        canvas.over(fruit, FRUIT_PITCH * place, 0)
    return canvas.image


def _awaited(view: View) -> Picture | None:
    """Return the robot or the card that the donkey waits for, how to play a card, or who takes a break."""
    match = view.running_match
    game = match.game
    if game.arrived or game.is_over:
        return None
    if match.robot_to_move:
        return row("robot", "hourglass")
    if game.stuck or (len(game.tiles) == BRIDGE_LENGTH and not match.journey):
        return play_a_card(view, card(Card.BRIDGE))
    if match.journey and match.journey.crow:
        return play_a_card(view, card(Card.MINUS))
    may_not_know = view.nudge or not match.moves or view.card_input is CardInput.BUTTONS
    if may_not_know:
        return play_a_card(view, "one-card")
    return row(min(game.away), "big-snore", gap=2) if game.away else None
