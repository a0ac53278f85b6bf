from dataclasses import replace
from itertools import groupby

from playwright.sync_api import expect

from companion.dialogue.cues import Cue, Event
from companion.dialogue.settings import Settings
from companion.story.antics import Antic
from companion.web.pages import STATIC
from simulation.scenes import ANTICS, THREE, resume, with_settings


def test_each_antic_has_both_pictures():
    art = (STATIC / "antics.svg").read_text()
    assert all(f'<symbol id="antic-{antic}{part}"' in art for antic in Antic for part in ("", "-thanks"))


def test_the_big_screen_shows_the_request_then_the_thanks_then_the_bridge(big_screen):
    page, view = big_screen.page, with_settings(ANTICS["antic-fly"], talk="little")
    big_screen.show(resume(*THREE).view)
    big_screen.stop_the_clock()
    shown = []
    for _ in range(3):
        big_screen.show(view)  # again, or the page would take so long a silence for a lost connection
        for _ in range(6):
            page.clock.run_for(1000)
            shown.append(page.evaluate("document.querySelector('[data-antic]')?.dataset.antic"))
    assert [name for name, _ in groupby(shown) if name] == ["antic-fly", "antic-fly-thanks"]
    expect(page.locator(".antic svg")).to_have_count(0)
    expect(page.locator(".board")).to_be_visible()


def test_the_voice_pauses_at_each_mark(big_screen):
    big_screen.show(with_settings(ANTICS["antic-fly"], antics=False))
    page = big_screen.page
    page.evaluate("voice.pace = 500")
    page.click(".read-aloud")
    big_screen.show(replace(ANTICS["antic-count"], cue=Cue(99, Event.MOVED)))
    page.wait_for_function("() => voice.ended.includes('three! Oh, bother.')")
    heard = page.evaluate("voice.ended")
    assert heard[heard.index("One…") :][:3] == ["One…", "two…", "three! Oh, bother."]


def test_a_press_on_the_table_ends_it(table):
    family = resume(*THREE, settings=Settings(talk="little"))
    table.set_to(family.state)
    table.set_to(family.plays("plum play plum").state)
    table.page.wait_for_selector("[data-antic=antic-fly]")
    table.press("Enter")
    expect(table.page.locator(".antic svg")).to_have_count(0)
