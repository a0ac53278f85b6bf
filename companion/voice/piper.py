"""Renders the natural voice. Only `voice prepare` imports this, and it loads Piper only if there is work to do."""

from __future__ import annotations

import ctypes
import json
import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hardware.speaker import RATE

from .errors import DamagedModel, VoiceError
from .sound import Samples, normalise

M_MMAP_THRESHOLD = -3


def require_piper() -> None:
    """Raise `VoiceError` if Piper is not installed."""
    if not find_spec("piper"):
        raise VoiceError("Piper is not installed. In the project's folder, run: pip install '.[voice]'")


class Piper:
    """A Piper voice, loaded into memory. A file that cannot be loaded raises `DamagedModel`."""

    def __init__(self, model: Path, description: Path) -> None:
        # onnxruntime reports to Microsoft unless this is set before it is imported, which importing Piper also does.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            import onnxruntime
            from piper import PiperConfig, PiperVoice
        except ImportError as error:
            raise VoiceError(f"Piper does not work here: {error}") from None
        onnxruntime.disable_telemetry_events()  # on Windows the variable is not enough
        self._model = model
        _give_large_blocks_back()
        # One thread leaves the other cores to the game, and with no arena a long sentence's memory is given back.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        try:
            config = PiperConfig.from_dict(json.loads(description.read_bytes()))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise DamagedModel(f"{description} is damaged, or does not describe a Piper voice") from None
        try:
            session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        except Exception:  # onnxruntime's errors have no other base
            raise DamagedModel(f"{model} is damaged, or is not a Piper voice") from None
        self._voice = PiperVoice(session=session, config=config)
        self.language: str = str(config.espeak_voice).partition("-")[0]

    def render(self, text: str) -> Samples:
        """Return the text as a clip. Raise `DamagedModel` if the model gives no sound."""
        try:
            chunks = list(self._voice.synthesize(text))
            raw = [sample for chunk in chunks for sample in _resample(chunk.audio_float_array, chunk.sample_rate)]
        except Exception as error:
            raise DamagedModel(f"{self._model} cannot say {text!r}: {error!s:.200}") from None
        if not (samples := normalise(raw)):
            raise DamagedModel(f"{self._model} is damaged: it gives no sound for {text!r}")
        return samples


def _resample(samples: Any, rate: int) -> list[float]:
    import numpy

    if rate != RATE:
        samples = numpy.fft.irfft(numpy.fft.rfft(samples), round(len(samples) * RATE / rate))
    return list(samples.tolist())


def _give_large_blocks_back() -> None:
    """Make glibc return freed memory to the system. Otherwise the process would outgrow a Zero 2 W."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 2**20)
