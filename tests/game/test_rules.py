import pytest

from companion.game import Card, FixBasket, Fruit, Game, HouseRules, IllegalMove, Outcome, Refusal, Termination
from companion.game.record import read_move
from tests.game.test_journey import REFUSED_ON_A_JOURNEY
from tests.games import APPLE_WINS, EIGHT_TILES, TIED, game_of

FLIP, MARKET = "flip the broken tile", "the donkey reaches the market"
APPLE_IN, PEAR_IN = "one apple into the basket", "one pear into the basket"
BREAK, BREAK_NINTH = "apple play bridge broken", f"{EIGHT_TILES}; apple play bridge broken"
STUCK = "the donkey is stuck on the broken tile"


def onto(tile):
    return f"the donkey steps onto the {tile} tile"


@pytest.mark.parametrize(
    ("before", "move", "effects", "basket"),
    [
        ("", "apple play apple", [APPLE_IN], (1, 0)),
        ("", "apple play joker apple", [APPLE_IN], (1, 0)),
        ("", "apple swap pear", [], (0, 0)),
        ("", "apple swap-hand", [], (0, 0)),
        ("fix basket apple 9", "apple swap apple", [], (9, 0)),
        ("apple play apple", "pear play minus apple", ["one apple back to its tray"], (0, 0)),
        ("", "apple play bridge pear", [onto("pear"), PEAR_IN], (0, 1)),
        ("", "apple play bridge plum", [onto("plum")], (0, 0)),
        ("fix basket pear 9", "apple play bridge pear", [onto("pear")], (0, 9)),
        ("", BREAK, [STUCK], (0, 0)),
        (BREAK, "pear play pear", [PEAR_IN], (0, 1)),
        (BREAK, "pear play bridge apple", [FLIP, onto("apple"), PEAR_IN, APPLE_IN], (1, 1)),
        (BREAK, "pear play joker bridge broken", [FLIP, STUCK, PEAR_IN], (0, 1)),
        (f"fix basket pear 8; {BREAK}", "pear play bridge pear", [FLIP, onto("pear"), PEAR_IN], (0, 9)),
        (f"rules repair-tile=no-fruit; {BREAK}", "pear play bridge apple", [FLIP, onto("apple"), PEAR_IN], (0, 1)),
        ("rules repair-tile=no-fruit", "apple play bridge pear", [onto("pear"), PEAR_IN], (0, 1)),
        (f"rules joker-repair=flip-only; {BREAK}", "pear play joker bridge", [FLIP], (0, 0)),
        (f"rules joker-repair=flip-only; {BREAK}", "pear play bridge plum", [FLIP, onto("plum"), PEAR_IN], (0, 1)),
        (EIGHT_TILES, "apple play bridge pear", [onto("pear"), PEAR_IN, MARKET], (0, 1)),
        (EIGHT_TILES, BREAK, [STUCK], (0, 0)),
        (BREAK_NINTH, "pear play bridge", [FLIP, PEAR_IN, MARKET], (0, 1)),
        (f"rules finish=extra-card; {EIGHT_TILES}", "apple play bridge pear", [onto("pear"), PEAR_IN], (0, 1)),
        (f"rules finish=extra-card; {TIED}", "pear play joker bridge", [MARKET], (0, 0)),
        (f"rules finish=extra-card; {BREAK_NINTH}", "pear play bridge", [FLIP, PEAR_IN, MARKET], (0, 1)),
        (f"rules joker-repair=flip-only; {BREAK_NINTH}", "pear play joker bridge", [FLIP, MARKET], (0, 0)),
        (f"rules joker-repair=flip-only finish=extra-card; {BREAK_NINTH}", "pear play joker bridge", [FLIP], (0, 0)),
    ],
)
def test_what_a_move_does(before, move, effects, basket):
    game = game_of(before).play(read_move(move))
    assert list(map(str, game.effects)) == effects
    assert tuple(game.basket.values()) == basket
    assert game.arrived == (MARKET in effects)


REFUSED = [
    ("", "plum play plum", Refusal.NOT_SEATED),
    ("", "apple play minus plum", Refusal.NOT_SEATED),
    ("", "fix turn plum", Refusal.NOT_SEATED),
    ("", "pear play pear", Refusal.OUT_OF_TURN),
    (TIED, "pear holds 1", Refusal.OUT_OF_TURN),
    (APPLE_WINS, "pear play pear", Refusal.GAME_OVER),
    (TIED, "apple play apple", Refusal.ARRIVED),
    (TIED, "fix turn pear", Refusal.ARRIVED),
    ("", "apple holds 1", Refusal.NO_TIEBREAK),
    ("", "apple play pear", Refusal.NOT_YOUR_FRUIT),
    ("fix basket apple 9", "apple play joker apple", Refusal.TRAY_EMPTY),
    ("fix basket apple 1", "apple play minus apple", Refusal.MINUS_ON_SELF),
    ("", "apple play minus pear", Refusal.NOTHING_TO_TAKE),
    ("", "apple play bridge", Refusal.TILE_NEEDED),
    (BREAK_NINTH, "pear play bridge plum", Refusal.NO_TILE_LAID),
    ("", "apple swap apple", Refusal.CANNOT_SWAP),
    ("", "apple swap minus", Refusal.CANNOT_SWAP),
    (TIED, "apple holds 7", Refusal.NOT_IN_A_HAND),
    ("", "fix basket apple 10", Refusal.NOT_IN_THE_BASKET),
    ("fix away pear", "fix away pear", Refusal.AWAY),
    ("fix away pear", "fix turn pear", Refusal.AWAY),
    ("fix away pear", "fix away apple", Refusal.LAST_PLAYER),
    ("", "donkey crow", Refusal.ONLY_ON_A_JOURNEY),
    ("", "fix back pear", Refusal.NOT_AWAY),
    (TIED, "fix arrive", Refusal.ARRIVED),
    (APPLE_WINS, "fix away pear", Refusal.GAME_OVER),
]


@pytest.mark.parametrize(("before", "move", "refusal"), REFUSED)
def test_a_refusal_has_a_name(before, move, refusal):
    with pytest.raises(IllegalMove) as raised:
        game_of(before).play(read_move(move))
    assert raised.value.refusal is refusal


def test_the_table_has_every_refusal():
    assert {refusal for *_, refusal in [*REFUSED, *REFUSED_ON_A_JOURNEY]} == set(Refusal)


@pytest.mark.parametrize(
    ("moves", "phase", "turn", "winners"),
    [
        ("fix basket pear 3", "play", "apple", []),
        ("fix turn pear", "play", "pear", []),
        (APPLE_WINS, "over", None, ["apple"]),
        (TIED, "tiebreak", "apple", []),
        (f"{TIED}; apple holds 1", "tiebreak", "pear", []),
        (f"{TIED}; apple holds 1; pear holds 2", "over", None, ["pear"]),
        (f"{TIED}; apple holds 2; pear holds 2", "over", None, ["apple", "pear"]),
        (f"{TIED}; apple holds 1; pear holds 2; fix basket pear 0", "tiebreak", "apple", []),
        (f"{APPLE_WINS}; fix basket pear 2", "over", None, ["pear"]),
    ],
)
def test_who_acts_and_who_wins(moves, phase, turn, winners):
    assert {"phase": phase, "turn": turn, "winners": winners}.items() <= game_of(moves).summary().items()


def test_only_tied_leaders_count_and_in_seat_order():
    bridge = "; ".join(f"{player} play bridge orange" for player in ["plum", "apple", "pear"] * 3)
    game = game_of(f"fix basket pear 2; fix basket plum 2; {bridge}; plum holds 5", players="plum apple pear")
    assert (game.turn, game.held) == ("pear", {"plum": 5})
    assert [move.count for move in game.legal_moves()] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("moves", "playable"),
    [
        ("", {"apple", "bridge", "joker"}),
        ("fix basket pear 1", {"apple", "bridge", "joker", "minus"}),
        ("fix basket apple 9", {"bridge", "joker"}),
        (APPLE_WINS, set()),
    ],
)
def test_which_cards_block_a_hand_swap(moves, playable):
    assert set(filter(game_of(moves).can_play, Card)) == playable


@pytest.mark.parametrize("players", [["apple"], ["apple", "apple"], ["apple", "banana"]])
def test_a_game_needs_two_to_four_fruits(players):
    with pytest.raises(ValueError, match=r"2 to 4|twice|banana"):
        Game.start(players)


def test_a_house_rule_has_one_of_its_values():
    with pytest.raises(ValueError, match="finish is last-tile or extra-card"):
        HouseRules(finish="never")


def test_undo_stops_at_the_start():
    with pytest.raises(ValueError, match="no move"):
        game_of().play(FixBasket(Fruit.PEAR, 1)).undo().undo()


def test_a_player_who_is_away_is_skipped_and_their_fruit_still_counts():
    game = game_of("fix away apple; pear play bridge apple; plum play plum", "apple pear plum")
    assert (game.turn, game.basket["apple"]) == ("pear", 1)
    assert game_of("fix away apple; pear play pear; fix back apple; pear play pear").turn == "apple"


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [
        ("apple play apple", None),
        ("apple play apple; fix arrive", Outcome(Termination.MOST_FRUIT, ("apple",))),
        ("fix arrive; apple holds 1", None),
        ("fix arrive; apple holds 1; pear holds 1", Outcome(Termination.TIEBREAK, ("apple", "pear"))),
    ],
)
def test_the_outcome_says_how_a_game_ended(moves, outcome):
    assert (game_of(moves).outcome, game_of(moves).is_over) == (outcome, outcome is not None)
