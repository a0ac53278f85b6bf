import pytest

from companion.files import LIMIT, FileError, read_text

TEXT = "uid,kind\n04A1B2C3,æble\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    (file := tmp_path / "file").write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_text(file) == TEXT


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Home\n!bc2Ya+€/7", "utf-8"), ("Øl€\n9?!X=_-7?3a", "utf-8"), ("ÅÅ\nbZüÅ€=4ö4/#Æ9åüöX", "cp1252"), ("", "utf-8")],
)
def test_a_short_text_in_no_language_is_not_garbled(tmp_path, text, encoding):
    (file := tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(file) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"#" * (LIMIT + 1), "larger than 1 MB"),
        (b"PK\x03\x04 a workbook", "save it as plain text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "is not text"),
        (b"\xff\xfeu\0i", "is not text"),
        (TEXT.encode("utf-16-le"), "is not text"),
    ],
    ids=["large", "workbook", "picture", "cut off", "UTF-16 with no BOM"],
)
def test_what_is_no_text_is_refused(tmp_path, data, cause):
    (file := tmp_path / "file").write_bytes(data)
    with pytest.raises(FileError, match=cause):
        read_text(file)


def test_pasted_text_gets_plain_spaces(tmp_path):
    (file := tmp_path / "file").write_text("Our\xa0Wi-Fi\n\ufeffsecret\u200b", "utf-8")
    assert read_text(file) == "Our Wi-Fi\nsecret"


def test_a_file_at_the_limit_is_read(tmp_path):
    (file := tmp_path / "file").write_bytes(b"#" * LIMIT)
    assert len(read_text(file)) == LIMIT


@pytest.mark.parametrize(("name", "cause"), [("missing", "No such file"), (".", "Is a directory")])
def test_what_cannot_be_read_says_why(tmp_path, name, cause):
    with pytest.raises(FileError, match=cause):
        read_text(tmp_path / name)
