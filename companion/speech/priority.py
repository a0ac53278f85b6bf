"""How long a sentence stays worth saying."""

from enum import IntEnum, auto


class Priority(IntEnum):
    """How much it takes to cut a sentence off. `script.py` has the rule."""

    REMARK = auto()  # a question, a joke or a call; any new event cuts it off
    SCREEN = auto()  # an order of the open screen, such as a step of the guide; it ends with that screen
    GAME = auto()  # the reminder before a game, or the finale; it ends with the next move
    MOVE = auto()  # an order of a move; it is finished even after the next move
    SECRET = auto()  # an order for fruit while the counts are hidden; no count could make up for it
