"""Merging the games of two databases: each game once, in the order of play."""

import json
from random import Random

import pytest

from companion.store import match_json
from companion.store.game_merge import StoredGame, merge, missing
from tests.games import APPLE_WINS
from tests.store.test_store import match_of

RANDOM_SEED = 2**40
ONE, TWO, OTHER = "apple play apple", "apple play apple; pear play pear", "apple play apple; pear swap-hand"


def row(seed, moves=APPLE_WINS, status="put-away", row_id=1):
    match = match_of(moves)
    play = match_json.dump(match).replace('"seed":7', f'"seed":{seed}')
    return StoredGame(row_id, status, " ".join(match.game.winners), "{}", play)


WON = row(0)


def table(*numbers):
    plays = [WON.play.replace('"seed":0', f'"seed":{RANDOM_SEED + 3 * number}') for number in numbers]
    return [WON._replace(id=index + 1, play=play) for index, play in enumerate(plays)]


def numbers(games):
    return [(json.loads(game.play)["seed"] - RANDOM_SEED) // 3 for game in games]


@pytest.mark.parametrize(
    ("newer", "older", "merged"),
    [
        ([3, 4], [1, 2], [1, 2, 3, 4]),
        ([1, 2], [1, 2, 3], [1, 2, 3]),
        ([1, 4, 5], [1, 2, 3, 4], [1, 2, 3, 4, 5]),
        ([1, 2, 8, 9], [1, 2, 5, 6], [1, 2, 5, 6, 8, 9]),
        ([], [1], [1]),
    ],
)
def test_games_keep_their_order(newer, older, merged):
    assert numbers(merge(table(*newer), table(*older))) == merged


def test_any_two_parts_of_one_history_give_each_game_once_and_merging_again_changes_nothing():
    random = Random(1)
    for _ in range(200):
        newer, older = (sorted(random.sample(range(12), random.randrange(12))) for _ in range(2))
        merged = merge(table(*newer), table(*older))
        assert sorted(numbers(merged)) == sorted({*newer, *older})
        for part in newer, older:
            assert [number for number in numbers(merged) if number in part] == part
            assert (merge(merged, table(*part)), missing(table(*part), among=merged)) == (merged, [])
        assert [game.id for game in merged] == sorted({game.id for game in merged})


@pytest.mark.parametrize("seed", [0, RANDOM_SEED])
@pytest.mark.parametrize(
    ("earlier", "later"), [(ONE, TWO), (TWO, ONE), (TWO, OTHER)], ids=["played", "undone", "changed"]
)
def test_a_game_that_went_on_is_one_game(seed, earlier, later):
    assert merge([row(seed, later)], [row(seed, earlier, "running")]) == (row(seed, later),)


@pytest.mark.parametrize(("newer", "older"), [(ONE, APPLE_WINS), ("", ONE)])
def test_a_game_that_was_begun_or_finished_elsewhere_stays_so(newer, older):
    assert merge([row(RANDOM_SEED, newer, "running")], [row(RANDOM_SEED, older)]) == (row(RANDOM_SEED, older),)


def test_games_with_a_typed_seed_are_told_apart_by_their_moves_and_counted():
    assert len(merge([row(1, OTHER)], [row(1, TWO)])) == 2
    assert len(merge([row(1)] * 2, [row(1)] * 3)) == 3


def test_only_the_newer_running_game_goes_on_and_it_is_last():
    shared, ours, theirs = row(1, ONE, "running"), row(2, ONE, "running"), row(3, TWO, "running")
    assert [game.texts for game in merge([ours], [theirs])] == [theirs._replace(status="put-away").texts, ours.texts]
    merged = merge([shared], [shared._replace(status="put-away"), theirs])
    assert [(game.status, game.play) for game in merged] == [("put-away", theirs.play), ("running", shared.play)]


def test_a_game_without_a_move_is_not_added():
    assert merge([WON], [row(1, "", "running")]) == (WON,)


def test_a_game_of_another_kind_keeps_its_place_and_is_taken_back_from_set_aside():
    first, last = table(1, 2)
    play = f'{{"kind":"journey","players":["apple","pear"],"seed":{2**44},"moves":[["crow"]]}}'
    journey = StoredGame(2, "put-away", "apple pear", "{}", play)
    set_aside = journey._replace(status="set-aside", winners="")
    whole = first, journey, last._replace(id=3)
    assert merge([first, last], whole) == merge([first, set_aside, last], whole) == merge(whole, [set_aside]) == whole


DAMAGES = {
    "ruined end": lambda game: game._replace(play=game.play[:-40] + "\0" * 40),
    "flipped key": lambda game: game._replace(play=game.play.replace("seed", "sded")),
    "flipped status": lambda game: game._replace(status="qut-away"),
    "flipped winner": lambda game: game._replace(winners="appme"),
    "cut short": lambda game: game._replace(play=""),
    "moved border": lambda game: game._replace(result=game.result + game.play[:99], play=game.play[99:]),
}


@pytest.mark.parametrize("seed", [5, RANDOM_SEED])
@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_row_gives_way_to_the_whole_one(seed, damage):
    whole = row(seed)
    damaged = DAMAGES[damage](whole)
    assert merge([damaged], [whole]) == merge([whole], [damaged]) == (whole,)
    assert (missing([whole], among=[damaged]), missing([damaged], among=[whole])) == ([whole], [])
