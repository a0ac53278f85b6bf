"""`companion.game` as other programs use it."""

import copy
import doctest
import inspect
import pickle
import typing

import pytest

import companion.game
from companion.game import effects, journey, moves, pieces, record, refusals, rules, write_record
from tests.games import game_of


@pytest.mark.parametrize("name", companion.game.__all__)
def test_each_public_name_is_described(name):
    public = getattr(companion.game, name)
    for each in typing.get_args(public) or [public]:
        members = [member for called, member in vars(each).items() if not called.startswith("_")]
        methods = [member for member in members if isinstance(member, property | classmethod | type(game_of))]
        assert all(method.__doc__ for method in methods)
        assert f'"""{each.__doc__.splitlines()[0]}' in inspect.getsource(each)  # not one that was made or inherited


def test_the_examples_in_the_docstrings_run():
    failed, attempted = zip(
        *map(doctest.testmod, [effects, journey, moves, pieces, record, refusals, rules]), strict=True
    )
    assert (sum(failed), sum(attempted) > 0) == (0, True)


@pytest.mark.parametrize("rounds", [0, 1500])
@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_game_of_any_length_is_copied_with_its_history(copied, rounds):
    game = game_of("apple play apple; pear play minus apple;" * rounds)
    twin = copied(game)
    assert (twin, twin.effects, twin.history, write_record(twin)) == (
        game,
        game.effects,
        game.history,
        write_record(game),
    )
