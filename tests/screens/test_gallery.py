"""The gallery is complete, and the screens look like it."""

from typing import get_args

from PIL import Image

from companion.dialogue.settings import MENU_SETTINGS
from companion.dialogue.state.children import MOST_CHILDREN
from companion.dialogue.view import PARTS, AnyScreen, Reason
from companion.game import Fruit
from companion.play.gifts import Gift
from simulation.scenes import SCENES
from tools import gallery

from .wandering import views

HINT = "if the change is meant, run `make gallery` and look at the pictures"


def test_the_screens_match_their_reference_images():
    drawn, folder = gallery.pictures(), gallery.DOCS / "gallery"
    assert sorted(drawn) == sorted(path.name for path in folder.iterdir()), HINT
    changed = []
    for file, picture in drawn.items():
        with Image.open(folder / file) as reference:
            if (reference.size, reference.tobytes()) != (picture.size, picture.tobytes()):
                changed.append(file)
    assert not changed, HINT


def test_the_page_is_up_to_date():
    assert gallery.PAGE.read_text(encoding="utf-8") == gallery.page(), HINT


def test_every_screen_of_the_dialogue_has_a_scene():
    assert {type(scene.shown) for scene in SCENES.values()} == set(get_args(AnyScreen))
    assert set(MENU_SETTINGS) <= {scene.screen for scene in SCENES.values()}


def test_every_option_of_the_dialogue_has_a_scene():
    def offered(views):
        alike = dict.fromkeys(Fruit, "a fruit") | dict.fromkeys("0123456789", "a digit")
        alike |= dict.fromkeys(Gift, "a gift")
        alike |= {f"child-{place}": "a child" for place in range(1, MOST_CHILDREN + 1)}
        return {(view.screen, alike.get(option, option)) for view in views for option in view.options}

    assert offered(views()) | {("album", "a gift")} == offered(SCENES.values())


def test_every_notice_and_fault_has_a_scene():
    assert {scene.notice.reason for scene in SCENES.values() if scene.notice} == set(Reason)
    assert {scene.faults for scene in SCENES.values()} >= {(part,) for part in PARTS}
