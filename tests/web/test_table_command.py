"""The `table` command over HTTP."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from dataclasses import replace

import pytest

from companion.cli.table import USUAL_PORTS
from companion.dialogue.state import Memory
from companion.store.database import NAME
from companion.store.store import Store
from simulation.scenes import match_from
from simulation.visitor import HOST, PATIENCE_S, Events, TableProcess, command, not_reading, request
from tests.web.sitting import Sitting

PRESS = json.dumps({"do": "press", "button": "right"})


def on(screen):
    return lambda scene: scene["screen"] == screen


def hands(scene):
    return [[card["picture"] for card in seat["hand"]] for seat in scene["seats"]]


def hinted_card(scene):
    return next(card["click"] for seat in scene["seats"] for card in seat["hand"] if card.get("hinted"))


def dealt(table):
    table.start("apple", "pear")
    with Events(table.port) as events:
        return events.until(on("turn"))


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    table = TableProcess(tmp_path_factory.mktemp("table"))
    yield table.port
    assert table.interrupt() == (0, ""), "no request may leave a traceback"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:{port}"}, 200),
        ({"Origin": "http://127.0.0.1:{port}"}, 200),
        ({"Host": "donkey.example:{port}"}, 400),
        ({"Host": "127.0.0.1:1"}, 400),
        ({"Origin": "http://donkey.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin(port, headers, status):
    headers = {name: value.format(port=port) for name, value in headers.items()}
    assert request(port, headers=headers)[0] == status
    assert request(port, "POST", "/click", PRESS, headers)[0] == (204 if status == 200 else status)
    if status != 200:
        assert request(port, path="/events", headers=headers)[0] == status


@pytest.mark.parametrize(("size", "status"), [(4096, 204), (4097, 413)])
def test_a_body_may_have_4_kb_also_when_chunked(port, size, status):
    body = PRESS.ljust(size).encode()
    assert request(port, "POST", "/click", body)[0] == status
    assert request(port, "POST", "/click", iter([body[:3000], body[3000:]]))[0] == status


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"null",
        b"[" * 4000,
        b'{"do": "dance"}',
        b'{"do": "press"}',
        b'{"do": "press", "button": "up"}',
        b'{"do": "press", "button": "ok", "more": 1}',
        b'{"do": "tap", "card": 7}',
        b'{"do": "tap", "card": "\xff"}',
    ],
    ids=lambda body: repr(body[:44]),
)
def test_a_malformed_click_is_refused(port, body):
    assert request(port, "POST", "/click", body) == (400, b"that is no click")


def test_a_click_that_breaks_off_does_no_harm(port):
    with socket.create_connection((HOST, port)) as page:
        page.sendall(f"POST /click HTTP/1.1\r\nHost: {HOST}:{port}\r\nContent-Length: 99\r\n\r\n{{".encode())
    assert request(port)[0] == 200


def test_only_the_pages_own_files_are_served(port):
    assert request(port, path="/table/main.js")[0] == 200
    assert request(port, path="/table/../../pages.py")[0] == 404
    assert request(port, path="/click")[0] == 405


def test_a_tab_that_stops_reading_holds_up_neither_the_game_nor_ctrl_c(open_table):
    table = open_table()
    with not_reading(table.port), Events(table.port) as events:
        for presses in range(1, 101):  # some 500 kB, several times what the buffers hold
            table.click(do="press", button="right")
            events.until(lambda scene, presses=presses: scene["cue"] == presses)
        assert table.interrupt() == (0, "")


def test_clicks_and_presses_arrive_in_order_and_none_is_lost(open_table):
    table = open_table("--seed", 3)
    other_fruit = next(card["click"] for card in dealt(table)["seats"][0]["hand"] if not card["playable"])
    for _ in range(2):  # the same card again, sooner than a real reader would see it gone
        table.click(**other_fruit)
        table.click(do="press", button="back")
    table.click(**other_fruit)
    table.click(do="choose", screen="swap", option="swap")
    with Events(table.port) as events:
        assert events.until(lambda scene: scene["seats"][1]["mover"])["instructions"]["pictures"][0] == [
            "apple",
            "swap",
        ]


def test_a_seed_repeats_a_deal_and_a_restart_resumes_it(open_table):
    table = open_table("--seed", 3)
    first = dealt(table)
    assert hands(first) == [[f"card-{kind}" for kind in hand] for hand in Sitting("apple", "pear", seed=3).hands()]
    table.interrupt()

    table = open_table("--seed", 4)
    assert "resumed with its own deal" in table.log
    with Events(table.port) as events:
        assert hands(events.until()) == hands(first)
    table.interrupt()
    assert "resumed" not in open_table("--seed", 3).log


def test_the_cards_are_known_in_a_damaged_store(open_table, tmp_path):
    (tmp_path / "table").mkdir()
    (tmp_path / "table" / NAME).write_bytes(b"no database" * 100)
    table = open_table("--seed", 3)
    scene = dealt(table)
    table.click(**hinted_card(scene))
    with Events(table.port) as events:
        assert events.until(lambda now: now["cue"] > scene["cue"])["screen"] in ("turn", "tile")


def test_a_game_from_a_real_table_can_be_played_on(open_table, tmp_path):
    sitting = Sitting("apple", "clever pear").play_until(lambda view: view.game.tiles and view.game.turn == "apple")
    entries = tuple(replace(entry, sticker="04A1B2C3") for entry in sitting.view.match.entries)
    real = replace(sitting.view.match, virtual=False, entries=entries)
    (tmp_path / "table").mkdir()
    assert Store(tmp_path / "table").save(replace(sitting.state.memory, stickers={}, match=real))
    table = open_table()
    with Events(table.port) as events:
        table.click(**hinted_card(events.until()))
        assert not events.until(lambda scene: scene["cue"])["notice"]
    assert table.interrupt() == (0, "")


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        ended = subprocess.run(command(tmp_path, "--port", port), capture_output=True, text=True, timeout=PATIENCE_S)
    assert (ended.returncode, ended.stderr) == (1, f"Error: port {port} is taken; choose another with --port\n")


def test_without_a_port_it_takes_the_next_free_one(open_table):
    with ExitStack() as stack:
        with suppress(OSError):  # then somebody else has taken it
            stack.enter_context(socket.create_server((HOST, USUAL_PORTS[0])))
        assert open_table(port=None).port in USUAL_PORTS[1:]


def test_a_second_table_on_the_same_games_is_turned_away(open_table):
    second = command(open_table().state_dir, "--port", 0)
    ended = subprocess.run(second, capture_output=True, text=True, timeout=PATIENCE_S)
    assert ended.returncode == 1
    assert ended.stderr.startswith("Error: another stubborn-donkey is using")


def test_it_opens_the_browser(open_table, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    table = open_table(env={"BROWSER": f"'{sys.executable}' '{browser}' %s"})
    deadline = time.monotonic() + PATIENCE_S
    while not (opened.exists() and opened.read_text()) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert opened.read_text() == table.url


def test_a_game_stored_with_moves_against_the_deal_opens_whole(open_table, tmp_path):
    lines = ["players apple pear", *["apple play joker bridge apple", "pear swap-hand"] * 5]
    (tmp_path / "table").mkdir()
    assert Store(tmp_path / "table").save(Memory(match=match_from(*lines, virtual=True)))
    with Events(open_table().port) as events:
        scene = events.until()
    assert scene["bridge"]["tiles"][:5] == ["tile-apple"] * 5
    assert [len(hand) for hand in hands(scene)] == [6, 6]
