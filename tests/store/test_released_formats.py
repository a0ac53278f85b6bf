"""Each file in fixtures/ was written by the store in that format version. None is ever rewritten."""

import shutil
from dataclasses import replace
from pathlib import Path

from companion.game import write_record
from companion.play.dealer import BOX, hand_of
from companion.store import archive
from companion.store.database import NAME, VERSION
from companion.store.store import Store

FIXTURES = Path(__file__).with_name("fixtures")


def test_each_version_has_its_fixture():
    assert {file.name for file in FIXTURES.iterdir()} >= {f"version-{n + 1}.sqlite3" for n in range(VERSION)}


def test_version_1_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "version-1.sqlite3", tmp_path / NAME)
    store = Store(tmp_path)
    memory = store.load()
    match, settings = memory.match, memory.settings
    assert (len(memory.stickers), memory.stickers["04112233445566"]) == (12, "joker")
    assert (settings.language, settings.surprise, settings.rules.finish) == ("da", True, "extra-card")
    assert (memory.results[0].winners, archive.read_results(tmp_path)[1]["winners"]) == (("pear",), ["pear"])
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
