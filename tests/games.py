"""Games for tests of every layer."""

from collections import Counter

from companion.game import Game, HouseRules, read_record
from companion.game.pieces import HOUSE_RULES, Fruit

EIGHT_TILES = "; ".join(["apple play bridge plum; pear play bridge orange"] * 4)
TIED = f"{EIGHT_TILES}; apple play bridge plum"
APPLE_WINS = f"{EIGHT_TILES}; apple play bridge apple"


def game_of(moves="", players="apple pear"):
    return read_record("\n".join([f"players {players}", *moves.split(";")]))


def random_game(random):
    """Played to the end under any house rules."""
    rules = HouseRules(*(random.choice(values) for values in HOUSE_RULES.values()))
    game = Game.start(random.sample(list(Fruit), random.randint(2, 4)), rules)
    while game.turn:
        game = game.play(random.choice(game.legal_moves()))
    return game


def wins(memory):
    """How often each fruit has won since these players sat down."""
    return Counter(winner for result in memory.in_a_row for winner in result.winners)
