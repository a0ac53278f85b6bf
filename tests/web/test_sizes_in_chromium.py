"""Nothing that matters is covered, cut off or too small, at any size, in the language with the longest words.

The big screen is checked in every scene of the gallery, so a new scene is checked as soon as it is added there.
`flaws.js` says what a flaw is. A failure names each flaw with its scenes, and where a screenshot of it is.
"""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pytest

from companion.dialogue import machine
from companion.dialogue.beats import Moment
from companion.dialogue.view import PARTS
from companion.telling.beats import beats
from companion.web.feed import SceneFeed
from companion.web.labels import BIG_SCREEN_TEXT
from companion.web.scene import scene
from companion.web.table.layout import layout
from simulation.scenes import ANTICS, SCENES, in_language
from tests.sampling import sample
from tests.web.sitting import Sitting
from tests.web.wanderings import fullest_states, wanderings

PHONES = ["320x568", "390x844", "844x390"]
TABLETS = ["768x1024", "1024x768"]
LAPTOPS = ["1280x585", "1280x610", "1366x625", "1366x768"]
TV = "1280x720"  # all is drawn to scale, so this stands for every 16:9 screen
BIG_SCREEN_LIMITS = {"inView": ".stage, .prompt, .seat", "target": 44, "text": 16, "instructionText": 22, "picture": 32}
TABLE_LIMITS = {
    "inView": ".headline, .hint, .option, .ring, .tools, .stage, [data-screen=turn] .mover .card",
    "target": 44,
    "text": 12,
    "instructionText": 12,
    "picture": 16,
}
MOST_SCREENSHOTS = 5
FIND_FLAWS = Path(__file__).with_name("flaws.js").read_text("utf-8")

# It hands scenes to the page without the server, which is many times faster. Animations are at their end.
DIRECT_FEED = f"""
    window.EventSource = class extends EventTarget {{
        constructor() {{ super(); window.source = this }}
        close() {{}}
    }};
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("* {{ animation: none !important }}");
    const findFlaws = {FIND_FLAWS};
    let cue = 0;
    window.flawsOf = (scene, limits) => {{
        source.dispatchEvent(new MessageEvent("scene", {{ data: JSON.stringify({{ ...scene, cue: ++cue }}) }}));
        scrollTo(0, 0);
        return findFlaws(limits);
    }};
"""


def drawn(draw, views):
    """Return the scene of each named view at rest, and during each beat that looks like no other."""
    scenes, looks = {}, set()
    for name, view in views.items():
        view = replace(in_language(view, "de"), told=(), beats=tuple(beats(view)))
        sent = SceneFeed(draw)([view]) | {"flights": []}
        scenes[name] = sent | {"told": len(view.beats)}
        for at, (beat, line) in enumerate(zip(view.beats, sent["script"], strict=True)):
            is_story = isinstance(beat.picture, Moment) or beat.is_aside
            look = (
                view.screen,
                len(sent["seats"]),
                *line["shows"],
                beat.sentence if is_story else len(view.instructions),
            )
            if line["shows"] and look not in looks:
                looks.add(look)
                scenes[f"{name} (beat {at})"] = sent | {"told": at}
    return scenes


@pytest.fixture(scope="module")
def gallery():
    return drawn(lambda view: scene(view, BIG_SCREEN_TEXT), SCENES | ANTICS)


@pytest.fixture(scope="module")
def table_scenes():
    views = {f"{view.screen}-{at}": view for at, view in enumerate(map(machine.view, fullest_states()))}
    views |= {f"notice-{view.notice.reason}": view for view in wanderings() if view.notice}
    views["six-cards"] = Sitting("apple", "pear", seed=3).play_until(lambda view: len(view.game.effects) > 2).view
    views["three-players"] = Sitting("apple", "pear", "plum").view
    return drawn(layout, views)


def assert_flawless(page, size, scenes, limits, folder):
    width, height = map(int, size.split("x"))
    page.set_viewport_size({"width": width, "height": height})
    page.add_init_script(DIRECT_FEED)
    page.reload()
    check = "json => { const [scenes, limits] = JSON.parse(json); return scenes.map((one) => flawsOf(one, limits)) }"
    scenes_by_flaw = defaultdict(list)
    for name, flaws in zip(scenes, page.evaluate(check, json.dumps([list(scenes.values()), limits])), strict=True):
        for flaw in dict.fromkeys(flaws):
            scenes_by_flaw[flaw].append(name)
    for name in list(dict.fromkeys(names[0] for names in scenes_by_flaw.values()))[:MOST_SCREENSHOTS]:
        page.evaluate(check, json.dumps([[scenes[name]], limits]))
        page.screenshot(path=folder / f"{name}.png")
    if scenes_by_flaw:
        lines = [f"{flaw}, in: {', '.join(names)}" for flaw, names in scenes_by_flaw.items()]
        pytest.fail("\n".join([f"At {size} (screenshots are in {folder}):", *lines]), pytrace=False)


@pytest.mark.parametrize("size", sample([TV, *TABLETS], one_in=3))
def test_the_big_screen_shows_every_scene_of_the_gallery_whole_and_large(big_screen, gallery, size, tmp_path):
    assert_flawless(big_screen.page, size, dict(sample(gallery.items(), one_in=8)), BIG_SCREEN_LIMITS, tmp_path)


@pytest.mark.parametrize("size", sample([*PHONES, *TABLETS, *LAPTOPS], one_in=5))
def test_the_table_has_what_is_to_be_done_in_view_and_targets_for_fingers(table, table_scenes, size, tmp_path):
    assert_flawless(table.page, size, dict(sample(table_scenes.items(), one_in=4)), TABLE_LIMITS, tmp_path)


@pytest.mark.parametrize(
    ("style", "flaw"),
    [
        (".notice { margin-top: -12rem }", "overlaps .notice"),
        (".instructions { margin-left: 99rem }", "is cut off by .prompt"),
        (".instructions p { font-size: 19px !important }", "has 19 px"),
    ],
)
def test_a_flaw_is_found_and_named_with_its_scene(big_screen, gallery, style, flaw, tmp_path):
    add_style = f"document.adoptedStyleSheets[0].insertRule({json.dumps(style)})"
    big_screen.page.add_init_script(f"addEventListener('DOMContentLoaded', () => {add_style})")
    with pytest.raises(pytest.fail.Exception, match=f"{flaw}.* in: nudge-turn"):
        assert_flawless(big_screen.page, TV, {"nudge-turn": gallery["nudge-turn"]}, BIG_SCREEN_LIMITS, tmp_path)


def test_on_a_tablet_the_instruction_has_the_largest_letters_and_a_fault_can_be_read(big_screen):
    def letters_px(selector):
        sizes = "all => all.map((one) => parseFloat(getComputedStyle(one).fontSize))"
        return max(big_screen.page.eval_on_selector_all(selector, sizes))

    big_screen.page.set_viewport_size({"width": 1024, "height": 768})
    for name in "turn-load", "turn-minus", "turn-tile":
        big_screen.show(SCENES[name])
        assert letters_px(".instructions p") >= max(32, letters_px("h1, .headline span, .seat *"))
    big_screen.show(replace(SCENES["victim"], faults=PARTS[:1]))
    assert min(letters_px(".faults span"), letters_px(".option .label")) >= 22
