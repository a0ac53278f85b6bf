import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from simulation.visitor import PATIENCE_S, TableProcess
from tests.web.staging import StagedBigScreen, StagedTable

CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "~/Applications/Chromium.app/Contents/MacOS/Chromium",
    "~/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# This takes the place of Playwright's own list. The first three cost each new window more than loading a page does.
UNUSED_FEATURES = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    *("HttpsUpgrades", "MediaRouter", "OptimizationHints", "PaintHolding", "Translate"),
)
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"),
    f"--disable-features={','.join(UNUSED_FEATURES)}",
]
LAPTOP = {"width": 1366, "height": 768}


@pytest.fixture(scope="package")
def browser():
    path = next(filter(None, map(shutil.which, map(os.path.expanduser, CHROMIUMS))), None)
    if not path:
        pytest.skip("no Chromium is found: put `chromium` on PATH")
    expect.set_options(timeout=PATIENCE_S * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture
def page(browser):
    """Any error in its console fails the test, but for those of a server that the test has stopped."""
    errors = []
    with browser.new_context(viewport=LAPTOP, reduced_motion="reduce") as context:
        page = context.new_page()
        page.expected_errors = ()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield page
    assert [error for error in errors if not any(part in error for part in page.expected_errors)] == []


@pytest.fixture
def table(page):
    with StagedTable(page) as table:
        yield table


@pytest.fixture
def big_screen(page):
    with StagedBigScreen(page) as big_screen:
        yield big_screen


@pytest.fixture
def open_table(tmp_path):
    tables = []

    def open_table(*arguments, **keywords):
        tables.append(TableProcess(tmp_path / "table", *arguments, **keywords))
        return tables[-1]

    yield open_table
    for table in tables:
        table.kill()
