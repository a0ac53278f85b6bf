import math
from dataclasses import fields, replace

import pytest

from companion.dialogue.flows.menu import AskSetting
from companion.dialogue.settings import MENU_SETTINGS, SETTINGS, MenuSetting, Settings
from companion.game.pieces import HOUSE_RULES
from companion.screens import draw
from simulation.family import Family


def test_the_table_has_every_field_and_every_house_rule():
    house_rules = {name: tuple(setting.meanings) for name, setting in SETTINGS.items() if setting.is_house_rule}
    others = {setting.attribute for setting in SETTINGS.values() if not setting.is_house_rule}
    assert house_rules == HOUSE_RULES
    assert others == {field.name for field in fields(Settings)} - {"rules"}


@pytest.mark.parametrize("name", SETTINGS)
def test_each_value_is_stored_by_its_name(name):
    for value in SETTINGS[name].meanings:
        assert Settings().changed(name, value).named() == Settings().named() | {name: value}
    with pytest.raises(ValueError, match="no setting"):
        Settings().changed(name, "maybe")


def test_a_house_rule_without_a_drawing_is_shown_by_its_icon():
    finish = MENU_SETTINGS["finish"]
    last_tile, extra_card = finish.values.values()
    rule = MenuSetting("finish", "finish", finish.question, last_tile, replace(extra_card, name="two-cards"))
    view = Family().does("menu settings finish").view
    view = replace(view, shown=AskSetting(rule), options=("cancel", *rule.values), selected="two-cards")
    assert draw(view, math.inf).getbbox()
