"""Each file in fixtures/ was written by the store of that format version or release. None is ever rewritten."""

import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

from companion.cli import main
from companion.dialogue.state import Memory
from companion.dialogue.state.results import ChildTotals, Facts, Progress
from companion.game import write_record
from companion.play.dealer import BOX, hand_of
from companion.store import archive, trial
from companion.store.database import NAME, VERSION
from companion.store.page_scanner import PAGE
from companion.store.spare import NAME as SPARE
from companion.store.store import Store
from simulation.journeys import travellers
from tests.sampling import RUNS_ALL
from tests.store.files import FIXTURES, SECTOR, history_of, matches_in, release, sql, write_version_1, zero
from tests.store.test_games import BEGUN, NEW, WON
from tests.store.test_journeys import UNDER_WAY
from tests.store.test_store import full_card, moved, names_in
from tests.systemd.fat_model import read_tree


def test_each_version_has_its_fixture():
    assert {file.name for file in FIXTURES.iterdir()} >= {f"version-{n + 1}.sqlite3" for n in range(VERSION)}


def test_version_1_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "version-1.sqlite3", tmp_path / NAME)
    store = Store(tmp_path)
    memory = store.load()
    match, settings = memory.match, memory.settings
    assert (len(memory.stickers), memory.stickers["04112233445566"]) == (12, "joker")
    assert (settings.language, settings.surprise, settings.rules.finish) == ("da", True, "extra-card")
    assert (memory.results[0].winners, history_of(tmp_path)[1]["winners"]) == (("pear",), ["pear"])
    assert archive.read_match(tmp_path, 1).game.tiles == ("plum",) * 8 + ("pear",)
    assert write_record(match.game).splitlines() == [
        "players apple plum",
        "rules finish=extra-card",
        "apple play joker apple",
        "plum play plum",
        "apple play bridge broken",
    ]
    assert (match.robots, match.entries[0].taught) == ({"plum": "clever"}, "joker")
    assert match.was_played("04A30004006180")
    assert match.was_laid("04A3000B006180")
    assert [BOX[uid] for uid in hand_of(match, "plum")] == ["bridge", "apple", "bridge", "apple", "pear", "apple"]
    assert store.save(replace(memory, match=match.undo()))
    assert Store(tmp_path).load().match == match.undo()


def test_version_1_with_its_optional_keys_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "version-1-guided.sqlite3", tmp_path / NAME)
    memory = Store(tmp_path).load()
    assert (memory.match.guided, memory.match.head_start, memory.match.moves) == (True, {"pear": 2}, ())
    assert [entry.tile_taught for entry in memory.previous.entries] == [False, True]
    assert [(result.winners, result.head_start) for result in memory.results] == [(("apple",), {})]


@pytest.mark.parametrize("version", ["0.1.0", "0.2.0"])
def test_a_releases_history_and_stickers_are_the_same_before_and_after_the_migration(tmp_path, version):
    stickers = json.loads((release(version, tmp_path) / SPARE).read_text())["stickers"]
    store = Store(tmp_path)
    memory = store.load()
    for format_version in 1, 2:
        history = CliRunner().invoke(main, ["history", "--json", "--state-dir", str(tmp_path)]).stdout
        assert history == (FIXTURES / f"release-{version}/history.jsonl").read_text()
        assert (archive.read_stickers(tmp_path), Store(tmp_path).load()) == (stickers, memory)
        assert sql(tmp_path, "PRAGMA user_version") == [(format_version,)]
        assert store.save(memory)
    assert names_in(tmp_path) == {NAME, SPARE}


@pytest.mark.parametrize("has_spare", [True, False])
def test_release_0_2_0_opens_with_its_children_album_and_journeys(tmp_path, has_spare):
    release("0.2.0", tmp_path)
    if not has_spare:
        (tmp_path / SPARE).unlink()
    memory = Store(tmp_path).load()
    freja, soren = memory.children.listed
    assert [(child.name.written, child.card, child.fruit, child.head_start) for child in (freja, soren)] == [
        ("Freja", "04C41D00000001", "apple", 0),
        ("Søren", "04C41D00000002", "pear", 2),
    ]
    assert (len(memory.children.removed), memory.settings.language) == (1, "da")
    assert memory.progress == Progress(printed_games=1, journeys=3, markets_won=2, extra_daylight=2, gifts=4)
    assert (memory.match.market.number, memory.match.children) == (3, {"apple": freja.id, "pear": soren.id})
    assert [result.market for result in memory.results] == [0, 1, 2, 2]
    assert memory.results[0].facts["orange"] == Facts(repairs=1, tiles_laid=3, fruit_loaded=2)
    assert memory.child_totals[freja.id][:2] == (1, 3)


def test_version_2_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "version-2.sqlite3", tmp_path / NAME)
    memory = Store(tmp_path).load()
    freja, soren = memory.children.listed
    assert (len(memory.stickers), memory.settings.language, soren.card, soren.head_start) == (
        288,
        "da",
        "04C41D00000002",
        2,
    )
    assert memory.progress == Progress(printed_games=1, journeys=4, markets_won=3, extra_daylight=1, gifts=5)
    assert (memory.match.market.number, memory.match.set_up_step, memory.previous.game.is_over) == (4, 1, True)
    assert memory.child_totals[freja.id] == ChildTotals(1, 4, Facts(0, 18, 22, 1, 3))


def test_old_journeys_get_their_rounds(tmp_path):
    family = travellers()
    journeys = [family.wins().view.match] + [family.sets_out().wins().view.match for _ in range(11)]
    write_version_1(tmp_path / NAME, 5, Memory(), journeys)
    memory = Store(tmp_path).load()
    assert ([result.round for result in memory.results], memory.progress.markets_won) == ([1] * 10 + [2] * 2, 12)


def test_an_old_game_comes_back_past_the_rows_without_a_move(tmp_path):
    write_version_1(tmp_path / NAME, 5, Memory(), [BEGUN, NEW])
    assert Store(tmp_path).load().brought_back().match == BEGUN


def test_a_journey_that_release_0_1_0_has_set_aside_is_taken_back(tmp_path):
    write_version_1(tmp_path / NAME, 5, Memory(match=UNDER_WAY), [WON])
    sql(tmp_path, "UPDATE games SET status = 'set-aside', winners = ''")
    memory = Store(tmp_path).load()
    assert (memory.match, len(memory.results)) == (UNDER_WAY, 1)


def test_a_zeroed_sector_in_an_old_file_costs_only_the_games_that_it_hit(tmp_path, no_syncs):
    whole = (release("0.2.0", tmp_path / "whole") / NAME).read_bytes()
    memory, matches = Store(tmp_path / "whole").load(), matches_in(tmp_path / "whole" / NAME)
    plays = [play.encode() for (play,) in sql(tmp_path / "whole", "SELECT play FROM games")]
    for at in range(0, len(whole), SECTOR):
        zero(path := release("0.2.0", tmp_path / str(at)) / NAME, at, SECTOR)
        damaged, store = path.read_bytes(), Store(path.parent)
        assert store.save(found := store.load())
        assert (found.stickers, found.settings, found.children) == (memory.stickers, memory.settings, memory.children)
        seeds = [match.seed for match in matches_in(path)]
        hit = [at // PAGE == whole.index(play) // PAGE and (at % PAGE == 0 or play not in damaged) for play in plays]
        assert seeds == [match.seed for match in matches if match.seed in seeds]
        assert len(seeds) >= hit.count(False) - 1  # a row begins before its `play`
        assert len(seeds) == len(matches) or path.with_name(f"{NAME}.damaged-1").read_bytes() == damaged


def test_a_full_card_keeps_the_old_file_until_the_new_one_fits(tmp_path):
    before, store = read_tree(release("0.2.0", tmp_path)), Store(tmp_path)
    memory = replace(store.load().put_away(), match=BEGUN)
    with full_card():
        is_stored = store.save(memory)
    assert (is_stored, read_tree(tmp_path)) == (False, before)
    assert store.save(memory)
    assert (Store(tmp_path).load().match, len(history_of(tmp_path))) == (BEGUN, 6)


CUT_OFF = """
import os, pathlib, sys
from companion.store.store import Store
left = int(sys.argv[2])
def count(event, arguments):
    global left
    if event in ("open", "os.remove", "os.rename", "sqlite3.connect") and (left := left - 1) < 0:
        os._exit(9)
store = Store(pathlib.Path(sys.argv[1]))
memory = store.load()
sys.addaudithook(count)
os._exit(not store.save(memory))
"""


def test_a_migration_that_is_cut_off_at_any_step_loses_nothing(tmp_path):
    whole = Store(release("0.2.0", tmp_path / "whole")).load()
    for step in range(0, 40, 1 if RUNS_ALL else 4):
        state = release("0.2.0", tmp_path / str(step))
        status = subprocess.run([sys.executable, "-c", CUT_OFF, state, str(step)]).returncode
        store = Store(state)
        assert (store.load(), store.save(whole), len(history_of(state))) == (whole, True, 5)
        if not status:
            break
    assert (status, step > 8) == (0, True)


@pytest.mark.parametrize("is_empty", [False, True])
def test_an_upgrade_on_trial_changes_no_file_and_catches_up_once_it_is_proven(tmp_path, monkeypatch, is_empty):
    before = read_tree(tmp_path if is_empty else release("0.1.0", tmp_path))
    monkeypatch.setattr(trial, "is_on_trial", lambda: True)
    store = Store(tmp_path)
    memory = store.load()
    later = moved(replace(memory, match=memory.match or BEGUN))
    assert (store.save(memory), store.save(later), read_tree(tmp_path)) == (True, False, before)
    monkeypatch.setattr(trial, "is_on_trial", lambda: False)
    assert store.save(later)
    assert Store(tmp_path).load().match == later.match
