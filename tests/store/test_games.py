"""Which games the store holds, and what of them."""

import json
from dataclasses import replace
from random import Random

import pytest

from companion.dialogue.state.memory import RESULTS_KEPT, Memory
from companion.dialogue.state.results import result_of
from companion.game import Bridge, FixBasket, Game, HouseRules, Tile
from companion.play.match import Entry, Match
from companion.store import match_json
from companion.store.database import NAME
from companion.store.store import Store
from tests.games import APPLE_WINS, game_of, wins
from tests.store.files import history_of, matches_in, records_in, sql
from tests.store.test_store import full_card, match_of, moved

NEW, WON, BEGUN = match_of(""), match_of(APPLE_WINS), match_of("apple play apple")
AHEAD = Match(game_of(), guided=True, head_start={"pear": 2}).play(Entry(FixBasket("pear", 2)))
LED = AHEAD.play(Entry(Bridge("apple", Tile.PLUM), "04A1B2C3", "04A1B2C4", tile_taught=True))


def after(*matches, memory=None):
    memory = memory or Memory()
    for match in matches:
        memory = replace(memory.put_away(), match=match)
    return memory


def kept(directory, *matches):
    store = Store(directory)
    memory = store.load()
    for match in matches:
        memory = after(match, memory=memory)
        assert store.save(memory)


def test_the_guide_the_head_start_and_a_taught_tile_are_stored(tmp_path):
    kept(tmp_path, LED)
    assert Store(tmp_path).load().match == LED


def test_a_game_has_only_what_differs_from_the_defaults():
    plain = json.loads(match_json.dump(BEGUN))
    assert (list(plain), plain["rules"]) == (["players", "rules", "robots", "seed", "virtual", "moves"], {})
    longer = Match(Game.start(["apple", "pear"], HouseRules(finish="extra-card")))
    assert json.loads(match_json.dump(longer))["rules"] == {"finish": "extra-card"}


def test_the_step_of_the_set_up_is_stored(tmp_path):
    kept(tmp_path, replace(AHEAD, set_up_step=0))
    assert Store(tmp_path).load().match.set_up_step == 0


def test_a_new_game_does_not_take_the_key_of_one_without_a_move(tmp_path):
    kept(tmp_path, NEW)
    first = records_in(tmp_path)["running"].value
    kept(tmp_path, replace(BEGUN, seed=8))
    found = records_in(tmp_path)
    assert (found[first].value, found["running"].value != first, list(history_of(tmp_path))) == ("", True, [1])


@pytest.mark.parametrize("moveless", [None, NEW, AHEAD])
@pytest.mark.parametrize("ended", [WON, BEGUN])
def test_the_previous_game_comes_back_after_a_restart(tmp_path, ended, moveless):
    kept(tmp_path, WON, ended, NEW, moveless)
    store = Store(tmp_path)
    memory = store.load().brought_back()
    assert store.save(memory)
    for found in memory, Store(tmp_path).load():
        assert (found.match, found.previous, len(found.results)) == (ended, None, 1)
        assert wins(found)["apple"] == 1 + (ended is WON)
    assert list(history_of(tmp_path)) == [1, 2]


def test_no_move_is_lost_to_bringing_a_game_back():
    memory = after(WON, BEGUN)
    assert memory.brought_back() is memory


def test_only_games_with_the_same_seats_are_in_a_row():
    against_a_robot = replace(WON, robots={"pear": "gentle"})
    swapped = Match(game_of(players="pear apple"))
    (won,) = result_of(WON)
    assert after(WON, against_a_robot, WON, BEGUN, WON, swapped).in_a_row == (won, won)
    assert wins(after(WON, against_a_robot))["apple"] == 1
    assert after(WON, None).in_a_row == ()


def test_a_start_reads_only_the_last_games_and_still_counts_them_all(tmp_path):
    store, memory = Store(tmp_path), Memory()
    for _ in range(RESULTS_KEPT + 50):
        store.queue(memory := after(WON, memory=memory))
    assert store.save(memory)
    kept(tmp_path, BEGUN)
    sql(tmp_path, "UPDATE games SET value = '?' WHERE number BETWEEN 1 AND 49")
    loaded = Store(tmp_path).load()
    assert (len(loaded.results), loaded.progress.printed_games) == (RESULTS_KEPT, RESULTS_KEPT + 50)


@pytest.mark.parametrize("seed", range(5))
def test_the_table_follows_any_run_of_games_through_failed_writes(tmp_path, seed):
    random, store = Random(seed), Store(tmp_path)
    memory, played = store.load(), []
    for _ in range(60):
        action = random.choice(["begin", "begin", "back", "move"])
        if action == "begin":
            played += [memory.match] if memory.match and memory.match.moves else []
            memory = after(random.choice([None, NEW, AHEAD, WON]), memory=memory)
        elif action == "back" and memory.brought_back() is not memory:
            memory = memory.brought_back()
            played.pop()
        elif memory.match and memory.match.game.turn:
            memory = moved(memory)
        if random.random() < 0.6:
            with full_card():
                store.save(memory)
            continue
        assert store.save(memory)
        stored = matches_in(tmp_path / NAME)
        assert stored == played + [memory.match] * bool(memory.match and memory.match.moves)
        loaded = Store(tmp_path).load()
        assert (loaded.match, loaded.results) == (memory.match, memory.results)
