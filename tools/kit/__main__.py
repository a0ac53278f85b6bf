"""`make print`, which writes the PDFs in docs/print."""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from companion.words.languages import LANGUAGES

from . import pdf
from .booklets import booklets

FOLDER = Path(__file__).parents[2] / "docs/print"
CHROMIUMS = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"
FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]


def main(folder: Path = FOLDER) -> None:
    """Write each PDF that is missing from the folder or out of date."""
    try:
        every = [booklet for language in LANGUAGES for booklet in booklets(language)]
    except ValueError as error:
        sys.exit(str(error))
    stale = [booklet for booklet in every if not pdf.is_current(folder / booklet.file_name, booklet)]
    if not stale:
        print("The kit is up to date.")
        return
    if not (chromium := next(filter(None, map(shutil.which, CHROMIUMS)), None)):
        sys.exit("no Chromium is found: put `chromium` on PATH")
    folder.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        for booklet in stale:
            (folder / booklet.file_name).write_bytes(pdf.render(booklet, browser))
            print(f"Wrote {booklet.file_name}")


if __name__ == "__main__":
    main()
