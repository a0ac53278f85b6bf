from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from companion.game import (
    FixArrive,
    FixAway,
    FixBack,
    FixBasket,
    FixTurn,
    Fruit,
    Game,
    HouseRules,
    Loaded,
    Unloaded,
    read_record,
    write_record,
)
from companion.game.pieces import HOUSE_RULES


@st.composite
def games(draw):
    players = draw(st.lists(st.sampled_from(Fruit), min_size=2, max_size=4, unique=True))
    game = Game.start(players, HouseRules(*(draw(st.sampled_from(values)) for values in HOUSE_RULES.values())))
    random = draw(st.randoms(use_true_random=True))
    for _ in range(random.randrange(80)):
        fixes = [FixBasket(random.choice(players), random.choice([0, 8, 9])), FixTurn(random.choice(players))]
        fixes += [random.choice([FixAway, FixBack])(random.choice(players))]
        fixes += [FixArrive()] if random.random() < 0.05 else []
        game = game.play(random.choice([*game.legal_moves(), *(fix for fix in fixes if not game.refusal(fix))]))
    return game


@given(games())
def test_a_legal_move_exists_until_there_is_a_winner(game):
    for after in game.history:
        assert bool(after.legal_moves()) == (after.turn is not None) == (not after.winners)


@given(games())
def test_counts_stay_within_the_box(game):
    for after in game.history:
        assert all(0 <= count <= 9 for count in after.basket.values())
        assert len(after.tiles) <= 9
        assert "broken" not in after.tiles[:-1]


@given(games())
def test_undo_inverts_every_move(game):
    for move in game.legal_moves():
        assert game.play(move).undo() == game
    for _ in game.history:
        game = game.undo()
    assert game == Game.start(game.players, game.rules)


@given(games())
def test_the_effects_account_for_the_basket(game):
    for move in game.legal_moves():
        after, basket = game.play(move), Counter(game.basket)
        basket.update(effect.fruit for effect in after.effects if isinstance(effect, Loaded))
        basket.subtract(effect.fruit for effect in after.effects if isinstance(effect, Unloaded))
        assert dict(basket) == after.basket


@given(games())
def test_a_record_survives_writing_and_reading(game):
    again = read_record(write_record(game))
    assert (again, again.history) == (game, game.history)
    assert write_record(again) == write_record(game)
