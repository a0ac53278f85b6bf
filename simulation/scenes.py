"""Every screen, notice and fault, reached by playing the dialogue. The gallery shows these, and the tests use them."""

from dataclasses import replace

from companion.dialogue.flows.guide import Step
from companion.dialogue.inputs import Health
from companion.dialogue.state import Capabilities
from companion.dialogue.view import PARTS, Event, Light, Notice, Reason
from companion.dialogue.waiting import BEAT_S
from companion.game import Fruit, read_record
from companion.memory.memory import Result
from companion.memory.settings import SETTINGS, Settings
from companion.play.character import HEAVY, Ending, ending
from companion.play.match import Entry, Level, Match

from .family import STRANGER, Family, sticker
from .standalone import STANDALONE_CHAPTERS

FRUITS = tuple(Fruit)
FITTINGS = Capabilities(can_power_off=True, big_screen="http://192.168.1.23:8080/")
LOCK = Settings(lock=True)
SURPRISE = Settings(surprise=True)


def match(*lines, robots=(), **more):
    game = read_record("\n".join(lines))
    entries = tuple(Entry(after.last_move) for after in game.history)
    return Match(game, robots={Fruit(fruit): Level.GENTLE for fruit in robots}, entries=entries, **more)


def table(players, counts, tiles="", rules=""):
    """The lines of a record that lead to these counts and tiles, with the first player to move."""
    first = players.split()[0]
    lines = [f"players {players}", f"rules {rules}"]
    for tile in tiles.split():
        lines += [f"{first} play bridge {tile}", f"fix turn {first}"]
    return [*lines, *(f"fix basket {fruit} {count}" for fruit, count in zip(players.split(), counts, strict=True))]


def at(*lines, robots=(), seed=0, guided=False, **remembered):
    """A family whose device resumes the game of this record; without one, on `setup`."""
    stored = match(*lines, robots=robots, seed=seed, guided=guided) if lines else None
    return Family(FITTINGS, match=stored, **remembered)


def after(*lines, **how):
    """The view just after the record's last move."""
    return at(*lines[:-1], **how).plays(lines[-1]).view


def on(family, words="", option=None):
    """The view after `Family.does`, with the cursor on the option."""
    family.does(words)
    return (family.points_at(option) if option else family).view


def tapping(family, *uids):
    family.taps(*uids)
    return family


def failing(family, *parts):
    for part in parts:
        family.step(Health(part, False, family.now))
    return family.view


def robot_shows(notice, *lines, robots):
    """With the first deal in which the robot does that."""
    for seed in range(10_000):
        family = at(*lines, robots=robots, seed=seed)
        if family.waits_for(lambda view: view.notice).view.notice == notice:
            return family
    raise LookupError(f"no deal leads to {notice}")


def robot_builds(*lines, robots):
    family = robot_shows(Notice(Reason.ROBOT_PLAYS, "bridge"), *lines, robots=robots)
    return family.waits_for(lambda view: view.screen == "tile")


def undo(*lines, robots=()):
    return on(at(*lines, robots=robots), "!ok undo" if lines[-1].split()[1] != "holds" else "!back undo")


def undone(*lines, robots=()):
    """The family that has confirmed the undo."""
    return at(*lines, robots=robots).does("!back confirm")


def when(family, holds):
    return family.waits_for(holds).view


def settled(*lines, **how):
    """The view once the pieces of the record's last move can have been moved."""
    return when(at(*lines[:-1], **how).plays(lines[-1]), lambda view: not view.moving_pieces)


def nudged(family, event=Event.NUDGE):
    return when(family, lambda view: view.cue.event is event)


def ends_with(how, **remembered):
    """The first deal of a game whose finale has that ending."""
    finales = (settled(*LAST, "plum play bridge plum", seed=seed, **remembered) for seed in range(100))
    return next(view for view in finales if ending(view.match) is how)


def guide(step, seating="plum apple", **remembered):
    return at(**remembered).does(f"{seating} guide" + " !ok" * list(Step).index(step))


def taught(**counts):
    return {sticker(kind, number): kind for kind, count in counts.items() for number in range(count)}


EIGHT = "pear plum broken apple orange pear apple plum"
ALL = "apple pear orange plum"
TWO = table("apple pear", (3, 2), "pear plum")
THREE = table("plum apple pear", (2, 4, 1), "pear plum apple")
FOUR = table(ALL, (3, 1, 4, 2), "pear plum orange apple")
STUCK = table(ALL, (3, 1, 4, 2), "pear plum orange broken")
LAST = table("plum apple pear", (5, 4, 2), EIGHT)
TIED = [*table("plum apple pear", (4, 5, 2), EIGHT), "plum play bridge plum"]
ALL_TIED = [*table(ALL, (9, 9, 9, 9), EIGHT), "apple play bridge plum"]
ROBOTS_ROUND = [
    *STUCK,
    *("apple play bridge plum", "pear play bridge pear", "orange play orange", "plum play bridge broken"),
]
AHEAD = "plum apple head-start plum 2"
ALL_AHEAD = " ".join([ALL, *(f"head-start {fruit} 3" for fruit in FRUITS)])
LOST_TWICE = (Result(dict.fromkeys((Fruit.PLUM, Fruit.APPLE, Fruit.PEAR)), (Fruit.PLUM,)),) * 2

TURNS = {
    "turn-start": on(guide(Step.STORY, "apple pear"), "!ok"),
    "turn-reminder": on(at(), "apple pear start"),
    "turn-reminder-head-start": on(at(), f"{AHEAD} start"),
    "turn-reminder-all-ahead": on(at(), f"{ALL_AHEAD} start"),
    "turn-resumed": at(*FOUR, "apple play apple").view,
    "turn-load": after(*FOUR, "apple play apple"),
    "turn-minus": after(*THREE, "plum play minus apple"),
    "turn-tile": after(*THREE, "plum play bridge pear"),
    "turn-tile-loads-nothing": after(*TWO, "apple play bridge orange"),
    "turn-broken": after(*FOUR, "apple play bridge broken"),
    "turn-stuck": after(*table("apple pear", (3, 2), "pear plum apple pear orange broken"), "apple play apple"),
    "turn-repair": after(*STUCK, "apple play bridge plum"),
    "turn-repair-onto-broken": after(*STUCK, "apple play bridge broken"),
    "turn-flip-only": after(
        *table("orange plum", (1, 0), "broken", "joker-repair=flip-only"), "orange play joker bridge"
    ),
    "turn-extra-card": after(*table("apple pear", (6, 7), EIGHT, "finish=extra-card"), "apple play bridge apple"),
    "turn-swap": after(*THREE, "plum swap pear"),
    "turn-swap-hand": after(*THREE, "plum swap-hand"),
    "turn-fix-basket": after(*THREE, "fix basket pear 8"),
    "turn-fix-turn": after(*THREE, "fix turn pear"),
    "turn-robots": after(*FOUR, "apple play apple", robots=("pear", "plum")),
    "turn-surprise": after(*THREE, "plum play plum", settings=SURPRISE),
    "turn-robot-moved": when(
        robot_shows(Notice(Reason.ROBOT_PLAYS, "plum"), *THREE, robots=["plum"]), lambda view: view.orders
    ),
    "turn-robot-has-chosen": when(
        at(*TWO, robots=["pear"]).listens().plays("apple play apple").waits_for(lambda view: view.notice),
        lambda view: not view.notice,
    ),
    "turn-first-tile": after("players apple pear", "apple play bridge apple"),
    "turn-robot-first": at(*STUCK, robots=["apple"]).view,
    "turn-locked": after(*TWO, "apple play apple", settings=LOCK),
    "turn-corrected": on(at(*THREE).plays("plum play bridge pear").waits(3), "+tile-apple"),
}
UNDONE = {
    "undone-load": undone(*FOUR, "apple play apple").view,
    "undone-minus": undone(*THREE, "plum play minus apple").view,
    "undone-swap": undone(*THREE, "plum swap pear").view,
    "undone-swap-hand": undone(*THREE, "plum swap-hand").view,
    **{f"undone-repair-{n + 1}": undone(*STUCK, "apple play bridge plum").waits(BEAT_S * n).view for n in range(3)},
    "undone-last-move": undone(*LAST, "plum play bridge plum").view,
    "undone-robots": undone(*ROBOTS_ROUND, robots=FRUITS[1:]).view,
}
MOODS = {
    "mood-groaning": after(*table("apple pear", (HEAVY[1] - 3, 2), "pear plum"), "apple play apple"),
    "mood-cheering": after(*table("apple pear", (0, 2), "orange"), "fix basket apple 1", "apple play apple"),
    "mood-sulking": after(*table("apple pear", (1, 2), "broken plum"), "apple play bridge broken"),
    "mood-dozing": when(at(*TWO).plays("apple play apple").waits(70), lambda view: view.light is Light.DIM),
}
NUDGES = {
    "nudge-turn": nudged(at(*FOUR).plays("apple play apple")),
    "hint-turn": nudged(at(*THREE).plays("plum play plum"), Event.HINT),
    "nudge-reminder": nudged(at().does("apple pear start")),
    "nudge-tile": nudged(at(*TWO).does("+bridge")),
    "hint-joker": nudged(at(*THREE).does("+joker"), Event.HINT),
    "nudge-guide": nudged(guide(Step.TILES)),
    "hint-guide": nudged(guide(Step.TILES), Event.HINT),
}
QUESTIONS = {
    "tile": on(at(*TWO), "+bridge"),
    "tile-chosen": on(at(*TWO), "+bridge", "plum"),
    "tile-stranger": tapping(at(*TWO).does("+bridge"), STRANGER).view,
    "tile-no-reader": failing(at(*TWO).does("+bridge"), "reader"),
    "tile-none-taught": on(at(*TWO, stickers=taught(bridge=1)), "+bridge"),
    "tile-stuck": on(at(*STUCK), "+bridge", "broken"),
    "tile-robot": robot_builds(*THREE, robots=["plum"]).view,
    "victim": on(at(*FOUR), "+minus", "orange"),
    **{f"joker-{use}": on(at(*THREE), "+joker", use) for use in ("load", "bridge", "minus")},
    **{f"swap-{option}": on(at(*TWO), "+orange", option) for option in ("cancel", "swap", "swap-hand")},
    "swap-out-of-turn": on(at(*TWO), "+pear"),
    "swap-minus-locked": on(at("players apple pear", settings=LOCK), "+minus"),
    "swap-hand": on(at(*TWO), "!ok swap-hand"),
    "swap-hand-confirm": on(at(*TWO), "!ok swap-hand", "confirm"),
    "swap-hand-playable": at(*TWO).does("!ok swap-hand +bridge").waits(3).view,
    "which-card": on(at(*THREE), "!left"),
    "which-card-sticker": on(tapping(at(*THREE), STRANGER), option="bridge"),
    "which-card-tile": on(tapping(at(*THREE), STRANGER), option="tile"),
    "undo-load": undo(*FOUR, "apple play apple"),
    "undo-confirm": on(at(*FOUR, "apple play apple"), "!back", "confirm"),
    "undo-locked": on(at(*TWO, settings=LOCK), "+apple !back"),
    "undo-last-game": on(at(*THREE), "!ok again confirm !back"),
    "undo-minus": undo(*THREE, "plum play joker minus apple"),
    "undo-repair": undo(*STUCK, "apple play bridge plum"),
    "undo-swap": undo(*THREE, "plum swap pear"),
    "undo-fix": undo(*THREE, "fix basket pear 4"),
    "undo-fix-turn": undo(*THREE, "fix turn pear"),
    "undo-tiebreak": undo(*TIED, "plum holds 2"),
    "undo-robots": undo(*ROBOTS_ROUND, robots=FRUITS[1:]),
}
SETUP = {
    "setup": on(at()),
    "setup-next": on(at(), "plum", "pear"),
    "setup-add-robot": on(at(), "plum robot clever pear", "robot"),
    "setup-guide": on(at(), "plum apple"),
    "setup-head-start": on(at(), "plum robot gentle pear apple head-start plum 2 head-start pear 1"),
    "head-start": on(at(), "plum apple head-start", "plum"),
    "head-start-count": on(at(), "plum apple head-start plum", "2"),
    "setup-start-two": on(at(), "plum robot gentle apple", "start"),
    "setup-start-four": on(at(), ALL, "start"),
    **{f"robot-{option}": on(at(), "robot", option) for option in ("cancel", "gentle", "clever")},
    "robot-fruit": on(at(), "plum robot gentle", "pear"),
}
GUIDE = {
    **{f"guide-{step}": guide(step).view for step in Step},
    "guide-trays-head-start": guide(Step.TRAYS, AHEAD).view,
    "guide-trays-four": guide(Step.TRAYS, f"{ALL} head-start pear 3").view,
    "guide-deal-robot": guide(Step.DEAL, "plum robot gentle pear").view,
    "guide-deal-three": guide(Step.DEAL, "plum apple pear").view,
    "guide-deal-four": guide(Step.DEAL, ALL).view,
}
ENDS = {
    "tiebreak-orders": after(*TIED),
    "tiebreak-no-reader": failing(at(*TIED), "reader"),
    "tiebreak": on(at(*TIED[:-1]).plays(TIED[-1]), "+plum +plum"),
    "tiebreak-four": after(*ALL_TIED, "apple holds 1", "pear holds 3"),
    "tiebreak-robot": after(*TIED, "plum holds 2", robots=["apple"]),
    "winner-orders": after(*LAST, "plum play bridge plum"),
    "winner": ends_with(Ending.DANCE, wins={"apple": 2, "plum": 10}),
    "winner-carrot": ends_with(Ending.CARROT),
    "winner-nap": ends_with(Ending.NAP),
    "winner-suggestion": settled(*LAST, "plum play bridge plum", results=LOST_TWICE),
    "winner-of-four": settled(*table(ALL, (3, 5, 9, 2), EIGHT), "apple play bridge pear"),
    "winner-tiebreak": after(*TIED, "plum holds 1", "apple holds 3", wins={"apple": 1, "plum": 11}),
    "winner-shared": after(*TIED, "plum holds 2", "apple holds 2", wins={"apple": 1, "plum": 10}),
    "winner-three": after(
        *ALL_TIED, *(f"{fruit} holds {4 * (fruit != 'pear')}" for fruit in FRUITS), wins={"apple": 1, "plum": 10}
    ),
    "winner-all": after(*ALL_TIED, *(f"{fruit} holds 1" for fruit in FRUITS), wins={"apple": 1, "plum": 10}),
}
MENUS = {
    **{f"menu-{option}": on(at(*TWO), "!ok", option) for option in on(at(*TWO), "!ok").options},
    "menu-after-a-game": on(at(*LAST, "plum play bridge plum"), "!ok"),
    "menu-play-again": on(at(*LAST, "plum play bridge plum"), "!ok !right"),
    "menu-head-start": on(at(*LAST, "plum play bridge plum"), "!ok", "head-start"),
    "menu-by-hand": on(at(*TWO, settings=LOCK).holds_both_arrows(), option="by-hand"),
    "menu-locked": on(at(*TWO, settings=LOCK), "!ok", "volume"),
    "end-game-again": on(at(*TWO), "!ok again"),
    "end-game-new-game": on(at(*TWO), "!ok new-game", "confirm"),
    "fix": on(at(*FOUR), "!ok fix", "pear"),
    "fix-basket": on(at(*FOUR), "!ok fix apple", "4"),
    "fix-basket-surprise": on(at(*FOUR, settings=SURPRISE), "!ok fix apple"),
    "fix-turn": on(at(*FOUR), "!ok fix turn", "plum"),
    "cards": on(at(stickers=taught(apple=8, pear=8, bridge=12)), "menu cards", "bridge"),
    "cards-tile": on(at(stickers=taught(**{"tile-plum": 2})), "menu cards", "tile-broken"),
    "sticker": on(at(), "menu cards !right +apple", "tile-pear"),
    "sticker-forget": on(at(), "menu cards +tile-broken", "forget"),
    "big-screen": on(at(), "menu big-screen"),
    "power-off-cancel": on(at(), "menu power-off"),
    "power-off": on(at(), "menu power-off", "confirm"),
    "goodbye": on(at(), "menu power-off confirm"),
}
SETTING_SCREENS = {
    **{f"settings-{name}": on(at(), "menu settings", name) for name in ("cancel", *SETTINGS)},
    **{
        f"{name}-{value.name}": on(at(), f"menu settings {name}", value.name)
        for name, setting in SETTINGS.items()
        for value in setting.values
    },
}


def _in_play():
    return at(*THREE).plays("plum play bridge pear")


def _counting():
    return at(*TIED).does("+plum +plum")


def _played_twice():
    family = at(*THREE).does("+joker bridge pear")
    return tapping(family, sticker("joker"))


def _laid_twice():
    family = at(*table("pear apple", (2, 3), "pear")).does("+bridge +tile-plum +bridge").points_at("plum")
    return tapping(family, sticker("tile-plum"))


def _not_dealt():
    tries = (on(Family(Capabilities(virtual=True), seed=seed), "apple pear start !left joker") for seed in range(100))
    return next(view for view in tries if view.notice)


def _robot_shows(reason, piece):
    return robot_shows(Notice(reason, piece), *THREE, robots=["plum"]).view


NOTICES = {
    "notice-one-at-a-time": tapping(_in_play(), sticker("apple"), sticker("pear")).view,
    "notice-not-a-sticker": tapping(_in_play(), "08A1B2C3").view,
    "notice-unknown-sticker": tapping(_counting(), STRANGER).view,
    "notice-unknown-sticker-locked": tapping(at(*TWO, settings=LOCK), STRANGER).view,
    "notice-already-played": _played_twice().view,
    "notice-already-laid": _laid_twice().view,
    "notice-already-counted": tapping(_counting(), sticker("plum")).view,
    "notice-already-seated": on(at().does("plum").points_at("pear"), "+plum"),
    "notice-nothing-to-take": on(at(), "apple pear start +minus"),
    "notice-bridge-card-first": on(at(*THREE), "+tile-pear"),
    "notice-bridge-card-first-unknown": on(tapping(at(*THREE), STRANGER), "tile"),
    "notice-fruit-card-needed": on(_counting(), "+joker"),
    "notice-fruit-card-needed-any": on(at(), "+joker"),
    "notice-answer-first": on(at(*FOUR).does("+minus").points_at("orange"), "+apple"),
    "notice-answer-first-tile": on(at(*TWO), "+bridge +apple"),
    "notice-answer-first-guide": on(guide(Step.DEAL), "+apple"),
    "notice-game-over": on(at(*LAST, "plum play bridge plum", wins={"apple": 2, "plum": 10}), "+apple"),
    "notice-nothing-to-undo": on(at(), "apple pear start !back"),
    "notice-playable": on(at(*TWO), "!ok swap-hand +bridge"),
    "notice-not-playable": on(at(*TWO), "!ok swap-hand +orange"),
    "notice-ask-an-adult": on(at(*TWO, settings=LOCK), "!back"),
    "notice-card-first": on(at(*TIED, settings=LOCK), "!ok"),
    "notice-hand-can-play": on(at(*TWO), "!ok swap-hand +bridge confirm"),
    "notice-not-in-the-hand": _not_dealt(),
    "notice-wrong-count": on(Family(Capabilities(virtual=True), match=match(*TIED)), "!left !ok"),
    "notice-robots-turn": on(at(*THREE, robots=["plum"]), "+apple"),
    "notice-robot-plays": _robot_shows(Reason.ROBOT_PLAYS, "bridge"),
    "notice-robot-swaps": _robot_shows(Reason.ROBOT_SWAPS, "pear"),
    "notice-robot-swaps-hand": _robot_shows(Reason.ROBOT_SWAPS, None),
}
FAULTS = {
    "fault-reader": failing(at(*TWO), "reader"),
    "fault-storage": failing(at(*STUCK).does("+bridge").points_at("broken"), "storage"),
    "fault-display": failing(at().does("plum").points_at("pear"), "display"),
    "fault-all": failing(at(*STUCK).plays("apple play bridge plum"), *PARTS),
}

CHAPTERS = {
    "Taking seats": SETUP,
    "The guide": GUIDE,
    "A turn": TURNS,
    "After an undo": UNDONE,
    "Moods": MOODS,
    "Nudges": NUDGES,
    "Questions": QUESTIONS,
    "The end": ENDS,
    "The menu": MENUS,
    "Settings": SETTING_SCREENS,
    "Notices": NOTICES,
    "Faults": FAULTS,
    **STANDALONE_CHAPTERS,
}
SCENES = {name: scene for chapter in CHAPTERS.values() for name, scene in chapter.items()}
ANIMATIONS = (
    *("turn-start", "turn-load", "turn-minus", "turn-tile", "turn-broken", "turn-repair"),
    *("mood-groaning", "mood-cheering", "mood-sulking", "nudge-turn"),
    *("winner", "winner-carrot", "winner-nap", "winner-shared"),
)


def with_settings(view, **changes):
    return replace(view, memory=replace(view.memory, settings=replace(view.settings, **changes)))


def in_language(view, language):
    return with_settings(view, language=language)
