"""The menu under `/table show` leads a GM to every house rule."""

from bot import locales
from bot.render import house_rules, tables
from bot.render.kit.reply import Menu, Reader
from bot.service.tables.queries import rule_view, table_view
from bot.service.tables.requests import SetHouseRule
from tests.support.refusals import refused
from tests.support.table import ADA, PlayTable, text_of
from tests.support.terms import each_language, each_rule_set


@each_language
@each_rule_set
async def test_every_value_and_example_that_is_offered_can_be_set(service, rules, language):
    table = await PlayTable(service).setup(rules)
    reader = Reader(language)
    settings = await table.ask(table_view)
    (menu,) = tables.settings(reader, settings).rows
    assert list(menu.options) == list(settings.house)
    for name in menu.options:
        panel = house_rules.panel(reader, await table.ask(rule_view, name))
        if isinstance(values := panel.rows[0], Menu):
            assert values.picked == (settings.house[name],)
            for value in values.options:
                await table.do(SetHouseRule(name, value))
                assert (await table.ask(table_view)).house[name] == value
            continue
        example = locales.text(language, f"house-example-{name}")
        assert example in text_of(panel)
        await table.do(SetHouseRule(name, example))
        view = await table.ask(rule_view, name)
        assert house_rules.form(reader, view).fields[0].value == view.table.house[name] != settings.house[name]
        _, reset = house_rules.panel(reader, view).rows[0]
        await table.do(SetHouseRule(name, reset.action.value))
        assert (await table.ask(table_view)).house[name] == settings.house[name]


async def test_the_menu_is_the_gms_and_knows_only_todays_rule_set(klo):
    with refused("gm-only"):
        await klo.ask(rule_view, "healing", by=ADA)
    with refused("house-rule-unknown"):
        await klo.ask(rule_view, "swap_die")
