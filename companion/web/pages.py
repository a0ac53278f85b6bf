"""Serves the pages' files. They are read at the start, so that a request never waits for the memory card."""

from html import escape
from pathlib import Path

from starlette.responses import Response
from starlette.routing import Route

from companion.words.catalogue import translate
from companion.words.languages import LANGUAGES

from .labels import CANNOT_RUN

STATIC = Path(__file__).with_name("static")
# Not the mimetypes module: on Windows it asks the registry, which often calls JavaScript plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "cache-control": "no-cache",
    "content-security-policy": "default-src 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
}


def routes(page: str) -> list[Route]:
    """Return the routes of a page: its HTML at `/` with the art inside, its own files, and the shared files."""
    files = [file for folder in ("shared", page) for file in (STATIC / folder).iterdir() if file.suffix in TYPES]
    return [
        _route("/", _html(page).encode(), "text/html"),
        *(_route(f"/{file.parent.name}/{file.name}", file.read_bytes(), TYPES[file.suffix]) for file in files),
    ]


def art() -> str:
    """Return the SVG of all the pictures that the pages can show."""
    return "".join(sheet.read_text("utf-8") for sheet in sorted(STATIC.glob("*.svg")))


def _html(page: str) -> str:
    html = (STATIC / f"{page}.html").read_text("utf-8")
    html = html.replace("<!-- art.svg -->", art())
    # In every language, since a page without its script is not told the device's.
    warnings = (f'<p lang="{code}">{escape(translate(CANNOT_RUN, code))}</p>' for code in LANGUAGES)
    html = html.replace("<!-- cannot run -->", "".join(warnings))
    return html.replace(' href="#', ' xlink:href="#')  # before iOS 12.2, Safari follows no other


def _route(path: str, content: bytes, media_type: str) -> Route:
    return Route(path, Response(content, headers=HEADERS, media_type=media_type), methods=["GET"])
