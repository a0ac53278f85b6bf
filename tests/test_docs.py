import doctest
import re
import tomllib
from importlib import import_module
from pathlib import Path

import pytest

import companion.game
from companion.dialogue.cues import Reason
from companion.game import Crow, FruitFromAFriend, LateOrder, Sneeze
from companion.story.markets import MARKETS
from simulation.scenes import SCENES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def table_rows(page, heading):
    """Return the cells of the first table under a heading, without the table's header."""
    section = (ROOT / "docs" / page).read_text().partition(f"# {heading}\n")[2]
    _header, _rule, *rows = re.search(r"(?m)(^\|.*\n)+", section)[0].splitlines()
    return [[cell.strip() for cell in row.strip("|").split("|")] for row in rows]


def test_the_librarys_example_runs():
    failed, attempted = doctest.testfile(str(ROOT / "docs/reference/rules.md"), module_relative=False)
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)" ]+)', page.read_text()):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_docs_name_every_screen_option_notice_and_setting():
    written = "".join(page.read_text() for page in PAGES)
    names = {reason.value for reason in Reason}
    for view in SCENES.values():
        names |= {view.screen, *(option for option in view.options if not option.isdigit() and len(option) > 1)}
    assert {name for name in names if f"`{name}`" not in written} == set()


def test_the_table_of_markets_is_the_journeys():
    kinds = {"crow": Crow, "sneeze": Sneeze, "order": LateOrder, "gift": FruitFromAFriend}
    listed = []
    for _, *wish, daylight, words in table_rows("reference/journey.md", "The ten markets"):
        happenings = []
        for count, word in re.findall(r"(\d?) ?([a-z]+)", words):
            happenings += [kinds[word.removesuffix("s")]] * int(count or 1)
        listed.append((tuple(map(int, wish)), int(daylight), tuple(happenings)))
    assert listed == [(market.wish, market.daylight, market.happenings) for market in MARKETS]


def test_the_layout_lists_the_layers_in_their_order():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    layers = re.findall(r"\w+", " ".join(contracts[0]["layers"]))
    parts = " ".join(part for part, _ in table_rows("developers/development.md", "Layout"))
    assert re.findall(r"`(\w+)", parts) == layers[::-1]


def test_what_stays_can_be_imported_from_its_module():
    for modules, names in table_rows("reference/commands.md", "What stays"):
        offered = {name for module in re.findall(r"`(.+?)`", modules) for name in dir(import_module(module))}
        promised = re.findall(r"`(\w+)", names.partition(" with its ")[0])
        assert set(promised) <= offered, modules


def test_the_docs_name_all_that_the_library_exports():
    written = "".join((ROOT / "docs/reference" / page).read_text() for page in ("rules.md", "journey.md"))
    assert set(companion.game.__all__) <= set(re.findall(r"`(\w+)", written))
