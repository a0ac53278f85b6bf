"""How soon `run` sounds after a tap, and what the voice costs, on simulated chips and the real ALSA library."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

from companion.voice import espeak
from companion.voice.clips import Clips
from companion.words.languages import LANGUAGES
from companion.words.sentences import every_sentence
from simulation.chips.pi import SimulatedPi
from simulation.loudspeaker import Loudspeaker
from tools.bench import speed

QUIET_TAPS = 16


def main() -> None:
    first_sound()
    columns = {
        "no speaker": costs(speaker=False, clips=False),
        "espeak-ng": costs(speaker=True, clips=False),
        "clips": costs(speaker=True, clips=True),
        "baseline": speed.measure(lambda: SimulatedPi(program=speed.BASELINE), lambda pi: None, lambda pi: None),
    }
    print(f"\n{'tapped while it talks':28}" + "".join(f"{name:>12}" for name in columns) + f"{'clips/baseline':>16}")
    for row, with_clips in columns["clips"].items():
        figures = "".join(f"{column[row]:12.2f}" for column in columns.values())
        print(f"{row:28}{figures}{with_clips / columns['baseline'][row]:16.3f}")


def first_sound() -> None:
    """Each tap comes in silence, and is timed to the glass and to the first audible sample that leaves ALSA."""
    with device(speaker=True, clips=True) as (start, loudspeaker), start() as pi:
        pi.until()
        speed.seat(pi)
        to_glass, to_sound = [], []
        for uid in islice(speed.CARDS, QUIET_TAPS):
            loudspeaker.wait_until_quiet()
            placed_at, seconds = timed_tap(pi, uid)
            to_glass.append(seconds)
            to_sound.append(pi.wait_for(partial(loudspeaker.first_sound, placed_at)) - placed_at)
    glass, sound = statistics.median(to_glass), statistics.median(to_sound)
    print(f"medians of {QUIET_TAPS}: tap to glass {1000 * glass:.1f} ms, tap to sound {1000 * sound:.1f} ms")
    print(f"ratio {sound / glass:.2f}")


def timed_tap(pi: SimulatedPi, uid: str) -> tuple[float, float]:
    """When the card was placed, and the time to the last pixel of the first frame."""
    placed_at = pi.place(uid)
    time.sleep(speed.TAP_S)
    shown_at, *later = pi.wait_for(lambda: pi.changes_since(placed_at))
    pi.lift(uid)
    for moment in later:
        if moment - shown_at < speed.FRAME_GAP_S:
            shown_at = moment
    return placed_at, shown_at - placed_at


def costs(speaker: bool, clips: bool) -> dict[str, float]:
    with device(speaker, clips) as (start, loudspeaker):

        def seat(pi: SimulatedPi) -> None:
            speed.seat(pi)
            loudspeaker.wait_until_quiet()

        figures = speed.measure(start, seat, speed.all_were_played)
        assert bool(loudspeaker.first_sound()) == speaker
        return figures


@contextmanager
def device(speaker: bool, clips: bool) -> Iterator[tuple[partial[SimulatedPi], Loudspeaker]]:
    """A clip costs the same whoever rendered it, so these are espeak-ng's, and Piper is not needed."""
    with tempfile.TemporaryDirectory() as folder, Loudspeaker(state := Path(folder)) as loudspeaker:
        speed.teach(state)
        (config := state / "config.toml").write_text(loudspeaker.config if speaker else "")
        for text in every_sentence("en") if clips else ():
            Clips(state, "en").write(text, espeak.spoken(text, LANGUAGES["en"].espeak_voice))
        arguments = "run", "--json", "--state-dir", state, "--config", config
        yield partial(SimulatedPi, *arguments, env=loudspeaker.environment | {"LANGUAGE": "en"}), loudspeaker


if __name__ == "__main__":
    main()
