"""A critical effect says what happened, and a passed test says what it spared."""

import re

import pytest

from bot import locales
from bot.render.kit.reply import Reader
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words
from bot.render.results.message import message
from bot.service.crits.requests import SetRow
from bot.service.fights.requests import EndFight, StartFight
from bot.service.infamy.requests import CheatDeath
from bot.service.journal.queries import details
from rules.doombc.damage import crit_table, wounds
from rules.effects.consequence import walk
from rules.orders import RowRuling
from tests.support import wording
from tests.support.table import ADA, posted, read, text_of
from tests.support.terms import ROWS, each_language

BREAKS = "The forearm breaks."


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "T 40 Inf 45 Wounds 0/12", by=ADA)
    return doombc


def short(result):
    return "\n".join(posted(result))


def hit_arm(table, amount, target="Ada", dice=None):
    return table.damage(target, f"{amount} I unsoakable", location="left_arm", dice=dice)


async def sheet_text(table):
    writer = writer_for(Words("en"), "doombc")
    return "\n".join(writer.style.sheet(writer, await table.sheet("Ada")))


@each_language
def test_every_row_has_a_short_line_of_its_own(language):
    writer = writer_for(Words(language), "doombc")
    written = wording.patterns(language)
    lines = set()
    for row in ROWS:
        key = "row-line-{}-{}-{}".format(*row)
        assert key in written
        line = locales.text(language, key)
        assert re.fullmatch(r"\D{10,55}\.", line), key
        assert writer.style.row(writer, RowRuling(*row))[1] == f"> {line}"
        lines.add(line)
    assert len(lines) == 200


@each_language
def test_all_that_a_passed_test_can_spare_is_worded(language):
    tests = [each for row in ROWS for each in walk(crit_table.row(*row)) if each.do == "test"]
    kinds = {each.do for test in tests for each in test.then} - {"penalty", "flee"}  # these befall only bystanders
    assert {f"withstood-{kind}" for kind in kinds} <= wording.patterns(language).keys()


async def test_the_line_shows_in_the_result_the_details_the_sheet_and_the_report(table):
    await table.do(StartFight())
    result = await hit_arm(table, 7)
    assert f"▸ **Critical** Impact, left arm, 7: *{BREAKS}*" in posted(result)
    assert f"> {BREAKS}" in read(result).splitlines()
    assert f"• Left arm: {BREAKS}" in await sheet_text(table)
    assert f"> {BREAKS}" in short(await table.do(EndFight())).splitlines()


async def test_the_sheet_forgets_once_all_wounds_are_back(table):
    await hit_arm(table, 7)
    sheet = await table.sheet("Ada")
    assert [len(wounds.healed(sheet, amount).criticals) for amount in (18, 19)] == [1, 0]


async def test_the_sheet_forgets_a_blow_that_was_escaped(table):
    await hit_arm(table, 7)
    killed = await hit_arm(table, 2)
    await table.do(CheatDeath(killed.shown.entry.number, 1, "escape"), ADA)
    assert [wound.level for wound in (await table.sheet("Ada")).criticals] == [7]


async def test_the_tables_own_text_replaces_the_line_everywhere(table):
    await table.do(SetRow("I", "arm", 7, text="A piston bends"))
    await table.do(StartFight())
    result = await hit_arm(table, 7)
    for text in (short(result), read(result), await sheet_text(table), short(await table.do(EndFight()))):
        assert "A piston bends" in text
        assert BREAKS not in text


@pytest.mark.parametrize(
    ("level", "ruling", "told"),
    [(9, {"use_level": 7}, True), (7, {"without": "bleeding"}, True), (7, {"without": "useless arm"}, False)],
)
async def test_the_line_follows_what_a_ruling_leaves_of_the_row(table, level, ruling, told):
    assert (BREAKS in read(await table.do(SetRow("I", "arm", level, **ruling)))) is told
    assert (BREAKS in short(await hit_arm(table, level))) is told
    assert (BREAKS in await sheet_text(table)) is told


@pytest.mark.parametrize(("roll", "kept"), [(5, True), (95, False)])
async def test_a_passed_test_says_what_it_spared(table, roll, kept):
    result = await hit_arm(table, 6, dice=[2, roll])
    assert ("▸ T test passed: the hand is kept" in posted(result)) is kept
    assert ("lost_hand" in await table.kinds("Ada")) is not kept


async def test_players_get_neither_the_line_nor_the_passed_test_of_a_hidden_character(table):
    await table.new("Ogre", "T 40 Wounds 0/12", npc=True)
    result = await hit_arm(table, 6, "Ogre", dice=[2, 5])
    for_gm = text_of(message(Reader(), await table.ask(details, result.shown.entry.number)))
    for_player = text_of(message(Reader(), await table.ask(details, result.shown.entry.number, by=ADA)))
    for secret in ("The blow crushes the fingers.", "the hand is kept"):
        assert secret in for_gm
        assert secret not in short(result) + for_player
