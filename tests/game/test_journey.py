"""The rules of the journey."""

import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.game import (
    Crow,
    FixAway,
    FixBack,
    FixBasket,
    FixTurn,
    Fruit,
    FruitFromAFriend,
    IllegalMove,
    Journey,
    LateOrder,
    Loaded,
    Outcome,
    RecordError,
    Refusal,
    Sneeze,
    Termination,
    Unloaded,
    Wished,
    read_record,
    write_record,
)
from companion.game.moves import card_of
from companion.game.record import read_move

WISH = "apple=2 plum=3 daylight=30"
BRIDGE = "pear play bridge orange; " * 9
CROW = "pear play plum; pear play plum; pear play apple; donkey crow; "


def journey_of(moves="", players="pear", wish=WISH):
    return read_record("\n".join([f"players {players}", f"together {wish}", *moves.split(";")]))


@pytest.mark.parametrize(
    ("moves", "basket", "trays"),
    [
        ("pear play plum", (0, 0, 0, 1), (2, 0, 0, 2)),
        ("pear play bridge apple; pear play bridge pear", (1, 0, 0, 0), (1, 0, 0, 3)),
        ("pear play bridge broken; pear play bridge apple", (1, 0, 0, 1), (1, 0, 0, 2)),
        ("pear play plum; pear play bridge broken; pear play bridge pear", (1, 0, 0, 1), (1, 0, 0, 2)),
        ("pear swap orange; pear swap -1 apple", (1, 0, 0, 0), (1, 0, 0, 3)),
        (f"{BRIDGE} pear swap bridge; pear swap pear", (0, 0, 0, 1), (2, 0, 0, 2)),
        (f"{CROW} pear swap pear", (1, 0, 0, 2), (1, 0, 0, 1)),
        (f"{CROW} pear swap pear; fix turn pear; pear play bridge pear", (0, 0, 0, 1), (2, 0, 0, 2)),
        (f"{CROW} pear swap pear; pear play joker minus", (1, 0, 0, 2), (1, 0, 0, 1)),
        ("pear play plum; donkey sneeze plum; donkey order pear; donkey gift apple", (1, 0, 0, 0), (1, 1, 0, 3)),
        ("fix basket plum 2", (0, 0, 0, 2), (2, 0, 0, 1)),
    ],
)
def test_moves_take_fruit_between_the_trays_and_the_basket(moves, basket, trays):
    journey = journey_of(moves)
    assert (tuple(journey.basket.values()), tuple(journey.trays.values())) == (basket, trays)


def test_the_crow_stays_for_a_move_of_each_seated_player():
    moves = "apple play plum; donkey crow; fix away plum; pear play plum; apple play plum"
    journey = journey_of(moves, "apple pear plum")
    assert (journey.crow, journey.play(read_move("pear play apple")).crow) == (True, False)


@pytest.mark.parametrize(
    ("moves", "daylight", "outcome"),
    [
        (BRIDGE, 10, None),
        (BRIDGE, 9, Outcome(Termination.SUNSET, ())),
        (f"{BRIDGE} pear play apple", 10, Outcome(Termination.WISH_FULFILLED, ("pear",))),
        (f"{BRIDGE} donkey gift apple", 10, Outcome(Termination.WISH_FULFILLED, ("pear",))),
        (f"{BRIDGE} fix basket apple 1", 10, Outcome(Termination.WISH_FULFILLED, ("pear",))),
        (f"pear play apple; {BRIDGE[:-8]} broken", 20, None),
    ],
)
def test_it_is_won_with_empty_trays_and_a_whole_bridge_and_lost_at_sunset(moves, daylight, outcome):
    assert journey_of(moves, wish=f"apple=1 daylight={daylight}").outcome == outcome


REFUSED_ON_A_JOURNEY = [
    ("", "pear play orange", Refusal.TRAY_EMPTY),
    ("", "pear swap plum", Refusal.CARD_HELPS),
    ("", "pear swap joker", Refusal.CARD_HELPS),
    ("", "pear swap minus plum", Refusal.NO_TILE_LAID),
    ("pear swap minus", "pear swap minus", Refusal.TILE_NEEDED),
    ("", "pear swap-hand", Refusal.NOT_ON_A_JOURNEY),
    ("", "fix arrive", Refusal.NOT_ON_A_JOURNEY),
    ("", "pear play minus", Refusal.NO_CROW),
    (BRIDGE, "pear play bridge", Refusal.BRIDGE_IS_WHOLE),
    (CROW, "donkey crow", Refusal.CROW_IS_THERE),
    ("", "donkey crow", Refusal.NOT_IN_BASKET_YET),
    ("pear play plum", "donkey sneeze apple", Refusal.NOT_IN_BASKET_YET),
    ("donkey order plum;" * 6, "donkey order plum", Refusal.NONE_IN_THE_BOX),
    ("", "donkey gift pear", Refusal.TRAY_EMPTY),
    ("", "fix basket apple 3", Refusal.MORE_THAN_THE_WISH),
    (f"{BRIDGE} fix basket plum 3; fix basket apple 2", "fix basket apple 1", Refusal.GAME_OVER),
]


@pytest.mark.parametrize(("before", "move", "refusal"), REFUSED_ON_A_JOURNEY)
def test_a_refusal_has_a_name(before, move, refusal):
    with pytest.raises(IllegalMove) as raised:
        journey_of(before).play(read_move(move, on_a_journey=True))
    assert raised.value.refusal is refusal


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ("players pear; pear play pear", 1, "2 to 4 players"),
        ("players; together apple=1 daylight=9", 1, "players"),
        ("players pear; together apple=1", 2, "needs the daylight"),
        ("players pear; together daylight=9", 2, "at least one fruit"),
        ("players pear; together apple=10 daylight=9", 2, "0 to 9"),
        ("players pear; together apple=1 daylight=100", 2, "1 to 99"),
        ("players pear; together apple=1 apple=2 daylight=9", 2, "twice"),
        ("players pear; together kiwi=1 daylight=9", 2, "kiwi"),
        ("players pear; together apple=1 daylight=9; rules finish=extra-card", 3, "at most once"),
        ("players pear plum; pear play pear; together apple=1 daylight=9", 3, "before any move"),
        ("players pear; together apple=1 daylight=9; donkey dance", 3, "'donkey' is followed by"),
    ],
)
def test_a_wrong_line_gets_its_number_and_its_cause(lines, line, cause):
    with pytest.raises(RecordError, match=cause) as raised:
        read_record(lines.replace(";", "\n"))
    assert raised.value.line == line


@st.composite
def journeys(draw):
    players = draw(st.lists(st.sampled_from(Fruit), min_size=1, max_size=4, unique=True))
    wish = draw(st.lists(st.integers(0, 4), min_size=4, max_size=4).filter(any))
    journey = Journey.set_out(players, dict(zip(Fruit, wish, strict=True)), draw(st.integers(1, 50)))
    random = draw(st.randoms(use_true_random=True))
    for _ in range(random.randrange(90)):
        fruit, player = random.choice(list(Fruit)), random.choice(players)
        others = [
            Crow(),
            Sneeze(fruit),
            LateOrder(fruit),
            FruitFromAFriend(fruit),
            FixBasket(fruit, random.randrange(4)),
        ]
        others += [FixTurn(player), FixAway(player), FixBack(player)]
        if moves := [*journey.legal_moves(), *(move for move in others if not journey.refusal(move))]:
            journey = journey.play(random.choice(moves))
    return journey


@given(journeys())
def test_every_card_is_either_played_or_a_snack_until_it_is_over(journey):
    for after in journey.history:
        kinds = {(card_of(move), " swap " in str(move)) for move in after.legal_moves()}
        assert len(kinds) == (0 if after.is_over else 7)
        assert (after.turn is None) == after.is_over


@given(journeys())
def test_fruit_daylight_and_tiles_add_up(journey):
    for after in journey.history:
        before, basket = after.undo(), Counter(after.undo().basket)
        basket.update(effect.fruit for effect in after.effects if isinstance(effect, Loaded))
        basket.subtract(effect.fruit for effect in after.effects if isinstance(effect, Unloaded))
        assert dict(basket) == after.basket or isinstance(after.last_move, FixBasket)
        assert all(0 <= after.basket[fruit] <= after.wish[fruit] <= 9 for fruit in Fruit)
        assert sum(after.wish.values()) - sum(before.wish.values()) == sum(isinstance(e, Wished) for e in after.effects)
        assert before.daylight - after.daylight == (card_of(after.last_move) is not None)
        assert bool(after.winners) == (after.bridge_is_whole and not any(after.trays.values()))
        assert len(after.tiles) <= 9
        assert "broken" not in after.tiles[:-1]


@given(journeys())
def test_undo_inverts_every_move(journey):
    for move in journey.legal_moves():
        assert journey.play(move).undo() == journey


@given(journeys())
def test_it_survives_a_record_and_a_pickle(journey):
    for again in read_record(write_record(journey)), pickle.loads(pickle.dumps(journey)):
        assert (type(again), again, again.history) == (Journey, journey, journey.history)
