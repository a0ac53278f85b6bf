"""Measures how soon `run` sounds after a tap, and what the voice costs, while the sound stream is running."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import islice
from pathlib import Path

from companion.voice.clips import Clips
from companion.voice.espeak import Espeak
from companion.voice.sound import Samples
from companion.words.languages import LANGUAGES
from companion.words.sentences import every_clip
from hardware.speaker import RATE
from simulation.chips.pi import SimulatedPi
from simulation.loudspeaker import Loudspeaker
from tools.bench import speed

QUIET_TAPS = 16


def main() -> None:
    """Print the time from a tap to its sound, and the costs with and without a speaker."""
    print_time_to_sound()
    columns = {
        "no speaker": measure_costs(speaker=False, clips=False),
        "espeak-ng": measure_costs(speaker=True, clips=False),
        "clips": measure_costs(speaker=True, clips=True),
        "baseline": speed.measure(lambda: SimulatedPi(program=speed.BASELINE), lambda pi: None, lambda pi: None),
    }
    print(f"\n{'tapped while it talks':28}" + "".join(f"{name:>12}" for name in columns) + f"{'clips/baseline':>16}")
    for row, with_clips in columns["clips"].items():
        figures = "".join(f"{column[row]:12.2f}" for column in columns.values())
        print(f"{row:28}{figures}{with_clips / columns['baseline'][row]:16.3f}")


def print_time_to_sound() -> None:
    """Tap cards in a pause, and print the time to the display and to the first audible sample that leaves ALSA."""
    with talking_device(speaker=True, clips=True) as (start, loudspeaker), start() as pi:
        pi.until()
        speed.seat(pi)
        to_glass, to_sound = [], []
        for uid in islice(speed.CARDS, QUIET_TAPS):
            loudspeaker.wait_until_quiet()
            require_running_stream(loudspeaker)
            placed_at, seconds = time_tap(pi, uid)
            to_glass.append(seconds)
            to_sound.append(pi.wait_for(partial(loudspeaker.first_sound, placed_at)) - placed_at)
    glass, sound = statistics.median(to_glass), statistics.median(to_sound)
    print(f"medians of {QUIET_TAPS}: tap to glass {1000 * glass:.1f} ms, tap to sound {1000 * sound:.1f} ms")
    print(f"ratio {sound / glass:.2f}")


def time_tap(pi: SimulatedPi, uid: str) -> tuple[float, float]:
    """Tap a card. Return when it was placed, and the time from then to the last pixel of the first frame."""
    placed_at = pi.place(uid)
    time.sleep(speed.TAP_S)
    shown_at, *later = pi.wait_for(lambda: pi.changes_since(placed_at))
    pi.lift(uid)
    for moment in later:
        if moment - shown_at < speed.FRAME_GAP_S:
            shown_at = moment
    return placed_at, shown_at - placed_at


def measure_costs(speaker: bool, clips: bool) -> dict[str, float]:
    """Return the figures of the benchmark `speed` for a device with or without a speaker and clips."""
    with talking_device(speaker, clips) as (start, loudspeaker):

        def seat(pi: SimulatedPi) -> None:
            speed.seat(pi)
            loudspeaker.wait_until_quiet()
            if speaker:
                require_running_stream(loudspeaker)

        figures = speed.measure(start, seat, speed.all_were_played)
        assert bool(loudspeaker.first_sound()) == speaker
        return figures


def require_running_stream(loudspeaker: Loudspeaker) -> None:
    """Stop the benchmark unless the speaker was fed for most of the last half second."""
    if len(loudspeaker.heard(since=time.monotonic() - 0.5)) < 0.3 * RATE:
        raise SystemExit("the sound stream has stopped, so the figures would be too good")


@contextmanager
def talking_device(speaker: bool, clips: bool) -> Iterator[tuple[partial[SimulatedPi], Loudspeaker]]:
    """Yield a function that starts `run`, and the loudspeaker that it plays on."""
    with tempfile.TemporaryDirectory() as folder, Loudspeaker(state := Path(folder)) as loudspeaker:
        speed.teach(state)
        (config := state / "config.toml").write_text(loudspeaker.config if speaker else "")
        for text, samples in render_clips().items() if clips else ():
            Clips(state, "en").write(text, samples)
        arguments = "run", "--json", "--state-dir", state, "--config", config
        yield partial(SimulatedPi, *arguments, env=loudspeaker.environment | {"LANGUAGE": "en"}), loudspeaker


@cache
def render_clips() -> dict[str, Samples]:
    """Return every English clip. A clip costs the same whoever rendered it, so these are espeak-ng's."""
    return {text: Espeak().render(text, LANGUAGES["en"].espeak_voice) for text in every_clip("en")}


if __name__ == "__main__":
    main()
