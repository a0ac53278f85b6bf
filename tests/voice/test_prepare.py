"""`voice prepare`, with a stand-in for Piper and a server of our own. test_piper.py has the real one."""

import errno
import os
import shutil
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from companion.cli.voice import voice
from companion.dialogue.settings import Settings
from companion.dialogue.state import Memory
from companion.store.lock import lock
from companion.store.store import Store
from companion.voice import preparing
from companion.voice.clips import Clips, NameClips
from companion.voice.errors import DamagedModel
from companion.voice.name_requests import request_file
from simulation.names import KNOWN

from .conftest import tone

ENGLISH = "en_US-ljspeech-medium"


def weights(language, size=600_000):
    return f"{language} voice ".encode().ljust(size, b".") + b"end"


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.asked.append(self.path.rpartition("/")[2])
        language = self.path.split("/")[5]
        if language in hub.refused:
            self.send_error(403)
            return
        data = hub.instead or (b"{}" if self.path.endswith(".json") else weights(language))
        self.send_response(200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data[: hub.breaks_at])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        vars(server).update(asked=[], refused=(), instead=None, breaks_at=None)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
        server.shutdown()


@pytest.fixture(autouse=True)
def studio(monkeypatch):
    """`sentences` are all that there are. `rendered` lists those with a clip, and `after` is called before each."""
    studio = SimpleNamespace(sentences=[f"Sentence {n}." for n in range(25)], rendered=[], after=lambda done: None)

    class Piper:
        def __init__(self, model, description):
            if not (data := model.read_bytes()).endswith(b"end"):
                raise DamagedModel(f"{model} is damaged")
            self.language, self._peak, self._is_kept = data[:2].decode(), len(data) // 100, model.name == "model.onnx"

        def render(self, text):
            if self._is_kept:
                studio.after(len(studio.rendered))
                studio.rendered.append((self.language, text))
            return tone(0.01, self._peak)

    monkeypatch.setattr(preparing, "Piper", Piper)
    monkeypatch.setattr(preparing, "require_piper", lambda: None)
    monkeypatch.setattr(preparing, "every_clip", lambda language: studio.sentences)
    fingerprint = preparing.VoicePreparation._fingerprint  # other sentences come only with another program
    monkeypatch.setattr(
        preparing.VoicePreparation, "_fingerprint", lambda self: fingerprint(self) + repr(studio.sentences).encode()
    )
    monkeypatch.setenv("LANGUAGE", "en")
    return studio


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def prepare(state):
    def run(*arguments, status=0):
        result = CliRunner().invoke(voice, ["prepare", "--state-dir", state, *map(str, arguments)])
        assert result.exit_code == status, result.output
        assert isinstance(result.exception, SystemExit | None)
        return result.output

    return run


def folder_with(tmp_path, files):
    (folder := tmp_path / "my voices").mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def peaks(state, studio, language="en"):
    return {max(Clips(state, language).read(text), default=0) for text in studio.sentences}


def test_it_fetches_and_renders_once_and_then_only_what_has_changed(prepare, studio, hub, state):
    assert "English: all 25 sentences are ready." in prepare()
    assert (len(studio.rendered), peaks(state, studio)) == (25, {6000})
    prepare()
    studio.sentences[3] = "Reworded."
    assert "rendering 1 of 25" in prepare()
    assert studio.rendered[25:] == [("en", "Reworded.")]
    assert len(list(Clips(state, "en").folder.iterdir())) == 25
    assert hub.asked == [f"{ENGLISH}.onnx.json", f"{ENGLISH}.onnx"]


def test_the_sentences_are_not_looked_for_again_until_the_program_or_a_clip_changes(prepare, state, monkeypatch):
    monkeypatch.setattr(preparing, "PACKAGE", program := state.with_name("program"))
    program.mkdir()
    prepare()
    with monkeypatch.context() as patch:
        patch.delattr(preparing, "every_clip")
        assert "still ready" in prepare()
    (program / "new.py").touch()
    assert "all 25 sentences are ready" in prepare()
    next(Clips(state, "en").folder.iterdir()).write_bytes(b"")
    assert "rendering 1 of 25" in prepare()


def test_it_resumes_after_an_interruption_and_mends_what_a_power_cut_left(prepare, studio, state):
    def interrupt(done):
        if done == 7:
            raise KeyboardInterrupt

    studio.after = interrupt
    prepare(status=1)
    clips = sorted(Clips(state, "en").folder.iterdir())
    clips[0].write_bytes(clips[0].read_bytes()[:100])
    clips[1].with_suffix(".wav.new").write_bytes(b"RIFF")
    studio.after = lambda done: None
    assert "rendering 19 of 25" in prepare()
    assert peaks(state, studio) == {6000}
    assert not list(state.rglob("*.new"))


def test_the_devices_language_comes_first_also_when_it_is_chosen_meanwhile(prepare, studio, state):
    def choose(language):
        state.mkdir(exist_ok=True)
        store = Store(state)
        store.load()
        assert store.save(Memory(settings=Settings(language=language)))

    choose("de")
    studio.after = lambda done: done == 3 and choose("da")
    prepare("--all")
    assert [language for language, _ in studio.rendered[:35]] == ["de"] * 10 + ["da"] * 25
    assert len(studio.rendered) == len(set(studio.rendered)) == 75


def test_a_download_that_breaks_off_starts_again_with_both_files(prepare, hub, state):
    hub.breaks_at = 400_000
    assert "got only 400000 out of 600003 bytes" in prepare(status=1)
    hub.breaks_at = None
    prepare()
    assert hub.asked == 2 * [f"{ENGLISH}.onnx.json", f"{ENGLISH}.onnx"]
    assert (state / "voice/en/model.onnx").read_bytes() == weights("en")
    assert not (state / "voice/en/download").exists()


def test_no_network_is_named(prepare, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert "Is the network up?" in prepare(status=1)


def test_a_voice_that_cannot_be_had_does_not_stop_the_others(prepare, hub):
    hub.refused = ["da"]
    output = prepare("da", "de", status=1)
    assert "Error 403" in output
    assert "German: all 25" in output


def test_a_login_page_in_place_of_the_model_is_not_kept(prepare, hub):
    hub.instead = b"<html>Log in to the guest network</html>"
    assert "is damaged. It is removed" in prepare(status=1)
    hub.instead = None
    prepare()


def test_a_kept_model_that_rots_is_fetched_again_and_its_clips_stay(prepare, studio, state):
    prepare()
    (state / "voice/en/model.onnx").write_bytes(weights("en").replace(b"....", b"..!.", 1))
    studio.sentences.append("New.")
    assert "rendering 1 of 26" in prepare()
    assert (state / "voice/en/model.onnx").read_bytes() == weights("en")


def test_it_leaves_room_for_the_games(prepare, studio, state, monkeypatch):
    monkeypatch.setattr(
        shutil, "disk_usage", lambda _: SimpleNamespace(free=110_000_000 - 10**6 * len(studio.rendered))
    )
    assert "the memory card is too full" in prepare(status=1)
    assert len(Clips(state, "en").find_missing(studio.sentences)) == 15


def test_a_card_that_fills_within_a_clip_leaves_no_half_of_it(prepare, studio, state, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    studio.after = lambda done: done == 2 and monkeypatch.setattr(os, "fsync", full)
    assert "the memory card is full" in prepare(status=1)
    assert len(list(Clips(state, "en").folder.iterdir())) == 2


@pytest.mark.parametrize("name", [f"{ENGLISH}.onnx", "en_GB-other-low.onnx"])
def test_a_folders_model_replaces_every_clip_and_stays(prepare, studio, state, hub, tmp_path, name):
    prepare()
    folder = folder_with(tmp_path, {name: weights("en", 1000), f"{name}.json": b"{}", f"._{ENGLISH}.onnx": b"Mac"})
    prepare("--from", folder)
    assert "rendering" not in prepare("--from", folder / name)
    shutil.rmtree(folder)
    studio.sentences.append("New.")
    prepare()
    assert (peaks(state, studio), len(hub.asked)) == ({10}, 2)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, f"has no voice for it, such as {ENGLISH}.onnx"),
        ({f"{ENGLISH}.onnx": weights("en")}, f"beside it in {ENGLISH}.onnx.json"),
        ({f"{ENGLISH}.onnx": weights("en")[:99], f"{ENGLISH}.onnx.json": b"{}"}, "is damaged"),
        ({f"{ENGLISH}.onnx": weights("de"), f"{ENGLISH}.onnx.json": b"{}"}, "speaks 'de', not English"),
    ],
)
def test_a_wrong_folder_costs_no_clip_and_is_left_alone(prepare, studio, state, tmp_path, files, message):
    prepare()
    folder = folder_with(tmp_path, files)
    assert message in prepare("--from", folder, status=1)
    assert peaks(state, studio) == {6000}
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == files


def test_it_runs_beside_a_game_but_not_beside_itself(prepare, state):
    with lock(state):
        prepare()
    with lock(state / "voice"):
        result = CliRunner().invoke(voice, ["prepare", "--state-dir", state])
    assert "is using" in f"{result.exception} {result.output}"


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give files away")
def test_what_root_renders_belongs_to_the_service(prepare, state):
    state.mkdir()
    os.chown(state, 4321, 4321)
    prepare()
    assert {path.stat().st_uid for path in state.rglob("*")} == {4321}


def add_children(state):
    store = Store(state)
    store.load()
    assert store.save(Memory(children=KNOWN))
    request_file(state).touch()


def test_a_new_name_does_not_wait_for_the_rest_of_a_language(prepare, studio, state):
    studio.after = lambda done: done == 3 and add_children(state)
    output = prepare()
    assert [text for _, text in studio.rendered[9:14]] == [
        "Sentence 9.",
        "Anne-Sophie.",
        "Freja.",
        "Sern.",
        "Sentence 10.",
    ]
    assert not request_file(state).exists()
    assert "Freja" not in output + str(list(state.rglob("*")))


def test_names_alone_are_rendered_only_with_a_voice_that_is_there(prepare, studio, state, hub):
    prepare("da")
    add_children(state)
    hub.asked.clear()
    prepare("--names")
    assert (studio.rendered[25:], hub.asked) == ([("da", "Anne-Sophie."), ("da", "Freja."), ("da", "Sern.")], [])
    assert NameClips(state, "da").read("Freja.")


def test_a_name_that_cannot_be_said_is_not_in_the_error(prepare, studio, state):
    def fail(done):
        raise DamagedModel("it cannot say 'Anne-Sophie.'")

    prepare()
    add_children(state)
    studio.after = fail
    assert prepare("--names", status=1).endswith("cannot say one of the children's names\n")
