"""How often teams of simulated children win a journey, and how many games they need to reach the party."""

from itertools import product
from random import Random
from statistics import median

from simulation.teams import Team, any_card, helpful_card, mostly_helpful, talking_it_over

FAMILIES = 300
CLOSE = 3  # a win with this much daylight left, or less
OTHER_CARDS = {"apple": 9, "pear": 9, "orange": 9, "plum": 9, "bridge": 11, "minus": 6, "joker": 2}
THREE_BROKEN = {"tile-apple": 2, "tile-pear": 2, "tile-orange": 1, "tile-plum": 1, "tile-broken": 3}
TEAMS = {
    "two who talk it over": Team(talking_it_over),
    "two who always pick a card that helps": Team(helpful_card),
    "two who do so three times in four": Team(mostly_helpful),
    "four such": Team(mostly_helpful, size=4),
    "one such, alone": Team(mostly_helpful, size=1),
    "two such, with 11 bridge cards and 2 jokers": Team(mostly_helpful, cards=OTHER_CARDS),
    "two such, with 3 broken tiles": Team(mostly_helpful, tiles=THREE_BROKEN),
    "two who play any card": Team(any_card),
}


def main() -> None:
    """Print a line for each team in each of the first two rounds."""
    print(f"{'team':46}round   first game   won   close wins   games to the party")
    for (name, team), round in product(TEAMS.items(), (1, 2)):
        families = [team.travel_to_the_party(Random(seed), round) for seed in range(FAMILIES)]
        journeys = [journey for family in families for journey in family]
        wins = [journey for journey in journeys if journey.arrived]
        first = sum(family[0].arrived for family in families) / FAMILIES
        close = sum(journey.daylight <= CLOSE for journey in wins) / len(wins)
        games = median(map(len, families))
        print(f"{name:46}{round:5}{first:13.0%}{len(wins) / len(journeys):6.0%}{close:13.0%}{games:21g}", flush=True)
