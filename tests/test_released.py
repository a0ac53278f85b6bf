"""What programs were written against. A name may be added to these lists, and none may leave."""

import math
from inspect import signature

import pytest

from companion.dialogue.inputs import Address, Health, Press, Recalled, Tap, Tick
from companion.dialogue.machine import due, start, step, view
from companion.dialogue.settings import Settings
from companion.dialogue.state import Fittings, Memory
from companion.dialogue.view import Reason
from companion.game import HouseRules
from companion.screens import draw, next_frame, tune
from hardware import parts
from hardware.drivers.pi import open_parts
from hardware.parts import Parts, Scan

from .flows.family import STRANGER, Family, sticker

FRUITS = "apple pear orange plum"
CARDS = f"{FRUITS} bridge minus joker"
KINDS = f"{CARDS} tile-apple tile-pear tile-orange tile-plum tile-broken"
NOTICES = """one-at-a-time not-a-sticker unknown-sticker already-played already-laid already-counted already-seated
    nothing-to-take bridge-card-first fruit-card-needed answer-first game-over nothing-to-undo playable not-playable
    robots-turn robot-plays robot-swaps"""

# The way to each screen, and its options. "+" taps a card, and "!" presses a button.
THREE = "apple pear plum start +apple +pear"
TIED = "apple pear start" + " +bridge plum" * 9
SCREENS = [
    ("setup", "", f"{FRUITS} robot menu"),
    ("setup", "apple pear", "orange plum start robot menu"),
    ("robot", "robot", "cancel gentle clever"),
    ("robot-fruit", "robot gentle", f"cancel {FRUITS}"),
    ("turn", THREE, ""),
    ("tile", f"{THREE} +bridge", f"{FRUITS} broken"),
    ("victim", f"{THREE} +minus", "apple pear"),
    ("joker", f"{THREE} +joker", "load bridge minus"),
    ("swap", f"{THREE} +orange", "cancel swap swap-hand"),
    ("swap-hand", f"{THREE} !ok swap-hand", "cancel confirm"),
    ("which-card", f"{THREE} !left", f"cancel {CARDS}"),
    ("undo", f"{THREE} !back", "cancel confirm"),
    ("tiebreak", TIED, "0 1 2 3 4 5 6"),
    ("winner", f"{TIED} +apple !ok +pear +pear !ok", ""),
    ("menu", f"{THREE} !ok", "cancel again swap-hand undo fix new-game cards settings big-screen power-off"),
    ("end-game", f"{THREE} !ok again", "cancel confirm"),
    ("power-off", "menu power-off", "cancel confirm"),
    ("goodbye", "menu power-off confirm", ""),
    ("big-screen", "menu big-screen", ""),
    ("fix", f"{THREE} !ok fix", "cancel apple pear plum turn"),
    ("fix-basket", f"{THREE} !ok fix pear", "1 2 3 4 5 6 7 8 9 0"),
    ("fix-turn", f"{THREE} !ok fix turn", "cancel apple pear"),
    ("cards", "menu cards", KINDS),
    ("sticker", "menu cards +apple", f"cancel {KINDS.removeprefix('apple')} forget"),
    ("settings", "menu settings", "cancel sound language surprise finish repair-tile joker-repair"),
    ("sound", "menu settings sound", "cancel on off"),
    ("language", "menu settings language", "cancel da en de"),
    ("surprise", "menu settings surprise", "cancel off on"),
    ("finish", "menu settings finish", "cancel last-tile extra-card"),
    ("repair-tile", "menu settings repair-tile", "cancel fruit no-fruit"),
    ("joker-repair", "menu settings joker-repair", "cancel full flip-only"),
]


@pytest.mark.parametrize(("screen", "way", "options"), SCREENS, ids=[screen for screen, *_ in SCREENS])
def test_a_screen_keeps_its_name_and_its_options_in_their_order(tmp_path, screen, way, options):
    family = Family(tmp_path, can_power_off=True, big_screen="http://donkey.local")
    family.does(way)
    released = options.split()
    assert family.view.screen == screen
    assert [option for option in family.view.options if option in released] == released
    assert bool(family.view.options) == bool(released)


def test_the_notices_keep_their_names():
    assert set(NOTICES.split()) <= {reason.value for reason in Reason}


def test_the_python_calls_and_the_json_keys():
    settings = Settings(sound=True, language="da", surprise=False, rules=HouseRules())
    memory = Memory({sticker("apple"): "apple"}, settings, match=None, number=0)
    state = start(Memory(), Fittings(virtual=False, can_power_off=False, big_screen=None), 1, 0.0)
    for happened in (
        Recalled(memory, 0.1),
        Address("http://donkey.local", 0.2),
        Health("storage", False, 0.3),
        Tap(frozenset([sticker("apple")]), 0.4),
        Press("ok", 0.5),
        Tick(0.6),
    ):
        state = step(state, happened)
    while view(state).selected != "start":
        state = step(state, Press("right", 0.7))
    state = step(step(state, Press("ok", 0.8)), Tap(frozenset([STRANGER, sticker("pear")]), 0.9))
    shown = view(state)
    released = {"screen": "turn", "options": [], "selected": None, "faults": ["storage"], "notice": "one-at-a-time"}
    game = {"phase": "play", "players": ["apple", "pear"], "turn": "apple", "tiles": [], "winners": []}
    assert released.items() <= shown.summary().items()
    assert (game | {"basket": {"apple": 0, "pear": 0}}).items() <= shown.summary()["game"].items()
    assert 0.9 < due(state) < math.inf
    assert (draw(shown, 0).size, next_frame(shown, math.inf)) == ((128, 64), None)
    assert all(hertz >= 0 < seconds for hertz, seconds in tune(shown))


def test_parts_and_scans_take_their_released_arguments():
    assert Parts("reader", "display", "buttons", None) == Parts(
        reader="reader", display="display", buttons="buttons", buzzer=None
    )
    assert Scan(frozenset(["04"]), True) == Scan(uids=frozenset(["04"]), garbled=True) != Scan()


def test_the_parts_keep_their_protocols_and_open_parts_its_argument():
    methods = {
        "Reader": "scan() close()",
        "Resting": "rest(resting)",
        "AdjustableReader": "adjust(gain) recount()",
        "Display": "show(image,brightness) refresh() close()",
        "AdjustableDisplay": "adjust(controller,upside_down)",
        "Buttons": "listen(on_press) check() close()",
        "HoldButtons": "listen_for_hold(on_hold)",
        "Buzzer": "sound(hertz) close()",
        "RestingBuzzer": "rest()",
    }
    for protocol, released in methods.items():
        public = {name: method for name, method in vars(getattr(parts, protocol)).items() if name[0] != "_"}
        calls = {f"{name}({','.join(list(signature(method).parameters)[1:])})" for name, method in public.items()}
        assert calls == set(released.split())  # a new method belongs in a new, optional protocol
    assert (parts.NOT_A_STICKER, parts.REFRESH_S, parts.HOLD_S) == ("08000000", 0.25, 3.0)
    assert issubclass(parts.PartError, Exception)
    assert Parts("reader", "display", "buttons", None, speaker="speaker").speaker == "speaker"
    assert list(signature(open_parts).parameters) == ["wiring"]
