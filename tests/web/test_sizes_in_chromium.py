"""Every screen at the sizes of phones, tablets, laptops and TVs, in the language with the longest words."""

from dataclasses import replace

from companion.dialogue import machine
from companion.dialogue.view import PARTS, Event
from simulation.scenes import LOCK, SCENES, in_language, lines_for, resume
from tests.web.sitting import Sitting
from tests.web.wanderings import fullest_states

TABLES = [(320, 568), (390, 844), (844, 390), (768, 1024), (1024, 768), (1366, 768)]
BIG_SCREENS = [(1024, 768), (768, 1024), (1280, 720)]
FINGER_PX = 44

FLAWS = """({ inView, leastText, leastTarget }) => {
    dispatchEvent(new Event("resize"));
    const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.offsetWidth > 1);
    const within = (box, { left, top, right, bottom }) =>
        box.left > left - 2 && box.top > top - 2 && box.right < right + 2 && box.bottom < bottom + 2;
    const inside = (one, other) => within(one.getBoundingClientRect(), other.getBoundingClientRect());
    const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const hasText = (one) => [...one.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const flaws = {
        "scrolls sideways": all("html").filter((root) => root.scrollWidth > innerWidth),
        "out of view": all(inView).filter((one) => !within(one.getBoundingClientRect(), view)),
        "spills": all(".fitted *:not(.confetti):not(span)").filter((one) => !inside(one, one.closest(".fitted"))),
        "too wide": all(".option, .pill").filter((one) => one.scrollWidth > one.offsetWidth),
        "too small": all("main button:enabled").filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < leastTarget),
        "tiny text": all("main *").filter((one) => hasText(one) && parseFloat(getComputedStyle(one).fontSize) < leastText),
        "flex gap": all("main *").filter((one) => /flex/.test(getComputedStyle(one).display) && getComputedStyle(one).gap !== "normal"),
    };
    return Object.entries(flaws).flatMap(([flaw, ones]) => ones.map((one) => `${flaw}: ${one.className} ${one.innerText}`));
}"""  # noqa: E501


def assert_flawless(staged, sizes, views, **limits):
    found = []
    for width, height in sizes:
        staged.page.set_viewport_size({"width": width, "height": height})
        for view in views:
            staged.show(in_language(view, "de"))
            found += [f"{width}x{height} {view.screen} {flaw}" for flaw in staged.page.evaluate(FLAWS, limits)]
    assert not found, "\n".join(found)


def table_views():
    six_cards = Sitting("apple", "pear", seed=3).play_until(lambda view: len(view.game.effects) > 2)
    return [*map(machine.view, fullest_states()), six_cards.view, Sitting("apple", "pear", "plum").view]


def test_the_table_has_what_is_to_be_done_in_view_and_targets_for_fingers(table):
    to_be_done = ".headline, .hint, .option, .ring, .tools, .stage, [data-screen=turn] .mover .card"
    assert_flawless(table, TABLES, table_views(), inView=to_be_done, leastText=12, leastTarget=FINGER_PX)


def real_views():
    """Of each screen and notice the one with the most to show, and the longest orders with both nudges."""
    fullest = sorted(SCENES.items(), key=lambda pair: len(pair[1].options) + len(pair[1].orders))
    views = {name if view.screen == "guide" else (view.screen, bool(view.notice)): view for name, view in fullest}
    family = resume(*lines_for("apple pear plum orange", (2, 3, 1, 0), "apple broken"), guided=True, settings=LOCK)
    repair = family.does("+bridge +tile-pear").view
    hint = family.waits_for(lambda view: view.cue.event is Event.HINT).view
    return [*views.values(), repair, hint, family.does("!back").view, SCENES["turn-start"], SCENES["winner-of-four"]]


def test_the_big_screen_shows_all_in_large_letters(big_screen):
    all_of_it = ".stage, .prompt, .seat"
    assert_flawless(big_screen, BIG_SCREENS, real_views(), inView=all_of_it, leastText=16, leastTarget=FINGER_PX)


def test_on_a_tablet_the_order_has_the_largest_letters_and_a_fault_can_be_read(big_screen):
    def letters_px(selector):
        sizes = "all => all.map((one) => parseFloat(getComputedStyle(one).fontSize))"
        return max(big_screen.page.eval_on_selector_all(selector, sizes))

    big_screen.page.set_viewport_size({"width": 1024, "height": 768})
    for name in "turn-load", "turn-minus", "turn-tile":
        big_screen.show(SCENES[name])
        assert letters_px(".orders p") >= max(32, letters_px("h1, .headline span, .seat *"))
    big_screen.show(replace(SCENES["victim"], faults=PARTS[:1]))
    assert min(letters_px(".faults span"), letters_px(".option .label")) >= 22
