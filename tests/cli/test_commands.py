import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from companion.cli import main, service_paths
from companion.game import read_record
from companion.store.database import NAME
from companion.store.lock import lock
from companion.store.records import Record
from tests.flows.family import Family
from tests.store.files import write_records


def donkey(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def fails(result, *causes):
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    return all(cause in result.stderr for cause in causes)


@pytest.fixture(autouse=True)
def users_directory(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "my data"))
    return tmp_path / "my data/stubborn-donkey"


@pytest.fixture
def example(pytestconfig):
    return pytestconfig.rootpath / "docs/examples/game.txt"


@pytest.fixture
def written(tmp_path):
    def write(text):
        (file := tmp_path / "written.txt").write_text(text)
        return file

    return write


def test_replay_tells_each_move_with_its_effects_and_the_result(example):
    lines = donkey("replay", example).stdout.splitlines()
    assert lines[1].split(None, 4)[4] == "the donkey steps onto the pear tile, one pear into the basket"
    assert lines[-2:] == ["Basket: plum 4, apple 4, pear 3", "Result: apple wins on the tie-break"]


def test_replay_names_the_line_the_reason_and_what_was_legal(written):
    result = donkey("replay", written("players apple pear\n\npear play pear"))
    assert fails(result, "line 3", "another player's turn", "apple play apple")


def test_replay_as_json_has_a_line_for_each_file(example, written, tmp_path):
    result = donkey("replay", "--json", written("players apple"), tmp_path / "missing", tmp_path, example)
    *errors, game = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, [error["line"] for error in errors], game["winners"]) == (1, [1, 0, 0], ["apple"])


def test_replay_films_a_game(example, tmp_path):
    assert donkey("replay", example, "--gif", tmp_path / "game.gif").exit_code == 0
    with Image.open(tmp_path / "game.gif") as film:
        assert film.n_frames > 19


def test_a_film_needs_one_record_and_overwrites_only_a_film(example, written, tmp_path):
    record = written("players apple pear")
    assert donkey("replay", record, record, "--gif", tmp_path / "game.gif").exit_code == 2
    assert "cannot be made: No such file" in donkey("replay", record, "--gif", tmp_path / "no/game.gif").stderr
    assert "is no GIF" in donkey("replay", "--gif", record, example).stderr
    assert [donkey("replay", record, "--gif", tmp_path / "game.gif").exit_code for _ in range(2)] == [0, 0]
    assert record.read_text() == "players apple pear"


def test_an_import_adds_and_overwrites_and_is_all_or_nothing(tmp_path, written):
    def imports(rows):
        return donkey("cards", "import", written(f"uid,kind\n{rows}"), "--state-dir", tmp_path / "state")

    imports("04A1B2C4,pear\n04A1B2C3,apple")
    imports("04A1B2C4,joker")
    assert fails(imports("04A1B2C5,plum\n04A1B2C6,banana"), "line 3", "banana")
    exported = donkey("cards", "--state-dir", tmp_path / "state", "export").stdout
    assert exported == "uid,kind\n04:A1:B2:C3,apple\n04:A1:B2:C4,joker\n"


def test_reading_makes_no_directory_and_says_that_there_is_none(tmp_path, caplog):
    state = "--state-dir", tmp_path / "none"
    assert donkey("cards", "export", *state).stdout == "uid,kind\n"
    assert donkey("history", "--json", *state).stdout == ""
    assert "no game has been played" in donkey("history", "export", *state).stderr
    assert "Nothing is stored in" in caplog.text
    assert not (tmp_path / "none").exists()


def test_the_services_data_is_found_and_the_way_past_the_service_is_told(written):
    service_paths.STATE.mkdir(parents=True)
    stickers = written("uid,kind\n04A1B2C3,pear")
    assert donkey("cards", "import", stickers).exit_code == 0
    service_paths.RUNTIME.mkdir()
    with lock(service_paths.STATE):
        assert fails(donkey("cards", "import", stickers), "sudo systemctl stop stubborn-donkey")
        assert "pear" in donkey("cards", "export").stdout


@pytest.mark.parametrize("command", ["history", "history --json", "history export", "history export 1"])
def test_history_that_finds_no_game_points_to_those_of_the_virtual_table(users_directory, caplog, command):
    def is_pointed_to(*options):
        caplog.clear()
        assert "virtual table" not in donkey(*command.split(), *options).stdout
        return "/table" in caplog.text

    assert not is_pointed_to()
    (table := users_directory / "table").mkdir(parents=True)
    at_the_table = Family(table).starts()
    at_the_table.restart()
    assert not is_pointed_to()
    at_the_table.does("+apple").restart()
    assert is_pointed_to()
    assert f"--state-dir '{table}'" in caplog.text
    assert not is_pointed_to("--state-dir", table)
    Family(users_directory).starts().does("+apple").restart()
    assert not is_pointed_to()


def test_history_lists_games_and_wins_and_exports_a_record(tmp_path):
    family = Family(tmp_path).starts()
    family.builds(*["pear"] * 9)
    won = family.view.game
    family.opens_menu("again")
    family.shows("apple")
    family.opens_menu("again", "confirm")
    family.restart()
    state = "--state-dir", tmp_path
    assert [" ".join(line.split()) for line in donkey("history", *state).stdout.splitlines()] == [
        "1 apple 0, pear 9 won by pear",
        "2 apple 1, pear 0 unfinished",
        "Wins: apple 0, pear 1, orange 0, plum 0",
    ]
    assert json.loads(donkey("history", "--json", *state).stdout.splitlines()[0]) == {"id": 1, "game": won.summary()}
    assert read_record(donkey("history", "export", 1, *state).stdout) == won
    assert donkey("history", *state, "export").stdout == "players apple pear\napple play apple\n"
    assert fails(donkey("history", "export", 9, *state), "there is no game 9")


@pytest.mark.parametrize("command", ["history", "history export", "cards export"])
def test_reading_a_damaged_file_says_so_and_leaves_it(tmp_path, command):
    (tmp_path / NAME).write_bytes(b"rubbish" * 999)
    assert fails(donkey(*command.split(), "--state-dir", tmp_path), "not a database")
    assert (tmp_path / NAME).read_bytes() == b"rubbish" * 999


@pytest.mark.parametrize("command", ["history", "cards export", "cards import {}"])
def test_a_newer_format_is_named(tmp_path, written, command):
    with closing(sqlite3.connect(tmp_path / NAME)) as database:
        database.execute("PRAGMA user_version = 3")
    arguments = [written("uid,kind") if word == "{}" else word for word in command.split()]
    assert fails(donkey(*arguments, "--state-dir", tmp_path), "version 3", "version 2")


@pytest.mark.parametrize(
    "command",
    [
        "replay {odd} {example}",
        "replay {odd}.txt {example}",
        "replay {example} --gif {odd}/film.gif",
        "cards import {odd} --state-dir .",
        "cards import {odd}.txt --state-dir .",
        "cards export {odd}",
        "history --state-dir {odd}",
        "history --state-dir {odd}.txt",
        "run --config {odd} --state-dir .",
    ],
)
def test_a_files_name_cannot_steer_the_terminal(tmp_path, example, command):
    odd = "a\x1b]0;title\x07\x9b2J\u202e"
    (tmp_path / f"{odd}.txt").write_text("players apple pear")
    arguments = [
        sys.executable,
        "-m",
        "companion",
        *(word.format(odd=odd, example=example) for word in command.split()),
    ]
    ended = subprocess.run(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, cwd=tmp_path)
    assert r"a\x1b]0;title\x07\x9b2J\u202e" in ended.stdout
    assert ended.stdout.replace("\n", "").isprintable()


def test_a_stored_setting_cannot_steer_the_terminal(tmp_path, written, caplog):
    arguments = "cards", "import", written("uid,kind"), "--state-dir", tmp_path
    donkey(*arguments)
    write_records(tmp_path, Record("setting/language", "\x1b[2J"))
    donkey(*arguments)
    assert r"'language=\x1b[2J'" in caplog.text


@pytest.mark.parametrize("command", ["history", "cards export", "table --no-browser"])
def test_a_user_without_a_home_is_told_what_to_do(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("pwd.getpwuid", lambda uid: {}[uid])
    for name in "HOME", "XDG_DATA_HOME":
        monkeypatch.delenv(name, raising=False)
    assert fails(donkey(*command.split()), "no home directory", "--state-dir")
    assert not (tmp_path / "~").exists()


def test_a_file_is_no_state_directory(written):
    file = written("uid,kind")
    assert fails(donkey("cards", "import", file, "--state-dir", file), "cannot be the state directory")
    assert fails(donkey("history", "--state-dir", file), "Not a directory")


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", ["replay {example}", "history --state-dir .", "cards export --state-dir ."])
def test_output_to_a_full_card_is_one_line(tmp_path, example, command, unbuffered):
    (tmp_path / NAME).touch()
    arguments = [sys.executable, "-m", "companion", *(word.format(example=example) for word in command.split())]
    env = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run(arguments, stdout=full, stderr=subprocess.PIPE, text=True, cwd=tmp_path, env=env)
    assert (ended.returncode, ended.stderr) == (1, "Error: No space left on device\n")


def test_a_config_that_cannot_even_be_looked_for_is_named(monkeypatch):
    def forbidden(path):
        raise PermissionError(13, "Permission denied", str(path))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "exists", forbidden)
        result = donkey("doctor")
    assert fails(result, f"{service_paths.CONFIG}: Permission denied")
