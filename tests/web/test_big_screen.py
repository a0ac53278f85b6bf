"""The big screen's server."""

import socket
import sys
import threading
import time
from contextlib import ExitStack
from dataclasses import replace

import pytest

from companion.telling.beats import beats
from companion.web import address, broadcast, server
from companion.web.big_screen import serving
from companion.web.feed import SceneFeed
from companion.web.scene import scene
from simulation.listener import Listener
from simulation.scenes import SCENES, with_settings
from simulation.visitor import HOST, PATIENCE_S, Events, free_port, not_reading, request
from tests.web.sitting import Sitting
from tests.web.staging import sentences

ROUTES = "Iface Destination Gateway Flags RefCnt Use Metric Mask\n"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the device runs on Linux")


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def publish(port):
    with serving(HOST, port) as (url, publish):
        assert url() == f"http://{HOST}:{port}"
        publish(Sitting().view)
        yield publish


def admitted(port, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE_S
    while time.monotonic() < deadline:
        with Events(port) as events:
            if events.status == 200:
                return True
        meanwhile()
        time.sleep(0.02)
    return False


@pytest.mark.usefixtures("publish")
def test_it_answers_get_alone(port):
    assert request(port)[0] == 200
    assert request(port, "HEAD", "/events") == (200, b"")
    for method in "POST", "PUT", "DELETE", "PATCH":
        assert [request(port, method, path)[0] for path in ("/", "/events", "/click")] == [405, 405, 404]


def test_a_taken_port_raises_at_once():
    with socket.create_server((HOST, 0)) as taken, pytest.raises(OSError, match="in use"), ExitStack() as stack:
        stack.enter_context(serving(*taken.getsockname()))


def test_the_scene_has_the_devices_script_even_after_more_views_than_the_backlog_holds(port, publish):
    family = Listener().listens().starts().does("+apple !back confirm !ok")
    with Events(port) as events:
        events.until()
        for _ in range(broadcast.BACKLOG + 1):
            publish(family.does("!right").told)
        sent = events.until(lambda scene: scene["cue"] == family.view.cue.number)
    assert [line["text"] for line in sent["script"][sent["told"] :] if line["text"]] == sentences(family.told)


@pytest.mark.parametrize("name", ["turn-repair", "journey-all-at-once", "tiebreak-begins", "winner", "sunset"])
def test_each_line_shows_its_beats_scene_although_few_scenes_are_drawn(name):
    view = with_settings(SCENES[name], surprise=True)
    script, drawn = tuple(beats(view)), []
    sent = SceneFeed(lambda view: drawn.append(view) or scene(view, {}))([replace(view, beats=script)])
    at_rest = {key: sent[key] for key in sent.keys() - {"script", "told"}}
    for at, line in enumerate(sent["script"]):
        assert at_rest | line["shows"] == scene(replace(view, beats=script[at:]), {})
    assert len(drawn) <= 3 < len(script)


def test_publishing_leaves_the_work_to_the_servers_thread_once_for_all(port, publish, monkeypatch):
    with Events(port) as one, Events(port) as other:
        one.until()
        other.until()
        threads = []
        monkeypatch.setattr(
            "companion.web.big_screen.scene", lambda *_: threads.append(threading.current_thread().name) or {}
        )
        publish(Sitting("apple", "pear").view)
        assert one.until().keys() == other.until().keys() == {"script", "told"}
    assert threads == ["web"]


@pytest.mark.usefixtures("publish")
def test_the_fifty_first_gets_a_503_until_one_leaves(port):
    with ExitStack() as stack:
        watchers = [stack.enter_context(Events(port)) for _ in range(51)]
        assert [watcher.status for watcher in watchers] == [200] * 50 + [503]
        watchers[0].close()
        assert admitted(port)


@linux_only
def test_a_watcher_that_takes_no_more_loses_its_place(port, monkeypatch):
    monkeypatch.setattr(server, "DEAD_MS", 500)
    monkeypatch.setattr(broadcast, "MAX_WATCHERS", 1)
    view = Sitting().view
    with serving(HOST, port) as (_, publish), not_reading(port) as dead:
        dead.recv(1, socket.MSG_PEEK)
        assert request(port, path="/events")[0] == 503
        assert admitted(port, meanwhile=lambda: publish(view))


def test_a_quiet_stream_is_pinged(port, publish, monkeypatch):
    monkeypatch.setattr(broadcast, "PING_S", 0.01)
    with Events(port) as events:
        events.until()
        assert events.until(topic="ping") is None


def test_leaving_ends_open_streams_and_frees_the_port(port):
    with serving(HOST, port) as (_, publish):
        events = Events(port)
    publish(Sitting().view)
    with events, pytest.raises((AssertionError, ConnectionError), match=r"has ended|reset"):
        events.until()
    with serving(HOST, port):
        assert request(port)[0] == 200


@pytest.mark.parametrize(
    ("host", "port", "url"),
    [
        ("", 8000, "http://donkey.local:8000"),
        ("0.0.0.0", 80, "http://donkey.local"),
        ("::1", 8000, "http://[::1]:8000"),
    ],
)
def test_the_address_before_the_network_is_up(host, port, url, tmp_path, monkeypatch):
    (tmp_path / "route").write_text(ROUTES)
    monkeypatch.setattr(address, "ROUTES", tmp_path / "route")
    monkeypatch.setattr(socket, "gethostname", lambda: "donkey.home.example")
    assert address.url_of(host, port) == url


@linux_only
def test_the_address_is_that_of_the_default_routes_interface(tmp_path, monkeypatch):
    routes = ["other0 000011AC 0 1 0 0 0 0000FFFF", "slow0 00000000 0 3 0 0 600 0", "lo 00000000 0 3 0 0 100 0"]
    (tmp_path / "route").write_text(ROUTES + "\n".join(routes))
    monkeypatch.setattr(address, "ROUTES", tmp_path / "route")
    assert address.url_of("", 8000) == "http://127.0.0.1:8000"
