"""Downloads a Piper voice from Hugging Face."""

import os
import socket
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlretrieve

from .disk_space import require_disk_space
from .errors import VoiceError

HUB = "https://huggingface.co"
TIMEOUT_S = 30
ADVICE = "Is the network up? Run this again later, or take a model from a folder with --from."

Progress = Callable[[int, int], None]  # called with how much is done, and the total


def download_voice(voice: str, folder: Path, progress: Progress) -> Path:
    """Download a voice's model and description into the folder, unless it is there, and return the model's path.

    After a failure both start again, since the voice may have been trained anew meanwhile.
    """

    def report(blocks: int, block_size: int, total: int) -> None:
        if not blocks:
            require_disk_space(folder, total)
        progress(min(blocks * block_size, total), total)

    if (model := folder / f"{voice}.onnx").exists():
        return model
    locale, speaker, quality = voice.split("-")
    hub = (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    language = locale.partition("_")[0]
    url = f"{hub}/rhasspy/piper-voices/resolve/main/{language}/{locale}/{speaker}/{quality}/{model.name}"
    draft = model.with_suffix(".part")
    folder.mkdir(parents=True, exist_ok=True)
    socket.setdefaulttimeout(TIMEOUT_S)  # urlretrieve has no time limit of its own
    try:
        urlretrieve(f"{url}.json", f"{model}.json")
        urlretrieve(url, draft, report)
    except (OSError, HTTPException, ValueError) as error:
        raise VoiceError(f"{url} cannot be fetched: {error}. {ADVICE}") from None
    finally:
        socket.setdefaulttimeout(None)
    return draft.replace(model)
