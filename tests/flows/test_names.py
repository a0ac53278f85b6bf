"""Children with a name and a card of their own."""

import json

import pytest
from click.testing import CliRunner

from companion.cli.history import history as history_command
from companion.dialogue.inputs import Repeat, Typed
from companion.dialogue.state.children import MOST_CHILDREN
from companion.telling.beats import spoken
from companion.telling.prompts.turns import whose_turn
from simulation.journeys import Travellers
from simulation.names import spelling
from tests.games import wins
from tests.told import load, told

from .family import STRANGER, Family, sticker

FREJAS, SORENS = "04C41D00000001", "04C41D00000002"


class NamedFamily(Family, Travellers):
    pass


def history(family, *options):
    family.restart()
    return CliRunner().invoke(history_command, ["--state-dir", family.directory, *options]).output.splitlines()


def adds(family, name, card):
    family.opens_menu("children", "add")
    family.does(f"{spelling(name)} done").taps(card)
    family.presses("back")


def types(family, text):
    family.step(Typed(text, family.now))


def taps(family, *cards):
    for card in cards:
        family.taps(card)
    return family


def names(family):
    return family.view.summary()["names"]


def listed(family):
    return [child.name.written for child in family.state.memory.children.listed]


@pytest.fixture
def family(tmp_path):
    family = NamedFamily(tmp_path)
    adds(family, "Freja", FREJAS)
    adds(family, "Søren", SORENS)
    return family


def calls(family):
    """The name by which the donkey calls whose turn it is."""
    (beat,) = (beat for beat in family.beats if beat.sentence == whose_turn(family.view))
    return spoken(family.view, beat).text.split()[-1].rstrip(".")


def test_two_named_children_and_one_unnamed_play_through_a_rename_and_a_restart(family):
    family.taps(FREJAS)
    assert family.says[:2] == ["Welcome, Freja!", "You have the apples."]
    taps(family.does("plum"), SORENS).does("start +apple")
    assert load("apple") in told(family.view)
    assert calls(family) == "Plum"
    family.opens_menu("children", "child-2", "rename")
    family.does("!back !back !back S done")
    assert family.says == ["Hello, Søs!"]
    family.restart()
    assert names(family) == {"apple": "Freja", "pear": "Søs"}
    assert calls(family.does("+plum")) == "Søs"
    family.builds(*["pear"] * 9)
    assert "Søs wins!" in family.says
    family.does("!ok again").restart()
    assert names(family) == {"apple": "Freja", "pear": "Søs"}
    assert history(family) == [
        "    1  Freja 1, plum 1, Søs 9              won by Søs",
        "Wins: apple 0, pear 1, orange 0, plum 0",
        "Wins by name: Freja 0, Søs 1",
    ]
    assert json.loads(history(family, "--json")[0])["names"] == names(family)


def test_they_go_on_a_journey_through_a_rename_and_a_restart(family):
    taps(taps(family, FREJAS).does("plum"), SORENS).does("journey")
    while family.sees("market"):
        family.presses("ok")
    assert calls(family) == "Freja"
    assert calls(family.plays_card("apple")) == "Plum"
    family.opens_menu("children", "child-2", "rename")
    family.does("!back !back !back S done").restart()
    assert calls(family.plays_card("plum")) == "Søs"
    assert names(family.wins().sets_out()) == {"apple": "Freja", "pear": "Søs"}
    assert history(family)[0].split() == ["1", "journey", "of", "Freja,", "plum,", "Søs", "won", "together"]


def test_going_back_from_the_market_keeps_the_names_and_their_head_starts(family):
    taps(family, FREJAS, SORENS).does("head-start pear 2 journey !back")
    assert (names(family), family.view.head_start) == ({"apple": "Freja", "pear": "Søren"}, {"pear": 2})


def test_a_name_gets_its_capitals_and_is_said_at_once(newcomers):
    newcomers.does(f"menu children add space {spelling('anne-sø é')} X !back done")
    assert newcomers.sees("own-card")
    assert newcomers.says[0] == "Hello, Anne-Sø É!"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "name-empty"),
        (" - ", "name-empty"),
        ("Anne-Christine", "name-too-long"),
        (" FREJA ", "name-taken"),
        ("sØREN", "name-taken"),
        ("Nguyễn", "unknown-letter"),
        ("<b>Bo", "unknown-letter"),
        ("{player}", "unknown-letter"),
        ("Bo\x1b[2J", "unknown-letter"),
        ("../Bo", "unknown-letter"),
    ],
)
def test_a_text_that_cannot_be_a_name_is_refused_with_the_reason(family, text, reason):
    types(family.does("menu children add"), text)
    assert (family.notice, family.view.screen, listed(family)) == (reason, "name", ["Freja", "Søren"])


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Nguyễn", "ễ"),
        ("R2 D2.", "2 ."),
        ("Юля", "Ю л я"),
        ("B\N{ZERO WIDTH SPACE}o\x1b", r"\u200b \x1b"),
        ("{}", "{ }"),
    ],
)
def test_each_letter_that_is_refused_is_named_once(family, text, named):
    types(family.does("menu children add"), text)
    assert family.says[:2] == ["My display cannot show this:", f'"{named}".']


KEPT = "O'Neil McKenzie AJ d'Arcy Anaïs Jérôme Inês João Łucja Jiří İlkay Þóra Mădălina"


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((name, name) for name in KEPT.split()),
        ("anne-marie b", "Anne-Marie B"),
        ("o'neil", "O'Neil"),
        ("ma'ayan", "Ma'ayan"),
        ("šimon", "Šimon"),
        ("O\N{RIGHT SINGLE QUOTATION MARK}Neil", "O'Neil"),
        ("O\N{ACUTE ACCENT}Neil", "O'Neil"),
        ("Ine\N{COMBINING CIRCUMFLEX ACCENT}s", "Inês"),
    ],
)
def test_a_typed_name_is_stored_with_its_letters_and_gets_capitals_only_if_it_has_none(newcomers, text, name):
    types(newcomers.does("menu children add"), text)
    newcomers.restart()
    assert listed(newcomers) == [name]


@pytest.mark.parametrize("name", ["Anaïs", "Jérôme", "Inês"])
def test_the_buttons_spell_common_accents(newcomers, name):
    assert listed(newcomers.does(f"menu children add {spelling(name)} done")) == [name]


@pytest.mark.parametrize(
    ("old", "words", "new"),
    [("McKenzie", "!back !back Y", "McKenzy"), ("AJ", "", "AJ"), ("O'Neil", "!back " * 4 + "D A Y", "O'Day")],
)
def test_a_rename_with_the_buttons_keeps_the_capitals_that_are_not_rubbed_out(newcomers, old, words, new):
    types(newcomers.does("menu children add"), old)
    assert listed(newcomers.does(f"!back child-1 rename {words} done")) == [new]


def test_a_name_may_change_only_its_capitals_and_they_do_not_decide_its_place(family):
    types(family.does("menu children child-1 rename"), "fReja")
    assert listed(family) == ["fReja", "Søren"]


def test_a_held_arrow_repeats_only_while_a_name_is_spelled(family):
    for words in "", "menu", "children":
        before = family.does(words).view
        family.step(Repeat("right", family.now))
        assert family.view == before
    family.does("add")
    for arrow in "right", "right", "right", "left":
        family.step(Repeat(arrow, family.now))
    assert (family.view.selected, family.says) == ("C", ["C."])


def test_the_thirteenth_letter_and_the_thirteenth_child_are_not_taken(family):
    family.does("menu children add" + " A" * 13)
    assert (family.notice, len(family.view.shown.spelled)) == ("name-too-long", 12)
    family.does("done !back")
    while "add" in family.view.options:
        types(family.does("add"), "B" * len(listed(family)))
        family.presses("back")
    assert len(listed(family)) == MOST_CHILDREN


def test_a_second_spelling_changes_only_how_the_name_is_said_and_ends_with_a_rename(family):
    types(family.does("menu children child-2 by-sound"), "Sern")
    family.restart()
    name = taps(family, SORENS).view.names["apple"]
    assert (name.written, name.spoken) == ("Søren", "Sern")
    types(family.does("menu children child-2 rename"), "Villy")
    assert family.view.names["apple"].spoken == "Villy"


def test_a_sticker_that_is_in_use_is_refused_and_a_new_card_frees_the_old_one(family):
    family.does("menu children child-1 new-card")
    for uid, why in (sticker("joker"), "of the game"), (sticker("tile-plum"), "of the game"), (SORENS, "to Søren"):
        family.taps(uid)
        assert family.notice == "card-in-use"
        assert why in family.says[0]
    taps(family, STRANGER).presses("back")
    assert taps(family, FREJAS).notice == "unknown-sticker"
    assert names(taps(family, STRANGER)) == {"apple": "Freja"}


@pytest.mark.parametrize("words", ["", "+bridge", "+joker", "!left", "!ok", "!ok cards"])
def test_an_own_card_in_play_is_greeted_and_changes_nothing(family, words):
    before = taps(family, FREJAS).does(f"plum start {words}").view
    family.taps(SORENS)
    assert family.says[0] == "Hello, Søren!"
    assert (family.view.memory, family.view.shown) == (before.memory, before.shown)


def test_the_fruit_and_the_head_start_follow_the_child(family):
    family.points_at("plum").taps(FREJAS)
    taps(family, SORENS).does("head-start plum 2 start !ok new-game confirm").restart()
    assert taps(family, SORENS, FREJAS).view.head_start == {"plum": 2}
    assert names(family) == {"apple": "Søren", "plum": "Freja"}
    taps(family.does("!back !back plum"), FREJAS).does("start")
    assert (names(family), family.game.basket) == ({"pear": "Freja"}, {"plum": 0, "pear": 2})


def test_a_card_seats_a_child_once_and_a_freed_seat_has_no_name(family):
    assert list(taps(family, FREJAS, FREJAS).view.seats) == ["apple"]
    family.does("!back robot gentle apple pear orange plum").taps(FREJAS)
    assert (family.notice, names(family)) == ("no-free-seat", {})


def test_under_the_lock_own_cards_and_the_tick_begin_a_game_also_the_next_day(family):
    family.does("menu settings lock on !back")
    for _ in range(2):
        taps(family, FREJAS, SORENS)
        while not family.sees("turn"):
            family.presses("ok")
        assert (family.view.locked, names(family)) == (True, {"apple": "Freja", "pear": "Søren"})
        family.does("+bridge plum " * 8 + "+bridge pear").restart()
        assert family.sees("winner")


def test_the_card_answers_whose_card_it_was(family):
    taps(family, FREJAS, SORENS).does("start +orange").waits(4).shows("joker")
    assert family.sees("whose")
    family.taps(SORENS)
    assert (family.last_move, family.view.screen, family.game.turn) == ("apple swap orange", "joker", "pear")


def test_other_children_with_the_same_fruits_start_with_no_wins(family):
    taps(family, FREJAS, SORENS).does("start").builds(*["apple"] * 9)
    assert wins(family.view.memory)["apple"] == 1
    family.does("!ok new-game apple pear start")
    assert wins(family.view.memory)["apple"] == 0


def test_a_removed_child_plays_on_as_a_fruit(family):
    taps(family, FREJAS, SORENS).does("start +apple +pear !ok children child-1 remove confirm").restart()
    assert (listed(family), names(family)) == (["Søren"], {"pear": "Søren"})
    assert calls(family) == "Apple"
    assert history(family)[0].split() == ["1", "apple", "1,", "Søren", "1", "unfinished"]


def test_on_the_virtual_table_a_child_gets_a_card_at_once(tmp_path):
    family = Family(tmp_path, virtual=True)
    types(family.does("menu children add"), "Bo")
    family.presses("back")
    assert names(taps(family, family.state.memory.children.listed[0].card)) == {"apple": "Bo"}
