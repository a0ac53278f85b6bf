"""Every screen, notice and fault, reached by playing the dialogue. The gallery shows these, and the tests use them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from companion.dialogue.beats import Act
from companion.dialogue.flows.set_up import Step
from companion.dialogue.inputs import Health
from companion.dialogue.instructions import Action
from companion.dialogue.settings import MENU_SETTINGS, FirstStartStep, Settings
from companion.dialogue.state import Fittings
from companion.dialogue.state.results import Result
from companion.dialogue.view import PARTS, Event, Light, Notice, Reason, View
from companion.game import Fruit, read_record
from companion.play.character import HEAVY
from companion.play.match import Entry, Level, Match
from companion.story.antics import ANTICS as ALL_ANTICS
from companion.story.gifts import GIFTS

from .beat_scenes import showing
from .family import STRANGER, Family, sticker
from .journey_scenes import JOURNEY_ANIMATIONS, JOURNEY_CHAPTERS
from .names import NAME_NOTICES, NAME_SCENES
from .standalone import STANDALONE_CHAPTERS, WHOLE_BOX, Parent

FRUITS = tuple(Fruit)
CAPABILITIES = Fittings(can_power_off=True, big_screen="http://192.168.1.23:8080/")
LOCK = Settings(lock=True)
SURPRISE = Settings(surprise=True)


def match_from(*lines: str, robots: Sequence[str] = (), **more: Any) -> Match:
    """Return the match that these lines of a record lead to. `more` are further fields of `Match`."""
    game = read_record("\n".join(lines))
    entries = tuple(Entry(later.last_move) for later in game.history if later.last_move)
    return Match(game, robots={Fruit(fruit): Level.GENTLE for fruit in robots}, entries=entries, **more)


def lines_for(players: str, counts: Sequence[int], tiles: str = "", rules: str = "") -> list[str]:
    """Return the lines of a record that lead to these counts and tiles, with the first player to move."""
    first = players.split()[0]
    lines = [f"players {players}", f"rules {rules}"]
    for tile in tiles.split():
        lines += [f"{first} play bridge {tile}", f"fix turn {first}"]
    return [*lines, *(f"fix basket {fruit} {count}" for fruit, count in zip(players.split(), counts, strict=True))]


def resume(*lines: str, robots: Sequence[str] = (), seed: int = 0, guided: bool = False, **remembered: Any) -> Family:
    """Return a family whose device has resumed the game of this record. With no lines, it shows `setup`."""
    stored = match_from(*lines, robots=robots, seed=seed, guided=guided) if lines else None
    return Family(CAPABILITIES, match=stored, **remembered)


def after_move(*lines: str, **how: Any) -> View:
    """Return the view just after the record's last move. `how` goes to `resume`."""
    return resume(*lines[:-1], **how).plays(lines[-1]).view


def view_after(family: Family, words: str = "", option: str | None = None) -> View:
    """Return the view after `family.does(words)`, with the cursor on the option if one is given."""
    family.does(words)
    return (family.points_at(option) if option else family).view


def tap(family: Family, *uids: str) -> Family:
    """Tap these stickers at the same time, and return the family."""
    family.taps(*uids)
    return family


def view_with_faults(family: Family, *parts: str) -> View:
    """Return the view after these parts have stopped working."""
    for part in parts:
        family.step(Health(part, False, family.now))
    return family.view


def wait_for_robot(notice: Notice, *lines: str, robots: Sequence[str]) -> Family:
    """Find the first deal in which the robot's next move gives this notice, and return its family at that moment."""
    for seed in range(10_000):
        family = resume(*lines, robots=robots, seed=seed)
        if family.waits_for(lambda view: view.notice).view.notice == notice:
            return family
    raise LookupError(f"no deal leads to {notice}")


def wait_for_robots_tile(*lines: str, robots: Sequence[str]) -> Family:
    """Return a family whose robot has played a bridge card, and that is now asked for the tile."""
    family = wait_for_robot(Notice(Reason.ROBOT_PLAYS, "bridge"), *lines, robots=robots)
    return family.waits_for(lambda view: view.screen == "tile")


def view_of_undo(*lines: str, robots: Sequence[str] = ()) -> View:
    """Return the view that asks whether to take back the record's last move."""
    return view_after(resume(*lines, robots=robots), "!ok undo" if lines[-1].split()[1] != "holds" else "!back undo")


def undo_last_move(*lines: str, robots: Sequence[str] = ()) -> Family:
    """Return a family that has just taken back the record's last move."""
    return resume(*lines, robots=robots).does("!back confirm")


def view_when(family: Family, holds: Callable[[View], object]) -> View:
    """Let time pass, and return the first view of which `holds` is true."""
    return family.waits_for(holds).view


def view_when_nudged(family: Family, event: Event = Event.NUDGE) -> View:
    """Let time pass until the device gives a nudge, or else this event, and return that view."""
    return view_when(family, lambda view: view.cue and view.cue.event is event)


def follow_guide(step: Step, seating: str = "plum apple", **remembered: Any) -> Family:
    """Return a family that has taken its seats and followed the guide up to this step."""
    return resume(**remembered).does(f"{seating} guide" + " !ok" * list(Step).index(step))


def won_by_plum(games: int) -> tuple[Result, ...]:
    """Return the results of so many games that plum has won against apple and pear."""
    return (Result(dict.fromkeys([Fruit.PLUM, Fruit.APPLE, Fruit.PEAR]), (Fruit.PLUM,)),) * games


def make_stickers(**counts: int) -> dict[str, str]:
    """Return a sticker list with so many stickers of each kind."""
    return {sticker(kind, number): kind for kind, count in counts.items() for number in range(count)}


EIGHT = "pear plum broken apple orange pear apple plum"
ALL = "apple pear orange plum"
TWO = lines_for("apple pear", (3, 2), "pear plum")
THREE = lines_for("plum apple pear", (2, 4, 1), "pear plum apple")
FOUR = lines_for(ALL, (3, 1, 4, 2), "pear plum orange apple")
STUCK = lines_for(ALL, (3, 1, 4, 2), "pear plum orange broken")
LAST = lines_for("plum apple pear", (5, 4, 2), EIGHT)
TIED = [*lines_for("plum apple pear", (4, 5, 2), EIGHT), "plum play bridge plum"]
ALL_TIED = [*lines_for(ALL, (9, 9, 9, 9), EIGHT), "apple play bridge plum"]
ROBOTS_ROUND = [
    *STUCK,
    *("apple play bridge plum", "pear play bridge pear", "orange play orange", "plum play bridge broken"),
]
AHEAD = "plum apple head-start plum 2"
ALL_AHEAD = " ".join([ALL, *(f"head-start {fruit} 3" for fruit in FRUITS)])


TURNS = {
    "turn-start": view_after(follow_guide(Step.STORY, "apple pear"), "!ok"),
    "turn-reminder": view_after(resume(), "apple pear start"),
    "turn-gift": view_after(resume(*THREE, results=won_by_plum(3)), "!ok album party-hat !back +plum"),
    "turn-resumed": resume(*FOUR, "apple play apple").view,
    "turn-load": after_move(*FOUR, "apple play apple"),
    "turn-minus": after_move(*THREE, "plum play minus apple"),
    "turn-tile": after_move(*THREE, "plum play bridge pear"),
    "turn-tile-loads-nothing": after_move(*TWO, "apple play bridge orange"),
    "turn-broken": after_move(*FOUR, "apple play bridge broken"),
    "turn-stuck": after_move(
        *lines_for("apple pear", (3, 2), "pear plum apple pear orange broken"), "apple play apple"
    ),
    "turn-repair": after_move(*STUCK, "apple play bridge plum"),
    "turn-repair-onto-broken": after_move(*STUCK, "apple play bridge broken"),
    "turn-flip-only": after_move(
        *lines_for("orange plum", (1, 0), "broken", "joker-repair=flip-only"), "orange play joker bridge"
    ),
    "turn-extra-card": after_move(
        *lines_for("apple pear", (6, 7), EIGHT, "finish=extra-card"), "apple play bridge apple"
    ),
    "turn-swap": after_move(*THREE, "plum swap pear"),
    "turn-swap-hand": after_move(*THREE, "plum swap-hand"),
    "turn-fix-basket": after_move(*THREE, "fix basket pear 8"),
    "turn-fix-turn": after_move(*THREE, "fix turn pear"),
    "turn-robots": after_move(*FOUR, "apple play apple", robots=("pear", "plum")),
    "turn-surprise": after_move(*THREE, "plum play plum", settings=SURPRISE),
    "turn-robot-moved": view_when(
        wait_for_robot(Notice(Reason.ROBOT_PLAYS, "plum"), *THREE, robots=["plum"]), lambda view: view.instructions
    ),
    "turn-robot-has-chosen": view_when(
        resume(*TWO, robots=["pear"]).listens().plays("apple play apple").waits_for(lambda view: view.notice),
        lambda view: not view.notice,
    ),
    "turn-first-tile": after_move("players apple pear", "apple play bridge apple"),
    "turn-robot-first": resume(*STUCK, robots=["apple"]).view,
    "turn-locked": after_move(*TWO, "apple play apple", settings=LOCK),
    "turn-corrected": view_after(resume(*THREE).plays("plum play bridge pear").waits(3), "+tile-apple"),
}
UNDONE = {
    "undone-load": undo_last_move(*FOUR, "apple play apple").view,
    "undone-minus": undo_last_move(*THREE, "plum play minus apple").view,
    "undone-swap": undo_last_move(*THREE, "plum swap pear").view,
    "undone-swap-hand": undo_last_move(*THREE, "plum swap-hand").view,
    "undone-repair": undo_last_move(*STUCK, "apple play bridge plum").view,
    "undone-twice": undo_last_move(*STUCK, "apple play bridge plum", "pear play pear").does("!back confirm").view,
    "undone-surprise": view_after(resume(*STUCK, "apple play bridge plum", settings=SURPRISE), "!back confirm"),
    "undone-last-move": undo_last_move(*LAST, "plum play bridge plum").view,
    "undone-robots": undo_last_move(*ROBOTS_ROUND, robots=FRUITS[1:]).view,
}
INSTRUCTIONS = {
    "do-load": showing(TURNS["turn-load"], Action.LOAD),
    "do-load-two": showing(after_move(*STUCK, "apple play bridge apple"), Action.LOAD),
    "do-unload": showing(TURNS["turn-minus"], Action.UNLOAD),
    "do-lay": showing(TURNS["turn-tile"], Action.LAY),
    "do-lay-first": showing(TURNS["turn-first-tile"], Action.LAY),
    "do-lay-broken": showing(TURNS["turn-broken"], Action.LAY),
    "do-flip": showing(TURNS["turn-repair"], Action.FLIP),
    "do-to-market": showing(after_move(*LAST, "plum play bridge plum"), Action.TO_MARKET),
    "do-discard": showing(TURNS["turn-swap"], Action.DISCARD),
    "do-discard-hand": showing(TURNS["turn-swap-hand"], Action.DISCARD),
    "do-draw": showing(TURNS["turn-swap"], Action.DRAW),
    "do-draw-hand": showing(TURNS["turn-swap-hand"], Action.DRAW),
    "do-fill-trays": showing(TURNS["turn-reminder"], Action.FILL_TRAYS),
    "do-stack-tiles": showing(TURNS["turn-reminder"], Action.STACK_TILES),
    "do-place-donkey": showing(TURNS["turn-reminder"], Action.PLACE_DONKEY),
    "do-deal": showing(TURNS["turn-reminder"], Action.DEAL),
    "do-head-start": showing(view_after(resume(), f"{ALL_AHEAD} start"), Action.HEAD_START),
    "do-check-bridge": showing(UNDONE["undone-repair"], Action.CHECK_BRIDGE),
    "do-check-basket": showing(UNDONE["undone-load"], Action.CHECK_BASKET),
    "do-check-basket-resumed": showing(TURNS["turn-resumed"], Action.CHECK_BASKET),
    "do-check-hand": showing(TURNS["turn-corrected"], Action.CHECK_HAND),
    "do-take-back": showing(UNDONE["undone-load"], Action.TAKE_BACK),
    "do-unload-surprise": showing(UNDONE["undone-surprise"], Action.UNLOAD),
}
CARELESS = {
    "swap-forgotten": view_after(resume(*TWO), "+pear"),
    "turn-forgotten": view_after(resume(*TWO), "+pear +apple apple"),
    "whose": view_after(resume(*TWO), "+orange +minus"),
    "whose-next": view_after(resume(*TWO), "+orange +bridge", "pear"),
    "undo-missed": view_after(resume(*TWO), "+minus !back", "missed"),
    "missed": view_after(resume(*TWO), "+minus !back missed"),
    "missed-locked": view_after(resume(*TWO, settings=LOCK), "+minus !back missed"),
    "undo-first-move": view_after(resume(), "apple pear start !back"),
    "turn-missed": view_after(resume(*TWO), "+minus !back missed +bridge plum"),
    "away": view_after(resume(*THREE), "!ok away", "pear"),
    "away-back": view_after(resume(*THREE, "fix away pear"), "!ok away", "pear"),
    "turn-away": after_move(*FOUR, "fix away pear"),
    "bedtime": view_after(resume(*TWO), "!ok bedtime", "confirm"),
    "menu-next-day": view_after(resume(*TWO, settings=LOCK), "!ok"),
    "end-game-locked": view_after(resume(*TWO, settings=LOCK), "!ok !ok"),
}
MOODS = {
    "mood-groaning": after_move(*lines_for("apple pear", (HEAVY[1] - 3, 2), "pear plum"), "apple play apple"),
    "mood-cheering": after_move(*lines_for("apple pear", (0, 2), "orange"), "fix basket apple 1", "apple play apple"),
    "mood-sulking": after_move(*lines_for("apple pear", (1, 2), "broken plum"), "apple play bridge broken"),
    "mood-dozing": view_when(resume(*TWO).plays("apple play apple").waits(70), lambda view: view.light is Light.DIM),
}
ANTICS = {
    f"antic-{antic.name}": after_move(*THREE, "plum play plum", results=won_by_plum(finished))
    for finished, antic in enumerate(ALL_ANTICS)
}
NUDGES = {
    "nudge-turn": view_when_nudged(resume(*FOUR).plays("apple play apple")),
    "hint-turn": view_when_nudged(resume(*THREE).plays("plum play plum"), Event.HINT),
    "nudge-reminder": view_when_nudged(resume().does("apple pear start")),
    "nudge-tile": view_when_nudged(resume(*TWO).does("+bridge")),
    "hint-joker": view_when_nudged(resume(*THREE).does("+joker"), Event.HINT),
    "nudge-guide": view_when_nudged(follow_guide(Step.TILES)),
    "hint-guide": view_when_nudged(follow_guide(Step.TILES), Event.HINT),
}
QUESTIONS = {
    "tile": view_after(resume(*TWO), "+bridge"),
    "tile-chosen": view_after(resume(*TWO), "+bridge", "plum"),
    "tile-stranger": tap(resume(*TWO).does("+bridge"), STRANGER).view,
    "tile-no-reader": view_with_faults(resume(*TWO).does("+bridge"), "reader"),
    "tile-none-taught": view_after(resume(*TWO, stickers=make_stickers(bridge=1)), "+bridge"),
    "tile-stuck": view_after(resume(*STUCK), "+bridge", "broken"),
    "tile-robot": wait_for_robots_tile(*THREE, robots=["plum"]).view,
    "victim": view_after(resume(*FOUR), "+minus", "orange"),
    **{f"joker-{use}": view_after(resume(*THREE), "+joker", use) for use in ("load", "bridge", "minus")},
    **{f"swap-{option}": view_after(resume(*TWO), "+orange", option) for option in ("cancel", "swap", "swap-hand")},
    "swap-out-of-turn": view_after(resume(*THREE), "+pear"),
    "swap-minus-locked": view_after(resume("players apple pear", settings=LOCK), "+minus"),
    "swap-hand": view_after(resume(*TWO), "!ok swap-hand"),
    "swap-hand-confirm": view_after(resume(*TWO), "!ok swap-hand", "confirm"),
    "swap-hand-playable": resume(*TWO).does("!ok swap-hand +bridge").waits(3).view,
    "which-card": view_after(resume(*THREE), "!left"),
    "which-card-sticker": view_after(tap(resume(*THREE), STRANGER), option="bridge"),
    "which-card-tile": view_after(tap(resume(*THREE), STRANGER), option="tile"),
    "undo-load": view_of_undo(*FOUR, "apple play apple"),
    "undo-confirm": view_after(resume(*FOUR, "apple play apple"), "!back", "confirm"),
    "undo-locked": view_after(resume(*TWO, settings=LOCK), "+apple !back"),
    "undo-last-game": view_after(resume(*THREE), "!ok again confirm !back"),
    "undo-minus": view_of_undo(*THREE, "plum play joker minus apple"),
    "undo-repair": view_of_undo(*STUCK, "apple play bridge plum"),
    "undo-swap": view_of_undo(*THREE, "plum swap pear"),
    "undo-fix": view_of_undo(*THREE, "fix basket pear 4"),
    "undo-fix-turn": view_of_undo(*THREE, "fix turn pear"),
    "undo-tiebreak": view_of_undo(*TIED, "plum holds 2"),
    "undo-robots": view_of_undo(*ROBOTS_ROUND, robots=FRUITS[1:]),
}
SETUP = {
    "setup": view_after(resume()),
    "setup-next": view_after(resume(), "plum", "pear"),
    "setup-add-robot": view_after(resume(), "plum robot clever pear", "robot"),
    "setup-guide": view_after(resume(), "plum apple"),
    "setup-head-start": view_after(resume(), "plum robot gentle pear apple head-start plum 2 head-start pear 1"),
    "head-start": view_after(resume(), "plum apple head-start", "plum"),
    "head-start-count": view_after(resume(), "plum apple head-start plum", "2"),
    "setup-start-two": view_after(resume(), "plum robot gentle apple", "start"),
    "setup-start-four": view_after(resume(), ALL, "start"),
    **{f"robot-{option}": view_after(resume(), "robot", option) for option in ("cancel", "gentle", "clever")},
    "robot-fruit": view_after(resume(), "plum robot gentle", "pear"),
}
GUIDE = {
    **{f"guide-{step}": follow_guide(step).view for step in Step},
    "guide-trays-head-start": follow_guide(Step.TRAYS, AHEAD).view,
    "guide-trays-four": follow_guide(Step.TRAYS, f"{ALL} head-start pear 3").view,
    "guide-deal-robot": follow_guide(Step.DEAL, "plum robot gentle pear").view,
    "guide-deal-three": follow_guide(Step.DEAL, "plum apple pear").view,
    "guide-deal-four": follow_guide(Step.DEAL, ALL).view,
}
ENDS = {
    "tiebreak-begins": after_move(*TIED),
    "tiebreak-no-reader": view_with_faults(resume(*TIED), "reader"),
    "tiebreak": view_after(resume(*TIED[:-1]).plays(TIED[-1]), "+plum +plum"),
    "holds": view_after(resume(*TIED), "!ok"),
    "holds-confirm": view_after(resume(*TIED), "2", "confirm"),
    "tiebreak-four": after_move(*ALL_TIED, "apple holds 1", "pear holds 3"),
    "tiebreak-robot": after_move(*TIED, "plum holds 2", robots=["apple"]),
    "tiebreak-held": showing(after_move(*TIED, "plum holds 1", "apple holds 3"), Act.HELD),
    "winner": after_move(*LAST, "plum play bridge plum"),
    "winner-bedtime": after_move(*LAST, "fix arrive", results=won_by_plum(1)),
    "winner-robot": after_move(*LAST[:-1], "fix basket apple 9", "plum play bridge plum", robots=["apple"]),
    "winner-fixed": after_move(*LAST, "plum play bridge plum", "fix basket apple 8"),
    "winner-of-four": after_move(*lines_for(ALL, (3, 5, 9, 2), EIGHT), "apple play bridge pear"),
    "winner-tiebreak": after_move(*TIED, "plum holds 1", "apple holds 3"),
    "winner-shared": after_move(*TIED, "plum holds 2", "apple holds 2"),
    "winner-three": after_move(*ALL_TIED, *(f"{fruit} holds {0 if fruit == 'pear' else 4}" for fruit in FRUITS)),
    "winner-all": after_move(*ALL_TIED, *(f"{fruit} holds 1" for fruit in FRUITS)),
}
MENUS = {
    **{f"menu-{option}": view_after(resume(*TWO), "!ok", option) for option in view_after(resume(*TWO), "!ok").options},
    "menu-after-a-game": view_after(resume(*LAST, "plum play bridge plum"), "!ok"),
    "menu-play-again": view_after(resume(*LAST, "plum play bridge plum"), "!ok !right"),
    "menu-head-start": view_after(resume(*LAST, "plum play bridge plum"), "!ok", "head-start"),
    "menu-head-start-suggested": view_after(
        resume(*LAST, "plum play bridge plum", results=won_by_plum(2)), "!ok", "head-start"
    ),
    "head-start-suggested": view_after(
        resume(*LAST, "plum play bridge plum", results=won_by_plum(2)), "!ok head-start"
    ),
    "menu-by-hand": view_after(resume(*TWO, settings=LOCK).holds_both_arrows(), option="by-hand"),
    "menu-locked": view_after(resume(*TWO, settings=LOCK), "!ok", "volume"),
    "end-game-again": view_after(resume(*TWO), "!ok again"),
    "end-game-new-game": view_after(resume(*TWO), "!ok new-game", "confirm"),
    "fix": view_after(resume(*FOUR), "!ok fix", "pear"),
    "fix-basket": view_after(resume(*FOUR), "!ok fix apple", "4"),
    "fix-basket-surprise": view_after(resume(*FOUR, settings=SURPRISE), "!ok fix apple"),
    "fix-turn": view_after(resume(*FOUR), "!ok fix turn", "plum"),
    "cards": view_after(resume(stickers=make_stickers(apple=8, pear=8, bridge=12)), "menu cards", "bridge"),
    "cards-tile": view_after(resume(stickers=make_stickers(**{"tile-plum": 2})), "menu cards", "tile-broken"),
    "sticker": view_after(resume(), "menu cards !right +apple", "tile-pear"),
    "sticker-forget": view_after(resume(), "menu cards +tile-broken", "forget"),
    "big-screen": view_after(resume(), "menu big-screen"),
    "power-off-cancel": view_after(resume(), "menu power-off"),
    "power-off": view_after(resume(), "menu power-off", "confirm"),
    "goodbye": view_after(resume(), "menu power-off confirm"),
}
ALBUM = {
    "album-empty": view_after(resume(), "menu album"),
    "album": view_after(resume(results=won_by_plum(3)), "menu album"),
    "album-wrapped": view_after(resume(results=won_by_plum(3)), "menu album", "wrapped"),
    "album-chosen": view_after(resume(results=won_by_plum(3)), "menu album duck"),
    "album-worn": view_after(resume(results=won_by_plum(3)), "menu album sunglasses !back"),
    **{
        f"album-{gift.name}": view_after(resume(results=won_by_plum(len(GIFTS))), "menu album", gift.name)
        for gift in GIFTS
    },
}
SETTING_SCREENS = {
    **{f"settings-{name}": view_after(resume(), "menu settings", name) for name in ("cancel", *MENU_SETTINGS)},
    **{
        f"{name}-{value.name}": view_after(resume(), f"menu settings {name}", value.name)
        for name, setting in MENU_SETTINGS.items()
        for value in setting.values.values()
    },
}


def _in_play() -> Family:
    return resume(*THREE).plays("plum play bridge pear")


def _counting() -> Family:
    return resume(*TIED).does("+plum +plum")


def _played_twice() -> Family:
    family = resume(*THREE).does("+joker bridge pear")
    return tap(family, sticker("joker"))


def _laid_twice() -> Family:
    family = resume(*lines_for("pear apple", (2, 3), "pear")).does("+bridge +tile-plum +bridge").points_at("plum")
    return tap(family, sticker("tile-plum"))


def _not_dealt() -> View:
    tries = (
        view_after(Family(Fittings(virtual=True), seed=seed), "apple pear start !left joker") for seed in range(100)
    )
    return next(view for view in tries if view.notice)


def _robot_shows(reason: Reason, piece: str | None) -> View:
    return wait_for_robot(Notice(reason, piece), *THREE, robots=["plum"]).view


NOTICES = {
    "notice-one-at-a-time": tap(_in_play(), sticker("apple"), sticker("pear")).view,
    "notice-not-a-sticker": tap(_in_play(), "08A1B2C3").view,
    "notice-unknown-sticker": tap(_counting(), STRANGER).view,
    "notice-unknown-sticker-locked": tap(resume(*TWO, settings=LOCK), STRANGER).view,
    "notice-already-played": _played_twice().view,
    "notice-already-laid": _laid_twice().view,
    "notice-already-counted": tap(_counting(), sticker("plum")).view,
    "notice-teaching-ended": view_after(resume(stickers=make_stickers(apple=8, bridge=12)), "menu cards !back"),
    "notice-teaching-ended-all": view_after(resume(stickers=WHOLE_BOX), "menu cards !back"),
    "notice-already-seated": view_after(resume().does("plum").points_at("pear"), "+plum"),
    "notice-nothing-to-take": view_after(resume(), "apple pear start +minus"),
    "notice-bridge-card-first": view_after(resume(*THREE), "+tile-pear"),
    "notice-bridge-card-first-unknown": view_after(tap(resume(*THREE), STRANGER), "tile"),
    "notice-fruit-card-needed": view_after(_counting(), "+joker"),
    "notice-fruit-card-needed-any": view_after(resume(), "+joker"),
    "notice-answer-first": view_after(resume(*FOUR).does("+minus").points_at("orange"), "+apple"),
    "notice-answer-first-tile": view_after(resume(*TWO), "+bridge +apple"),
    "notice-answer-first-guide": view_after(follow_guide(Step.DEAL), "+apple"),
    "notice-game-over": view_after(resume(*LAST, "plum play bridge plum"), "+apple"),
    "notice-nothing-to-undo": view_after(resume(), "apple robot gentle pear start !back"),
    "notice-playable": view_after(resume(*TWO), "!ok swap-hand +bridge"),
    "notice-not-playable": view_after(resume(*TWO), "!ok swap-hand +orange"),
    "notice-ask-an-adult": view_after(resume(*TWO, settings=LOCK), "!back"),
    "notice-card-first": view_after(resume(*TIED, settings=LOCK), "!ok"),
    "notice-hand-can-play": view_after(resume(*TWO), "!ok swap-hand +bridge confirm"),
    "notice-not-in-the-hand": _not_dealt(),
    "notice-wrong-count": view_after(Family(Fittings(virtual=True), match=match_from(*TIED)), "!right !ok"),
    "notice-weak-power": Parent(FirstStartStep.DONE).has_weak_power().waits_for(lambda view: view.notice).view,
    "notice-robots-turn": view_after(resume(*THREE, robots=["plum"]), "+apple"),
    "notice-robot-plays": _robot_shows(Reason.ROBOT_PLAYS, "bridge"),
    "notice-robot-swaps": _robot_shows(Reason.ROBOT_SWAPS, "pear"),
    "notice-robot-swaps-hand": _robot_shows(Reason.ROBOT_SWAPS, None),
    **NAME_NOTICES,
}
FAULTS = {
    "fault-reader": view_with_faults(resume(*TWO), "reader"),
    "fault-storage": view_with_faults(resume(*STUCK).does("+bridge").points_at("broken"), "storage"),
    "fault-display": view_with_faults(resume().does("plum").points_at("pear"), "display"),
    "fault-all": view_with_faults(resume(*STUCK).plays("apple play bridge plum"), *PARTS),
}

CHAPTERS = {
    "Taking seats": SETUP,
    "The guide": GUIDE,
    "A turn": TURNS,
    "Instructions": INSTRUCTIONS,
    "After an undo": UNDONE,
    "Children who forget, leave or go to bed": CARELESS,
    "Moods": MOODS,
    "Nudges": NUDGES,
    "Questions": QUESTIONS,
    "The end": ENDS,
    "The menu": MENUS,
    "The album": ALBUM,
    "Names and own cards": NAME_SCENES,
    "Settings": SETTING_SCREENS,
    "Notices": NOTICES,
    "Faults": FAULTS,
    **JOURNEY_CHAPTERS,
    **STANDALONE_CHAPTERS,
}
SCENES = {name: scene for chapter in CHAPTERS.values() for name, scene in chapter.items()}
ANIMATIONS = (
    *("turn-start", "turn-load", "turn-minus", "turn-tile", "turn-broken", "turn-repair"),
    *("mood-groaning", "mood-cheering", "mood-sulking", "nudge-turn"),
    *("tiebreak-begins", "winner", "winner-bedtime"),
    *JOURNEY_ANIMATIONS,
)


def with_settings(view: View, **changes: Any) -> View:
    """Return the same view with these settings changed."""
    return replace(view, memory=replace(view.memory, settings=replace(view.settings, **changes)))


def in_language(view: View, language: str) -> View:
    """Return the same view in another language."""
    return with_settings(view, language=language)
