import threading

from companion.device.storage import StorageWriter
from companion.store import archive
from companion.store.store import Store
from tests.store.test_games import WON, after


def test_every_game_that_is_played_during_one_write_is_stored(tmp_path):
    writer = StorageWriter(Store(tmp_path), lambda: 0.0, threading.Event().set)
    for games in range(5):
        writer.save(after(*[WON] * games))
    writer.start()
    writer.close(20)
    assert (writer.stored, list(archive.read_history(tmp_path))) == (5, [1, 2, 3, 4])
