import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.game import RecordError, read_record, write_record

TIDY = "players apple pear\nrules finish=extra-card\napple play apple\npear play joker minus apple\n"


def test_case_spaces_and_comments_do_not_matter():
    text = (
        "# Sunday\n\n PLAYERS\tApple  Pear\nRules Finish = Extra-Card\napple play apple# yes\npear play joker -1 apple"
    )
    assert write_record(read_record(text)) == TIDY


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("", 0, "empty"),
        ("# only a comment", 0, "empty"),
        ("apple play apple", 1, "begins with"),
        ("players apple", 1, "2 to 4"),
        ("players apple kiwi", 1, "'kiwi' is no fruit"),
        ("players apple pear\n\nplayers apple pear", 3, "only once"),
        ("players apple pear\nrules\nrules", 3, "at most once"),
        ("players apple pear\nfix turn pear\nrules finish=extra-card", 3, "before any move"),
        ("players apple pear\nrules speed=fast", 2, "no house rule"),
        ("players apple pear\nrules finish=last-tile finish=extra-card", 2, "twice"),
        ("players apple pear\napple dances", 2, "is no move"),
        ("players apple pear\napple play joker", 2, "'joker' is followed by"),
        ("players apple pear\napple play joker joker", 2, "'joker' is followed by"),
        ("players apple pear\napple play apple apple", 2, "'play' is followed by"),
        ("players apple pear\napple play minus", 2, "whose fruit"),
        ("players apple pear\napple play bridge repaired", 2, "is no tile"),
        ("players apple pear\nfix basket apple -1", 2, "'-1' is no count"),
        ("players apple pear\nfix basket apple ²", 2, "is no count"),
        ("players apple pear\nfix basket apple " + "9" * 50, 2, "is no count"),
        ("players apple pear\n# a\x0cb\u2028c\npear play pear", 3, "another player's turn"),
    ],
)
def test_a_bad_line_is_named(text, line, reason):
    with pytest.raises(RecordError, match=reason) as raised:
        read_record(text)
    assert raised.value.line == line
    assert len(str(raised.value)) < 150


def test_a_bad_line_comes_with_what_was_legal():
    with pytest.raises(RecordError) as raised:
        read_record("players apple pear\npear play pear")
    assert {"apple play apple", "apple swap pear", "apple swap-hand"} <= set(map(str, raised.value.legal))


WORDS = ["apple", "pear", "play", "joker", "bridge", "minus", "swap", "holds", "fix", "basket", "turn", "rules", "3"]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=5))
def test_any_line_is_a_move_or_a_one_line_error(words):
    try:
        outcome = repr(read_record("players apple pear\n" + " ".join(words)).last_move)
    except RecordError as error:
        outcome = str(error)
    assert outcome.isprintable()


def test_a_long_entry_is_refused_and_a_long_comment_is_not():
    with pytest.raises(RecordError, match="at most 200 characters") as raised:
        read_record("players apple pear\n" + "-1 " * 100_000)
    assert raised.value.line == 2
    assert read_record(f"players apple{' ' * 999}pear # {'-1 ' * 100_000}").players == ("apple", "pear")
