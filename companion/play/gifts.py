"""The gifts that the donkey earns, one for each finished game."""

from enum import StrEnum


class Gift(StrEnum):
    """A gift in the donkey's album. They are earned in this order, so a new one goes at the end."""

    PARTY_HAT = "party-hat"
    DUCK = "duck"
    SUNGLASSES = "sunglasses"
    BELL = "bell"
    UNDERPANTS = "underpants"
    FROG = "frog"
    FLOWER = "flower"
    MOUSTACHE = "moustache"
    HELMET = "helmet"
    MOUSE = "mouse"
    ICE_CREAM = "ice-cream"
    BOW = "bow"
    POT = "pot"
    BUTTERFLY = "butterfly"
    UMBRELLA = "umbrella"
    SNAIL = "snail"
    TOP_HAT = "top-hat"
    CARROT = "carrot"
    CAT = "cat"
    CAKE = "cake"

    @property
    def icon(self) -> str:
        """The name of its picture, on the display and on the pages."""
        return f"gift-{self}"


GIFTS = tuple(Gift)
