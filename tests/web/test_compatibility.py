"""The big screen works down to Chromium 69 and iOS 12. The table listens on the computer alone, where no iPad gets."""

import os
from pathlib import Path

import pytest

from companion.web.pages import STATIC
from tests.web.compatibility import OLDEST, Compatibility

MDN_DATA = Path(os.environ.get("MDN_DATA", "/usr/share/nodejs/@mdn/browser-compat-data/data.json"))
FOLDERS = {"chrome": ("shared", "big-screen", "table"), "safari_ios": ("shared", "big-screen")}


@pytest.fixture(scope="module")
def compatibility():
    if not MDN_DATA.exists():
        missing = "MDN's data is not found: install node-mdn-browser-compat-data, or name its data.json in MDN_DATA"
        pytest.skip(missing)
    return Compatibility(MDN_DATA)


@pytest.mark.parametrize("browser", OLDEST)
def test_the_pages_use_nothing_newer(compatibility, browser):
    checks = {".js": compatibility.lacking_in_script, ".css": compatibility.lacking_in_styles}
    files = [file for folder in FOLDERS[browser] for file in (STATIC / folder).iterdir() if file.suffix in checks]
    lacking = {file.name: checks[file.suffix](file.read_text("utf-8"), browser) for file in files}
    assert files
    assert {name: features for name, features in lacking.items() if features} == {}


@pytest.mark.parametrize(
    "script", ["a ?? b", "a?.b", "a ||= b", "Object.fromEntries(a)", "a.at(-1)", "a.animate(b)", "structuredClone(a)"]
)
def test_a_newer_script_is_found_out(compatibility, script):
    assert compatibility.lacking_in_script(script, "safari_ios")


@pytest.mark.parametrize(
    "styles",
    [
        "a { inset: 0 }",
        "a { gap: 1px }",
        "a { aspect-ratio: 1 }",
        "a { width: min(1px, 2vw) }",
        "a { height: 100dvh }",
        "a { overflow: clip }",
        "a { background: linear-gradient(#fff 0 2px, #000) }",
        "a { b { top: 0 } }",
        ":is(a) { top: 0 }",
        "a:not(b, c) { top: 0 }",
        "@media (width < 1px) { a { top: 0 } }",
        "@media print { a:focus-visible { top: 0 } }",
        "@container (min-width: 1px) { a { top: 0 } }",
    ],
)
def test_newer_styles_are_found_out(compatibility, styles):
    assert compatibility.lacking_in_styles(styles, "chrome")
