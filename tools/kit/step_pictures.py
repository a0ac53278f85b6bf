"""The actions of a printed step, drawn in a row."""

from . import art, signs
from .button_steps import FORGOTTEN_CARD, HOLD_ARROWS, PLAYED_CARD, ButtonStep
from .drawing import INK, at, dots


def draw_actions(step: ButtonStep, size: float) -> str:
    """Draw a step's actions from left to right, centred on the origin. `size` is the diameter of a button."""
    pitch = 1.45 * size
    middles = [(index - (len(step.actions) - 1) / 2) * pitch for index in range(len(step.actions))]
    actions = (at(x, 0, _action(action, size)) for x, action in zip(middles, step.actions, strict=True))
    # Dots join the actions, since a child would take an arrow for one more button.
    between = [(x + pitch / 2 + offset * size, 0.0) for x in middles[:-1] for offset in (-0.1, 0, 0.1)]
    return "".join(actions) + dots(between, size / 20, INK)


def _action(action: str, size: float) -> str:
    if action == PLAYED_CARD:
        return signs.held_card("apple", 1.1 * size)
    if action == FORGOTTEN_CARD:
        return signs.held_card("bridge", 1.1 * size) + art.centred("question", 0.4 * size, -0.4 * size, 0.4 * size)
    if action == HOLD_ARROWS:
        return at(-0.55 * size, 0, signs.button("left", size)) + at(0.55 * size, 0, signs.button("right", size))
    return signs.button(action, size)
