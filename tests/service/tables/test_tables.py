import asyncio

import pytest

from bot.service.access import about
from bot.service.attacks.requests import Roll
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import NewSheet
from bot.service.journal.queries import details
from bot.service.journal.requests import Undo
from bot.service.tables.requests import Link, SetGm, SetHouseRule, Setup, Unlink
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, PlayTable


async def test_setting_up_again_changes_settings_but_not_the_rules_of_a_table_in_use(doombc):
    await doombc.do(Setup("klo"))
    await doombc.new("Ada", "WYT 3")
    with refused("rules-fixed"):
        await doombc.do(Setup("doombc"))
    await doombc.do(Setup("klo", "pl"))
    settings = (await doombc.state())[0]
    assert (settings.rules, settings.language) == ("klo", "pl")


async def test_the_language_defaults_to_the_callers(service):
    result = await PlayTable(service).do(Setup("doombc"), language="ru")
    assert result.shown.language == "ru"


async def test_who_is_a_gm(doombc):
    rule = SetHouseRule("approval", "on")
    with refused("gm-only"):
        await doombc.do(SetGm(ADA), ADA)
    await doombc.do(SetGm(ADA), BOR, manages_channel=True)
    await doombc.do(rule, ADA)
    await doombc.do(SetGm(GM, remove=True), ADA)
    with refused("gm-last"):
        await doombc.do(SetGm(ADA, remove=True), ADA)
    await doombc.do(Setup("doombc", gm_role=77), ADA)
    await doombc.do(rule, BOR, roles=(77,))
    with refused("gm-only"):
        await doombc.do(rule, GM, roles=(78,))
    await doombc.do(Setup("doombc", remove_gm_role=True), ADA)
    with refused("gm-only"):
        await doombc.do(rule, BOR, roles=(77,))


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [("class_step", "5", "unknown"), ("breach", "maybe", "value")],
)
async def test_a_wrong_house_rule_is_refused(doombc, name, value, code):
    with refused(f"house-rule-{code}"):
        await doombc.do(SetHouseRule(name, value))


async def test_a_house_rule_changes_the_result(klo):
    await klo.new("Ada", "WYT 6")
    with refused("house-rule-number"):
        await klo.do(SetHouseRule("class_step", "0"))
    await klo.do(SetHouseRule("Class step", "25"))
    await klo.damage("Ada", "S+21")  # 25 points left
    assert (await klo.sheet("Ada")).box == 7


async def test_a_thread_uses_its_parents_table_until_the_gm_gives_it_its_own(doombc):
    thread = PlayTable(doombc.service)
    parent = {"parent_id": doombc.channel}
    await thread.do(NewSheet("Ada", "Wounds 5"), ADA, **parent)
    with refused("gm-only"):
        await thread.do(Setup("klo"), ADA, **parent)
    await thread.do(Setup("klo"), **parent)
    assert [each.name for each in (await doombc.state())[2]] == ["Ada"]
    assert (await thread.state())[2] == []


async def test_linked_channels_share_one_table(doombc):
    other = PlayTable(doombc.service)
    with refused("gm-only"):
        await other.do(Link(doombc.channel), ADA)
    with refused("link-no-table"):
        await other.do(Link(doombc.channel), guild_id=2)
    await other.do(Link(doombc.channel))
    await other.new("Ada", "Wounds 5")
    assert await other.state() == await doombc.state()
    await other.do(Unlink())
    with refused("no-table"):
        await other.state()
    with refused("not-linked"):
        await doombc.do(Unlink())


async def test_a_link_never_orphans_a_table(doombc, klo):
    with refused("link-has-table"):
        await klo.do(Link(doombc.channel))


async def test_deleting_really_erases_and_old_buttons_do_not_reach_the_next_table(doombc):
    await doombc.new("Xanthippe", "Wounds 5")
    await doombc.damage("Xanthippe", "4")
    old = (await doombc.ask(about)).table
    await doombc.service.delete_table(doombc.caller(), old)
    folder = doombc.service.store.path.parent
    assert not any(b"anthippe" in file.read_bytes() for file in folder.iterdir())
    await doombc.setup()
    await doombc.new("Ada", "Wounds 5")
    with refused("button-other-table"):
        await doombc.service.perform(doombc.caller(), Undo(2), old)


async def test_a_long_journal_is_deleted_whole_and_by_a_gm_alone(doombc):
    await asyncio.gather(*(doombc.do(Roll("1d10")) for _ in range(250)))
    table = (await doombc.ask(about)).table
    with refused("gm-only"):
        await doombc.service.delete_table(doombc.caller(ADA), table)
    assert await doombc.ask(details, 2)
    await doombc.service.delete_table(doombc.caller(), table)
    assert await doombc.service.store.read(lambda records: records.heads_after(table, 0)) == []


async def test_only_a_roll_works_in_a_direct_message(service):
    alone = PlayTable(service)
    assert (await alone.do(Roll("1d10 + -2"), dice=[7], guild_id=None)).shown.entry.sections[0].steps[0].total == 5
    with refused("needs-server"):
        await alone.do(Setup("klo"), guild_id=None)


@pytest.mark.parametrize("large", [False, True])
async def test_no_fragment_of_a_deleted_table_outlives_the_rebuild(service, monkeypatch, large):
    """Rows that grow move between pages, and leave bytes behind that deleting alone does not reach."""
    monkeypatch.setattr("db.store.QUICK_REBUILD", 0 if large else 2**30)
    tables = {f"Xanthippe{letter}": await PlayTable(service).setup() for letter in "ABCDEFGHIJKL"}
    await asyncio.gather(*(table.new(name, "Wounds 99") for name, table in tables.items()))
    for number in range(25):
        await asyncio.gather(*(table.do(AddEffect(name, f"omen {number}")) for name, table in tables.items()))
    gone = list(tables)[::2]
    for name in gone:
        await service.delete_table(tables[name].caller(), (await tables[name].ask(about)).table)
    if large:
        await service.store.scrub(however_large=True)
    stored = b"".join(file.read_bytes() for file in service.store.path.parent.iterdir()).lower()
    assert [name for name in tables if name.lower().encode() not in stored] == gone
