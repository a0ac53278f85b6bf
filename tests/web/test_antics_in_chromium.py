from itertools import groupby

from playwright.sync_api import expect

from companion.dialogue.beats import Act
from companion.dialogue.settings import Settings
from companion.story.antics import ANTICS as ALL_ANTICS
from companion.web.pages import STATIC
from simulation.scenes import ANTICS, THREE, resume, with_settings
from tests.web.staging import is_of, sentences


def test_each_antic_has_both_pictures():
    art = (STATIC / "antics.svg").read_text()
    assert all(f'<symbol id="antic-{antic.name}{part}"' in art for antic in ALL_ANTICS for part in ("", "-thanks"))


def test_the_big_screen_shows_the_request_then_the_thanks_then_the_bridge(big_screen):
    page = big_screen.page
    big_screen.tell(with_settings(ANTICS["antic-fly"], talk="little"))
    shown = [page.evaluate("document.querySelector('[data-antic]')?.dataset.antic") for _ in big_screen.each_beat()]
    assert [name for name, _ in groupby(shown) if name] == ["antic-fly", "antic-fly-thanks"]
    expect(page.locator(".antic svg")).to_have_count(0)
    expect(page.locator(".board")).to_be_visible()


def test_the_voice_pauses_at_each_mark(big_screen):
    big_screen.tell(ANTICS["antic-count"])
    (text,) = [text for text in sentences(big_screen.told) if text.count("…") == 2]
    big_screen.fingers.click(".read-aloud")
    parts, heard = text.replace("… ", "…|").split("|"), big_screen.heard()
    assert heard[heard.index(parts[0]) :][:3] == parts


def test_a_press_on_the_table_ends_it(table):
    family = resume(*THREE, settings=Settings(talk="little")).plays("plum play plum")
    table.tell(family.view)
    table.tell_until(is_of(Act.ANTIC))
    expect(table.page.locator("[data-antic=antic-fly]")).to_be_visible()
    table.tell(family.does("!ok !back").view)
    assert all(table.page.locator(".antic svg").count() == 0 for _ in table.each_beat())
