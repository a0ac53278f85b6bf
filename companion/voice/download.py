"""Downloads a Piper voice from Hugging Face. An interrupted download goes on where it stopped."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from .disk_space import require_disk_space
from .errors import VoiceError

HUB = "https://huggingface.co"
TIMEOUT_S = 30
CHUNK = 2**18
ADVICE = "Run this again later, or take a model from a folder with --from."

Progress = Callable[[int, int], None]  # called with how much is done, and the total


def download_voice(voice: str, folder: Path, progress: Progress) -> Path:
    """Download a voice's model and description into the folder, and return the model's path."""
    locale, speaker, quality = voice.split("-")
    hub = (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    place = f"{hub}/rhasspy/piper-voices/resolve/main/{locale.partition('_')[0]}/{locale}/{speaker}/{quality}"
    folder.mkdir(parents=True, exist_ok=True)
    _download_file(f"{place}/{voice}.onnx.json", folder / f"{voice}.onnx.json", lambda done, total: None)
    _download_file(f"{place}/{voice}.onnx", folder / f"{voice}.onnx", progress)
    return folder / f"{voice}.onnx"


def _download_file(url: str, path: Path, progress: Progress) -> None:
    if path.exists():
        return
    draft = path.with_name(f"{path.name}.part")
    # The last byte is asked for again, since a server refuses a range with nothing in it.
    done = max(draft.stat().st_size - 1, 0) if draft.exists() else 0
    with _network_errors(url, draft):
        response = urlopen(Request(url, headers={"Range": f"bytes={done}-"} if done else {}), timeout=TIMEOUT_S)
    with response, draft.open("ab") as file:
        done = done if response.status == HTTPStatus.PARTIAL_CONTENT else 0
        total = done + (response.length or 0)
        file.truncate(done)
        require_disk_space(path.parent, total - done)
        while True:
            with _network_errors(url, draft):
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
def _network_errors(url: str, draft: Path) -> Iterator[None]:
    """Turn a failed request into a `VoiceError` that gives advice."""
    try:
        yield
    except HTTPError as error:
        if error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            draft.unlink(missing_ok=True)  # it was the beginning of another file
        raise VoiceError(f"{url} cannot be fetched: the server says {error.code} {error.reason}. {ADVICE}") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        raise VoiceError(f"{url} cannot be fetched: {cause}. Is the network up? {ADVICE}") from None
