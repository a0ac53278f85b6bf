"""The committed PDFs, and `make print`."""

import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import DictionaryObject

from companion.words.languages import LANGUAGES
from tools.kit import __main__ as command
from tools.kit import art, pdf, sheet
from tools.kit.booklets import booklets
from tools.kit.lettering import paragraph, text

FILES = sorted(command.FOLDER.glob("*.pdf"))
DOTS_IN_A_MM = 2


def needs(*programs):
    if not any(map(shutil.which, programs)):
        pytest.skip(f"put `{programs[0]}` on PATH")


def has_bitmap(page_or_form, contents):
    """Do what pypdf's `images` does, without parsing every stroke. BI begins an inline image."""
    resources = page_or_form.get("/Resources", DictionaryObject()).get_object()
    parts = [part.get_object() for part in resources["/XObject"].values()] if "/XObject" in resources else []
    if b"BI" in contents.get_data().split():
        return True
    return any(part["/Subtype"] == "/Image" or has_bitmap(part, part) for part in parts)


def fingerprints():
    return [booklet.fingerprint for booklet in booklets("en")]


@pytest.fixture
def change_art(tmp_path, monkeypatch):
    def change_art(old, new):
        source = art.ART.read_text(encoding="utf-8")
        assert old in source
        (tmp_path / "art.svg").write_text(source.replace(old, new), encoding="utf-8")
        monkeypatch.setattr(art, "ART", tmp_path / "art.svg")

    return change_art


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pdfs_are_up_to_date(language):
    stale = [one.file_name for one in booklets(language) if not pdf.is_current(command.FOLDER / one.file_name, one)]
    assert not stale, "run `make print`, and commit docs/print"


def test_there_are_four_for_each_language_and_they_stay_under_4_mb():
    names = {f"{name}.{language}.pdf" for name in ("game", "box", "how-to-play", "journey") for language in LANGUAGES}
    assert {path.name for path in FILES} == names
    assert sum(path.stat().st_size for path in FILES) < 4_000_000


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_pdf_is_a4_with_no_font_and_no_bitmap(path):
    for page in PdfReader(path).pages:
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx((595.28, 841.89), abs=0.01)
        assert "/Font" not in page["/Resources"]
        assert not has_bitmap(page, page.get_contents())


def test_a_bitmap_would_be_found():
    Image.new("RGB", (2, 2)).save(file := BytesIO(), "PDF")
    (page,) = PdfReader(file).pages
    assert has_bitmap(page, page.get_contents())


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_each_sheet_fits_us_letter_and_has_a_rule_of_10_cm(path):
    needs("pdftoppm")
    for number in range(1, len(PdfReader(path).pages) + 1):
        options = ["-gray", "-r", str(25.4 * DOTS_IN_A_MM), "-f", str(number), "-l", str(number)]
        picture = Image.open(BytesIO(subprocess.check_output(["pdftoppm", *options, path])))
        ink = picture.point(lambda grey: 255 * (grey < 250))
        left, top, right, bottom = (dots / DOTS_IN_A_MM for dots in ink.getbbox())
        assert sheet.LEFT_EDGE <= left < right <= sheet.RIGHT_EDGE, number
        assert sheet.TOP_EDGE <= top < bottom <= sheet.BOTTOM_EDGE, number
        start, _, end, _ = ink.crop((0, 263 * DOTS_IN_A_MM, 115 * DOTS_IN_A_MM, 266 * DOTS_IN_A_MM)).getbbox()
        assert (end - start) / DOTS_IN_A_MM == pytest.approx(100.5, abs=0.5), number


def test_a_new_symbol_in_the_art_puts_nothing_out_of_date(change_art):
    before = fingerprints()
    change_art('<symbol id="apple"', '<!-- New -->\n<symbol id="new"><path d="M0 0h9"/></symbol>\n<symbol id="apple"')
    assert fingerprints() == before


def test_a_change_to_a_part_of_a_used_symbol_does(change_art):
    before = fingerprints()
    change_art('<g id="head">', '<g id="head" opacity=".5">')
    assert set(fingerprints()).isdisjoint(before)


def test_a_missing_symbol_is_named(change_art, tmp_path):
    change_art('id="tile-repaired"', 'id="mended"')
    with pytest.raises(SystemExit, match="the kit uses #tile-repaired"):
        command.main(tmp_path)


def test_a_missing_letter_and_a_text_that_is_too_long_are_named():
    with pytest.raises(ValueError, match="no letter 'ñ'"):
        text("mañana", 0, 0, 3)
    with pytest.raises(ValueError, match="'a long text' does not fit"):
        paragraph("a long text", 0, 0, 3, width=12, max_lines=1)


def test_make_print_leaves_current_files_alone_and_writes_the_same_bytes_each_time(tmp_path, capsys):
    needs(*command.CHROMIUMS)
    folder = shutil.copytree(command.FOLDER, tmp_path / "print")
    path, written = folder / "how-to-play.de.pdf", []
    for damage in b"", path.read_bytes()[:5000]:
        path.write_bytes(damage)
        command.main(folder)
        written.append(path.read_bytes())
    command.main(folder)
    assert written[0] == written[1]
    assert capsys.readouterr().out.splitlines() == [f"Wrote {path.name}"] * 2 + ["The kit is up to date."]
