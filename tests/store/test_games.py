"""Which games the store holds, and what of them."""

import json
from dataclasses import replace
from random import Random

import pytest

from companion.dialogue.state.memory import RESULTS_KEPT, Memory
from companion.dialogue.state.results import Result
from companion.game import Bridge, FixBasket, Game, HouseRules, Tile
from companion.game.record import read_move
from companion.play.match import Entry, Match
from companion.store import match_json
from companion.store.store import Store
from tests.games import APPLE_WINS, game_of, wins
from tests.store.test_store import full_card, match_of, moved, sql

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


def statuses(directory):
    return [status for (status,) in sql(directory, "SELECT status FROM games ORDER BY id")]


def test_the_guide_the_head_start_and_a_taught_tile_are_stored(tmp_path):
    kept(tmp_path, LED)
    assert Store(tmp_path).load().match == LED


def test_a_row_has_only_what_differs_from_the_defaults():
    plain = json.loads(match_json.dump(BEGUN))
    assert (list(plain), plain["rules"]) == (["players", "rules", "robots", "seed", "virtual", "moves"], {})
    longer = Match(Game.start(["apple", "pear"], HouseRules(finish="extra-card")))
    assert json.loads(match_json.dump(longer))["rules"] == {"finish": "extra-card"}


def test_a_row_with_the_optional_keys_replays_as_the_first_release_reads_it():
    play = json.loads(match_json.dump(LED))
    game = Game.start(play["players"], HouseRules(**play["rules"]))
    for line, _sticker, _tile, _taught in play["moves"]:
        game = game.play(read_move(line))
    assert (game, play["robots"], play["seed"], play["virtual"]) == (LED.game, {}, 0, False)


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
    assert statuses(tmp_path) == ["put-away", "running"]


def test_a_game_comes_back_past_the_moveless_rows_of_the_first_release(tmp_path):
    kept(tmp_path, BEGUN, NEW)
    sql(tmp_path, "UPDATE games SET status = 'put-away'")
    store = Store(tmp_path)
    assert store.save(store.load().brought_back())
    assert (Store(tmp_path).load().match, statuses(tmp_path)) == (BEGUN, ["put-away", "running"])


def test_no_move_is_lost_to_bringing_a_game_back():
    memory = after(WON, BEGUN)
    assert memory.brought_back() is memory


def test_only_games_with_the_same_seats_are_in_a_row():
    against_a_robot = replace(WON, robots={"pear": "gentle"})
    swapped = Match(game_of(players="pear apple"))
    won = Result({"apple": None, "pear": None}, ("apple",), {})
    assert after(WON, against_a_robot, WON, BEGUN, WON, swapped).in_a_row == (won, won)
    assert wins(after(WON, against_a_robot))["apple"] == 1
    assert after(WON, None).in_a_row == ()


def test_only_the_last_results_are_loaded(tmp_path):
    kept(tmp_path, WON, NEW)
    for _ in range(8):
        sql(tmp_path, "INSERT INTO games SELECT NULL, status, winners, result, play FROM games WHERE winners != ''")
    assert len(Store(tmp_path).load().results) == len(after(*[WON] * 300).results) == RESULTS_KEPT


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
        stored = [match_json.parse(play) for (play,) in sql(tmp_path, "SELECT play FROM games ORDER BY id")]
        assert stored == played + [memory.match] * bool(memory.match)
        loaded = Store(tmp_path).load()
        assert (loaded.match, loaded.results) == (memory.match, memory.results)
