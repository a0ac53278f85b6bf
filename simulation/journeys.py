"""A family that goes on journeys."""

from typing import Any, Self

from companion.game import Card

from .family import Family


class Travellers(Family):
    """A family with verbs for a journey. It has every card that it wants."""

    def sets_out(self, *players: str) -> Self:
        """Begin the next journey, with these players or else with the last ones, and go through its `market`."""
        self.does(f"{' '.join(players)} journey" if players else "!ok again")
        while self.sees("market"):
            self.presses("ok")
        return self

    def plays_card(self, card: str, tile: str = "plum") -> Self:
        """Tap a card, and take the first answer to a joker and this tile for a bridge."""
        self.shows(card)
        if self.sees("joker"):
            self.presses("ok")
        if self.sees("tile"):
            self.chooses(tile)
        return self

    def wins(self) -> Self:
        """Play the most helpful card until the journey is over."""
        while not self.game.is_over:
            missing = [fruit for fruit, count in self.game.trays.items() if count]
            self.plays_card(self.view.suggested_cards[0], tile=missing[0] if missing else "plum")
        return self

    def loses(self) -> Self:
        """Play nothing but -1 until the journey is over."""
        while not self.game.is_over:
            self.plays_card(Card.MINUS)
        return self


def travellers(**remembered: Any) -> Travellers:
    """Return two children on their first journey, before its first move."""
    return Travellers(**remembered).sets_out("apple", "pear")
