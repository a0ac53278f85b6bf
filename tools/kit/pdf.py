"""Turns a booklet into a PDF. The file has no date in it, so each run gives the same bytes."""

from io import BytesIO
from pathlib import Path

from playwright.sync_api import Browser
from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import NameObject, RectangleObject, TextStringObject

from .booklets import Booklet
from .sheet import A4

FINGERPRINT = "/Sources"
POINTS_IN_A_MM = 72 / 25.4
PAGE = "<!doctype html><style>@page {{ size: A4; margin: 0 }} body {{ margin: 0; display: grid }}</style>{}"


def is_current(path: Path, booklet: Booklet) -> bool:
    """Return whether the file is a readable PDF that was made from this booklet."""
    try:
        metadata = PdfReader(path).metadata
    except (FileNotFoundError, PyPdfError):
        return False
    return metadata is not None and metadata.get(FINGERPRINT) == booklet.fingerprint


def render(booklet: Booklet, browser: Browser) -> bytes:
    """Return the booklet as the bytes of an A4 PDF."""
    writer = PdfWriter()
    with browser.new_page() as tab:
        for index, (heading, svg) in enumerate(zip(booklet.headings, booklet.pages, strict=True)):
            tab.set_content(PAGE.format(svg))
            page = writer.add_page(PdfReader(BytesIO(tab.pdf(prefer_css_page_size=True))).pages[0])
            page.mediabox = _exactly_a4(top=page.mediabox.top)
            page.compress_content_streams(level=9)
            if heading not in booklet.headings[:index]:
                writer.add_outline_item(title=heading, page_number=index)
    writer.metadata = {"/Title": booklet.title, FINGERPRINT: booklet.fingerprint}
    writer.root_object[NameObject("/Lang")] = TextStringObject(booklet.language)
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    writer.compress_identical_objects()
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def _exactly_a4(top: float) -> RectangleObject:
    """Return an A4 page box under `top`. Chromium rounds the page's size, and draws from the top left corner."""
    width, height = (length * POINTS_IN_A_MM for length in A4)
    return RectangleObject((0, top - height, width, top))
