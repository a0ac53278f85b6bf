"""The gallery is complete, and the screens look like it."""

from typing import get_args

from PIL import Image

from companion.dialogue.settings import MENU_SETTINGS
from companion.dialogue.state.children import MOST_CHILDREN
from companion.dialogue.view import PARTS, AnyScreen, Reason
from companion.game import Fruit
from companion.story.gifts import GIFTS
from simulation.scenes import SCENES
from tools import gallery

from .wandering import views

HINT = "if the change is meant, run `make gallery`"


def test_the_screens_fit_and_match_their_hashes(misfits):
    gallery.stills.cache_clear()
    for name in SCENES:
        gallery.stills(name)
        assert not misfits, name
    changed = gallery.write_changes(gallery.CHANGES)
    assert not changed, f"the old and new pictures are in {gallery.CHANGES}; {HINT}"


def test_a_changed_screen_leaves_its_old_and_its_new_picture(monkeypatch, tmp_path):
    stored = gallery.stored_pictures()
    monkeypatch.setattr(gallery, "NAMES", list(stored))
    monkeypatch.setattr(gallery, "picture", (stored | {"turn-load": stored["turn-minus"]}).get)
    assert gallery.write_changes(tmp_path) == ["turn-load"]
    for file, name in ("turn-load.old.png", "turn-load"), ("turn-load.new.png", "turn-minus"):
        with Image.open(tmp_path / file) as written:
            assert written.reduce(3).tobytes() == stored[name].tobytes()


def test_the_contact_sheets_show_what_the_hashes_hold():
    shown = {name: gallery.pixel_hash(picture) for name, picture in gallery.stored_pictures().items()}
    assert shown == gallery.stored_hashes(), "run `make gallery`"


def test_every_scene_is_on_a_contact_sheet_of_the_page():
    page = (gallery.ROOT / "docs/reference/gallery.md").read_text(encoding="utf-8")
    shown = {name for sheet, names in gallery.SHEETS.items() if f"/all-{sheet}.png" in page for name in names}
    assert shown == {*SCENES, *gallery.NAMES}, "add a new chapter to SHEETS in tools/gallery.py"


def test_only_the_pictures_that_the_guides_show_are_kept_and_they_are_up_to_date():
    kept = {}
    for path in set(gallery.FOLDER.glob("*.png")) - set(gallery.FOLDER.glob("all-*.png")):
        with Image.open(path) as picture:
            kept[path.name] = gallery.pixel_hash(picture)
    assert kept == {file: gallery.pixel_hash(picture) for file, picture in gallery.guide_pictures().items()}, HINT


def test_every_screen_of_the_dialogue_has_a_scene():
    assert {type(scene.shown) for scene in SCENES.values()} == set(get_args(AnyScreen))
    assert set(MENU_SETTINGS) <= {scene.screen for scene in SCENES.values()}


def test_every_option_of_the_dialogue_has_a_scene():
    def offered(views):
        alike = dict.fromkeys(Fruit, "a fruit") | dict.fromkeys("0123456789", "a digit")
        alike |= {gift.name: "a gift" for gift in GIFTS}
        alike |= {f"child-{place}": "a child" for place in range(1, MOST_CHILDREN + 1)}
        return {(view.screen, alike.get(option, option)) for view in views for option in view.options}

    assert offered(views()) | {("album", "a gift")} == offered(SCENES.values())


def test_every_notice_and_fault_has_a_scene():
    assert {scene.notice.reason for scene in SCENES.values() if scene.notice} == set(Reason)
    assert {scene.faults for scene in SCENES.values()} >= {(part,) for part in PARTS}
