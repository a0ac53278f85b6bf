"""Fetching a Piper voice from Hugging Face. An interrupted download goes on where it stopped."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from .errors import VoiceError
from .room import need_room

HUB = "https://huggingface.co"
PATIENCE_S = 30
CHUNK = 2**18
ADVICE = "Run this again later, or take a model from a folder with --from."

Progress = Callable[[int, int], None]  # so many of so many


def fetch(voice: str, folder: Path, progress: Progress) -> Path:
    """The model, with its description beside it."""
    locale, speaker, quality = voice.split("-")
    hub = (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    place = f"{hub}/rhasspy/piper-voices/resolve/main/{locale.partition('_')[0]}/{locale}/{speaker}/{quality}"
    folder.mkdir(parents=True, exist_ok=True)
    _download(f"{place}/{voice}.onnx.json", folder / f"{voice}.onnx.json", lambda done, total: None)
    _download(f"{place}/{voice}.onnx", folder / f"{voice}.onnx", progress)
    return folder / f"{voice}.onnx"


def _download(url: str, path: Path, progress: Progress) -> None:
    if path.exists():
        return
    draft = path.with_name(f"{path.name}.part")
    # The last byte is asked for again, since a server refuses a range with nothing in it.
    done = max(draft.stat().st_size - 1, 0) if draft.exists() else 0
    with _network(url, draft):
        response = urlopen(Request(url, headers={"Range": f"bytes={done}-"} if done else {}), timeout=PATIENCE_S)
    with response, draft.open("ab") as file:
        done = done if response.status == HTTPStatus.PARTIAL_CONTENT else 0
        total = done + (response.length or 0)
        file.truncate(done)
        need_room(path.parent, total - done)
        while True:
            with _network(url, draft):
                chunk = response.read1(CHUNK)
            if not chunk:
                break
            done += file.write(chunk)
            progress(done, max(done, total))
        file.flush()
        os.fsync(file.fileno())
    if done < total:
        raise VoiceError(f"the download of {path.name} broke off. {ADVICE}")
    draft.replace(path)


@contextmanager
def _network(url: str, draft: Path) -> Iterator[None]:
    try:
        yield
    except HTTPError as error:
        if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            draft.unlink(missing_ok=True)  # it was the beginning of another file
        raise VoiceError(f"{url} cannot be fetched: the server says {error.code} {error.reason}. {ADVICE}") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise VoiceError(f"{url} cannot be fetched: {cause}. Is the network up? {ADVICE}") from None
