import doctest
import re
from pathlib import Path

import pytest

from companion.dialogue.cues import Reason
from simulation.scenes import SCENES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_librarys_example_runs():
    failed, attempted = doctest.testfile(str(ROOT / "docs/reference/rules.md"), module_relative=False)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)" ]+)', page.read_text()):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_docs_name_every_screen_option_notice_and_setting():
    written = "".join(page.read_text() for page in PAGES if page.name != "gallery.md")
    names = {reason.value for reason in Reason}
    for view in SCENES.values():
        names |= {view.screen, *(option for option in view.options if not option.isdigit() and len(option) > 1)}
    assert {name for name in names if f"`{name}`" not in written} == set()
