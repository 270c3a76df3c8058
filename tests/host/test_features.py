from collections import Counter
from importlib import import_module
from pathlib import Path

import pytest
from jinja2 import PackageLoader

from atstake import Table
from atstake.host.features import FEATURES
from atstake.host.games import game_named
from atstake.host.log.state import TableEvent
from atstake.host.rules import events_of, rules_of
from atstake.kit import Move
from atstake.web.render import environment, page, panels
from tests.support.pages import Markup
from tests.support.playing import Evening, moves, screen


@pytest.fixture
def with_weather(monkeypatch):
    def forget():
        for worked_out_once in (rules_of, environment.templates, page._frame, page._parts_on, panels._names):
            worked_out_once.cache_clear()

    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "toy")
    FEATURES.append(import_module("weather").FEATURE)
    forget()
    yield
    FEATURES.pop()
    forget()


@pytest.mark.parametrize("game", ["beyond", "rookwood"])
def test_a_feature_is_its_module_its_templates_and_one_line(with_weather, game, tmp_path):
    evening = Evening(game, db=tmp_path / "tables.db")
    ada = evening.table.join("Ada")
    assert "Fair, for 0 moves" in Markup(screen(ada)).html
    assert ["set_weather" in moves(each) for each in (evening.gm, ada)] == [True, False]

    evening.gm.play("set_weather", sky="Sleet")
    for text in ("Brr", "Brrr", "Brrrr"):
        ada.play("note", text=text)
    ada.play("undo")
    evening.table.close()
    with Table.open(tmp_path / "tables.db", evening.table.id) as table:
        html = Markup(screen(table.gm)).html
        assert ("Sleet, for 2 moves" in html, '<p id="forecast">Sleet' in html) == (True, True)
        assert "Sleet" in table.players["Ada"].chronicle()


def of_features(kinds):
    return {each for each in kinds if each.__module__.startswith("atstake.host.features")}


def descendants(kind):
    return of_features(each for child in kind.__subclasses__() for each in (child, *descendants(child)))


def test_every_event_and_move_among_the_features_is_in_the_rules():
    events, rules = events_of(game_named("rookwood")), rules_of("rookwood").by_move.values()
    assert {each for each in descendants(TableEvent) if each.stored_as} == of_features(events)
    assert {each for each in descendants(Move) if each.name} == of_features(type(rule.move) for rule in rules)


def test_no_feature_has_a_template_that_another_would_hide(with_weather):
    packages = {"atstake.web", *(feature.package for feature in FEATURES)}
    names = Counter(name for package in packages for name in PackageLoader(package).list_templates())
    assert [name for name, count in names.items() if count > 1] == []
