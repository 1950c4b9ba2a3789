"""A `klo` table calls a miss, and changes its own types and attributes."""

import pytest

from bot.service.attacks.requests import Roll
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import EditSheet
from bot.service.corrections.requests import Adjust
from bot.service.fights.requests import StartFight
from bot.service.files import export
from bot.service.files.requests import ImportSheets
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary
from bot.service.tables.queries import house_as_set
from bot.service.tables.requests import SetHouseRule
from rules import own_names
from rules.errors import Refusal
from rules.orders import Adjustment
from tests.support.files import exported, import_table, read_sheets
from tests.support.table import PlayTable, posted, read


@pytest.fixture
async def table(klo):
    await klo.do(SetHouseRule("types", "ogień, lód"))
    await klo.do(SetHouseRule("attributes", "Siła, Siła Woli"))
    await klo.new("Kael", "Atak 5 WYT 6 Siła Woli 7", weapon="Siła: S+21 ogień")
    await klo.new("Ork", "WYT 6")
    return klo


async def test_an_unrolled_attack_claims_no_hit_and_a_miss_takes_back_its_wound_and_wear(table):
    await table.do(SetHouseRule("wear", "2"))
    await table.do(AddGear("armour", "+8 WYT 40", "Ork"))
    await table.do(StartFight())
    unhurt = await table.sheet("Ork")
    attack = await table.attack("Ork", attacker="Kael", modifier=2)
    assert posted(attack)[0] == "Kael attacks Ork. If it lands: medium wound, now S1"
    assert "**Atak** 7" in read(attack)
    assert attack.shown.entry.missable == [(0, "Ork")]
    missed = await table.do(Adjust(attack.shown.entry.number, 0, Adjustment(missed=True)))
    assert (await table.sheet("Ork"), missed.shown.entry.missable) == (unhurt, [])
    assert posted(missed)[0].endswith(": a miss")
    await table.do(Undo())
    assert (await table.sheet("Ork")).box == 4


async def test_damage_and_a_rolled_hit_offer_no_miss(table):
    assert (await table.damage("Ork", "L+0")).shown.entry.missable == []
    await table.do(SetHouseRule("to_hit", "k20 <= Atak"))
    hit = await table.attack("Ork", attacker="Kael", dice=[5])
    assert posted(hit)[0].startswith("Kael hits Ork")
    assert hit.shown.entry.missable == []


@pytest.mark.parametrize(
    ("use", "rule", "value", "holder"),
    [
        (None, "types", "lód", "Kael"),
        (None, "attributes", "off", "Kael"),
        (AddGear("armour", "+1 lód+2", "Ork"), "types", "ogień", "Ork"),
        (AddToLibrary("weapon", "Sopel", "L+3 lód"), "types", "ogień", "Sopel"),
        (AddToLibrary("npc", "Troll", "WYT 9 Krzepki [Siła+1]"), "attributes", "Siła Woli", "Troll"),
        (EditSheet("Ork", "Krzepki [testy Siła+1]"), "attributes", "Siła Woli", "Ork"),
        (AddEffect("Ork", "Szał", gives="Siła+2"), "attributes", "Siła Woli", "Ork"),
        (SetHouseRule("initiative", "k6+Siła"), "attributes", "Siła Woli", "initiative"),
    ],
)
async def test_a_name_in_use_is_not_dropped(table, use, rule, value, holder):
    if use:
        await table.do(use)
    with pytest.raises(Refusal, match="own-name-in-use") as caught:
        await table.do(SetHouseRule(rule, value))
    assert list(caught.value.facts["holders"]) == [holder]


async def test_an_unused_name_is_dropped_and_a_respelt_one_still_counts(table):
    await table.do(AddGear("armour", "+8 ogień-10", "Ork"))
    await table.do(SetHouseRule("types", "OGIEN"))
    await table.do(SetHouseRule("attributes", "sila woli"))
    await table.do(EditSheet("Kael", "SILA WOLI +1"))
    await table.damage("Ork", "L+14 ogień")
    assert (await table.sheet("Ork")).box == 4  # 14 + 2 - 6 is one class more
    await table.service.use_character(table.caller(), "Kael")
    assert "= **10**" in read(await table.do(Roll("k4+Siła Woli"), dice=[2]))


async def test_a_spreadsheet_updates_attributes_and_leaves_those_that_it_lacks(table):
    house = await table.ask(house_as_set)
    for text, attributes in (
        ("Imię;WYT;sila\nKael;6;3", {"Siła Woli": 7, "Siła": 3}),
        ("Imię;WYT;Siła Woli\nKael;6;0", {"Siła": 3}),
    ):
        found = own_names.call_under(house, read_sheets, text.encode(), "klo", "pl")
        await table.do(ImportSheets(*found, update=True))
        assert (await table.sheet("Kael")).attributes == attributes


async def test_a_table_file_brings_its_names_and_sheets_alone_are_refused_without_them(table):
    await table.do(SetHouseRule("to_hit", "k20 <= Siła Woli"))
    await table.do(AddToLibrary("weapon", "Sopel", "L+3 lód"))
    other = await PlayTable(table.service).setup("klo")
    await import_table(other, await exported(table))
    assert await other.sheet("Kael") == await table.sheet("Kael")
    with pytest.raises(Refusal, match="klo-attribute-unknown"):
        read_sheets((await table.ask(export.sheet_export, "json")).data, "klo", "pl")
