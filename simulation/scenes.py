"""Every screen, notice and fault as a view. The gallery shows these, and the tests hold the screens to it."""

from dataclasses import replace

from companion.dialogue.settings import VALUES, Settings
from companion.dialogue.view import PARTS, Cue, Event, Notice, Reason, View
from companion.game import Card, Fruit, Phase, read_record
from companion.game.pieces import FACES
from companion.play.match import Entry, Level, Match

FRUITS = tuple(Fruit)
KINDS = (*Card, *(f"tile-{face}" for face in FACES))
MENU = ("cancel", "again", "swap-hand", "undo", "fix", "new-game", "cards", "settings", "big-screen", "power-off")
CONFIRM = ("cancel", "confirm")
SURPRISE = Settings(surprise=True)


def match(*lines, robots=()):
    game = read_record("\n".join(lines))
    entries = tuple(Entry(after.last_move) for after in game.history)
    return Match(game, robots={Fruit(fruit): Level.GENTLE for fruit in robots}, entries=entries)


def table(players, counts, tiles="", rules=""):
    """The lines of a record that lead to these counts and tiles, with the first player to move."""
    first = players.split()[0]
    lines = [f"players {players}", f"rules {rules}"]
    for tile in tiles.split():
        lines += [f"{first} play bridge {tile}", f"fix turn {first}"]
    return [*lines, *(f"fix basket {fruit} {count}" for fruit, count in zip(players.split(), counts, strict=True))]


def view(screen, options=(), selected=0, game=None, **more):
    options = tuple(map(str, options))
    selected = (options[selected] if isinstance(selected, int) else selected) if options else None
    if game:
        more = {"match": game, "seats": {fruit: game.robots.get(fruit) for fruit in game.game.players}, **more}
    return View(screen, options, selected, **more)


def after(*lines, robots=(), **more):
    """The screen that these lines of a record lead to, just after their last move."""
    game = match(*lines, robots=robots)
    cue = Cue(1, Event.MOVED if game.entries else Event.STARTED)
    if game.game.phase is Phase.TIEBREAK:
        options = () if game.robot_to_move else range(game.game.hand_size + 1)
        return view("tiebreak", options, game=game, cue=cue, **more)
    return view("winner" if game.game.winners else "turn", game=game, cue=cue, **more)


def setup(seats, selected):
    free = [fruit for fruit in FRUITS if fruit not in seats]
    options = [*free, *["start"] * (len(seats) > 1), *["robot"] * bool(free), "menu"]
    return view("setup", options, selected, seats=seats)


def setting(name, selected):
    return view(name, ("cancel", *VALUES[name]), selected, subject=Settings().named()[name])


def undo(*lines, robots=()):
    return view("undo", CONFIRM, game=match(*lines, robots=robots))


EIGHT = "pear plum broken apple orange pear apple plum"
ALL = "apple pear orange plum"
TWO = table("apple pear", (3, 2), "pear plum")
THREE = table("plum apple pear", (2, 4, 1), "pear plum apple")
FOUR = table(ALL, (3, 1, 4, 2), "pear plum orange apple")
STUCK = table(ALL, (3, 1, 4, 2), "pear plum orange broken")
LAST = table("plum apple pear", (5, 4, 2), EIGHT)
TIED = [*table("plum apple pear", (4, 5, 2), EIGHT), "plum play bridge plum"]
ALL_TIED = [*table(ALL, (9, 9, 9, 9), EIGHT), "apple play bridge plum"]
WINS = {"apple": 2, "plum": 11}

TURNS = {
    "turn-start": after("players apple pear"),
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
}
QUESTIONS = {
    "tile": view("tile", FACES, "plum", match(*TWO), subject="bridge"),
    "tile-stuck": view("tile", FACES, "broken", match(*STUCK), subject="bridge"),
    "tile-robot": view("tile", FACES, "apple", match(*THREE, robots=["plum"]), subject="bridge"),
    "victim": view("victim", FRUITS[1:], "orange", match(*FOUR), subject="minus"),
    **{
        f"joker-{use}": view("joker", ("load", "bridge", "minus"), use, match(*THREE), subject="joker")
        for use in ("load", "bridge", "minus")
    },
    **{
        f"swap-{option}": view("swap", ("cancel", "swap", "swap-hand"), option, match(*TWO), subject="orange")
        for option in ("cancel", "swap", "swap-hand")
    },
    "swap-hand": view("swap-hand", CONFIRM, 0, match(*TWO)),
    "which-card": view("which-card", ("cancel", *Card), 0, match(*THREE)),
    "which-card-sticker": view("which-card", ("cancel", *Card), "bridge", match(*THREE), subject="sticker"),
    "undo-load": undo(*FOUR, "apple play apple"),
    "undo-minus": undo(*THREE, "plum play joker minus apple"),
    "undo-repair": undo(*STUCK, "apple play bridge plum"),
    "undo-swap": undo(*THREE, "plum swap pear"),
    "undo-fix": undo(*THREE, "fix basket pear 4"),
    "undo-fix-turn": undo(*THREE, "fix turn pear"),
    "undo-tiebreak": undo(*TIED, "plum holds 2"),
    "undo-robots": undo(
        *STUCK,
        *("apple play bridge plum", "pear play bridge pear", "orange play orange", "plum play bridge broken"),
        robots=FRUITS[1:],
    ),
}
SETUP = {
    "setup": setup({}, "apple"),
    "setup-next": setup({Fruit.PLUM: None}, "pear"),
    "setup-add-robot": setup({Fruit.PLUM: None, Fruit.PEAR: Level.CLEVER}, "robot"),
    "setup-start-two": setup({Fruit.PLUM: None, Fruit.APPLE: Level.GENTLE}, "start"),
    "setup-start-four": setup(dict.fromkeys(FRUITS), "start"),
    **{f"robot-{option}": view("robot", ("cancel", *Level), option) for option in ("cancel", "gentle", "clever")},
    "robot-fruit": view("robot-fruit", ("cancel", *FRUITS[:3]), "pear", subject="gentle"),
}
ENDS = {
    "tiebreak": after(*TIED, selected=2),
    "tiebreak-four": after(*ALL_TIED, "apple holds 1", "pear holds 3"),
    "tiebreak-robot": after(*TIED, "plum holds 2", robots=["apple"]),
    "winner": after(*LAST, "plum play bridge plum", counts=WINS),
    "winner-of-four": after(*table(ALL, (3, 5, 9, 2), EIGHT), "apple play bridge pear", counts={"orange": 1}),
    "winner-tiebreak": after(*TIED, "plum holds 1", "apple holds 3", counts=WINS),
    "winner-shared": after(*TIED, "plum holds 2", "apple holds 2", counts=WINS),
    "winner-three": after(*ALL_TIED, *(f"{fruit} holds {4 * (fruit != 'pear')}" for fruit in FRUITS), counts=WINS),
    "winner-all": after(*ALL_TIED, *(f"{fruit} holds 1" for fruit in FRUITS), counts=WINS),
}
MENUS = {
    **{f"menu-{option}": view("menu", MENU, option, match(*TWO)) for option in MENU},
    "end-game-again": view("end-game", CONFIRM, 0, match(*TWO), subject="again"),
    "end-game-new-game": view("end-game", CONFIRM, 1, match(*TWO), subject="new-game"),
    "fix": view("fix", ("cancel", *FRUITS, "turn"), "pear", match(*FOUR)),
    "fix-basket": view("fix-basket", "3456789012", 1, match(*FOUR), subject="apple"),
    "fix-turn": view("fix-turn", ("cancel", *FRUITS[1:]), "plum", match(*FOUR)),
    "cards": view("cards", KINDS, "bridge", counts={"apple": 8, "pear": 8, "bridge": 12}),
    "cards-tile": view("cards", KINDS, "tile-broken", counts={"tile-plum": 2}),
    "sticker": view("sticker", ("cancel", *KINDS[1:], "forget"), "tile-pear", subject="apple"),
    "sticker-forget": view("sticker", ("cancel", *KINDS[:-1], "forget"), "forget", subject="tile-broken"),
    "big-screen": view("big-screen", subject="http://192.168.1.23:8080/"),
    "power-off": view("power-off", CONFIRM, 1),
    "goodbye": view("goodbye"),
}
SETTINGS = {
    **{f"settings-{name}": view("settings", ("cancel", *VALUES), name) for name in ("cancel", *VALUES)},
    **{f"{name}-{value}": setting(name, value) for name, values in VALUES.items() for value in values},
}

_TURN, _TIE = TURNS["turn-tile"], ENDS["tiebreak"]
_ROBOT = after(*THREE, robots=["plum"])
NOTICES = {
    f"notice-{reason}{suffix}": replace(screen, notice=Notice(reason, subject), cue=Cue(1, Event.NOTICE))
    for reason, subject, screen, suffix in [
        (Reason.ONE_AT_A_TIME, None, _TURN, ""),
        (Reason.NOT_A_STICKER, None, _TURN, ""),
        (Reason.UNKNOWN_STICKER, None, _TIE, ""),
        (Reason.ALREADY_PLAYED, "joker", _TURN, ""),
        (Reason.ALREADY_LAID, "tile-plum", QUESTIONS["tile"], ""),
        (Reason.ALREADY_COUNTED, "plum", _TIE, ""),
        (Reason.ALREADY_SEATED, "plum", SETUP["setup-next"], ""),
        (Reason.NOTHING_TO_TAKE, "minus", TURNS["turn-start"], ""),
        (Reason.BRIDGE_CARD_FIRST, "tile-pear", _TURN, ""),
        (Reason.FRUIT_CARD_NEEDED, "plum", _TIE, ""),
        (Reason.FRUIT_CARD_NEEDED, None, SETUP["setup"], "-any"),
        (Reason.ANSWER_FIRST, None, QUESTIONS["victim"], ""),
        (Reason.GAME_OVER, None, ENDS["winner"], ""),
        (Reason.NOTHING_TO_UNDO, None, TURNS["turn-start"], ""),
        (Reason.PLAYABLE, "bridge", QUESTIONS["swap-hand"], ""),
        (Reason.NOT_PLAYABLE, "orange", QUESTIONS["swap-hand"], ""),
        (Reason.ROBOTS_TURN, "plum", _ROBOT, ""),
        (Reason.ROBOT_PLAYS, "bridge", _ROBOT, ""),
        (Reason.ROBOT_SWAPS, "pear", _ROBOT, ""),
        (Reason.ROBOT_SWAPS, None, _ROBOT, "-hand"),
    ]
}
FAULTS = {
    "fault-reader": replace(TURNS["turn-start"], faults=("reader",)),
    "fault-storage": replace(QUESTIONS["tile-stuck"], faults=("storage",)),
    "fault-display": replace(SETUP["setup-next"], faults=("display",)),
    "fault-all": replace(TURNS["turn-repair"], faults=PARTS),
}

CHAPTERS = {
    "Taking seats": SETUP,
    "A turn": TURNS,
    "Questions": QUESTIONS,
    "The end": ENDS,
    "The menu": MENUS,
    "Settings": SETTINGS,
    "Notices": NOTICES,
    "Faults": FAULTS,
}
SCENES = {name: scene for chapter in CHAPTERS.values() for name, scene in chapter.items()}
ANIMATIONS = (
    *("turn-start", "turn-load", "turn-minus", "turn-tile", "turn-broken", "turn-repair"),
    *("winner", "winner-shared"),
)


def in_language(scene, language):
    subject = language if scene.screen == "language" else scene.subject
    return replace(scene, settings=replace(scene.settings, language=language), subject=subject)
