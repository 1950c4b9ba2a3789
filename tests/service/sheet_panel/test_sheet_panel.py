"""What is tapped under a sheet changes it, is checked for rights, and can be undone."""

import pytest

from bot.render.kit import errors
from bot.render.kit.reply import Reader
from bot.render.results.message import message
from bot.service import completion
from bot.service.care.requests import AddEffect, RemoveEffect
from bot.service.characters.requests import EditSheet, NewSheet
from bot.service.fights.requests import EndFight, StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary
from bot.service.sheet_panel import queries
from bot.service.sheet_panel.requests import DropGear, EndEffects, EquipGear, LevelUp, TakeEffect, TakeGear
from rules.errors import Refusal
from rules.files.faults import each_fault
from tests.support import files
from tests.support.table import ADA, BOR, read, text_of

ADA_ID = 1


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "WS 40 T 40 Wounds 9/12 Talents: True Grit Gear: Rope", by=ADA, weapon="Knife, Bolter")
    await doombc.new("Bor", "Wounds 10", by=BOR)
    await doombc.do(AddGear("armour", "Plate 5", "Ada"))
    await doombc.do(AddEffect("Ada", "prone"))
    return doombc


async def faults(table, request, by=ADA):
    before = await table.state()
    with pytest.raises(Refusal) as refused:
        await table.do(request, by)
    assert await table.state() == before
    return [fault.code for fault in each_fault(refused.value)]


async def gear_keys(table):
    return list((await table.ask(queries.gear_panel, ADA_ID)).belongings)


async def test_each_change_is_the_owners_alone_and_is_undone(table):
    _, bolter, plate, rope = await gear_keys(table)
    prone = tuple((await table.ask(queries.effects_panel, ADA_ID)).held)
    before = await table.state()
    for request in (
        LevelUp(ADA_ID, "WS+5", {}),
        TakeGear(ADA_ID, {"equipment": ("Medkit",)}),
        EquipGear(ADA_ID, bolter),
        EquipGear(ADA_ID, plate),
        DropGear(ADA_ID, (bolter, plate, rope)),
        TakeEffect(ADA_ID, "Blessed", hours="1,5"),
        EndEffects({ADA_ID: prone}),
    ):
        assert await faults(table, request, BOR) == ["not-yours"]
        await table.do(request, ADA)
        assert await table.state() != before
        await table.do(Undo(), ADA)
        assert await table.state() == before


async def test_a_level_adds_to_the_sheet_and_keeps_the_damage(table):
    await table.do(LevelUp(ADA_ID, "WS+5 Раны+2", {"talents": "Crushing Blow", "skills": "Dodge+10"}), ADA)
    sheet = await table.sheet("Ada")
    assert (sheet.maximum("WS"), sheet.wounds, sheet.max_wounds) == (45, 11, 14)
    assert {"true_grit", "crushing_blow"} <= sheet.traits.keys()
    assert {skill.name: skill.rank for skill in sheet.skills} == {"dodge": 10, "parry": 0, "medicae": 0}


VETERAN = "A 40 T 45 Wounds 12 Unnatural T(3) Nimble(20) Skills: Dodge+20, Weaving+10, Awareness-20"


async def test_a_bare_name_keeps_its_rank_or_rating(doombc):
    await doombc.new("Ada", VETERAN)
    await doombc.do(LevelUp(ADA_ID, "", {"skills": "Dodge, weaving, Awareness", "traits": "Nimble"}))
    sheet = await doombc.sheet("Ada")
    assert ([skill.rank for skill in sheet.skills], sheet.trait("nimble")) == ([20, 10, 0], 20)


@pytest.mark.parametrize(
    ("figures", "lists", "said"),
    [
        ("T 40", {}, "**T** from 45 to 40, which only **Edit** does. To raise it, write the gain after a plus"),
        ("Wounds 2", {}, "`Wounds +1`"),
        ("", {"skills": "Dodge+10"}, "**Dodge** from 20 to 10, which only **Edit** does. Write the new rank"),
        ("", {"traits": "Unnatural Toughness (1)"}, "**Unnatural T** from 3 to 1"),
        ("", {"talents": "Nimble (10)"}, "**Nimble** from 20 to 10"),
    ],
)
async def test_a_level_lowers_nothing(doombc, figures, lists, said):
    await doombc.new("Ada", VETERAN)
    with pytest.raises(Refusal) as refused:
        await doombc.do(LevelUp(ADA_ID, figures, lists))
    assert said in text_of(errors.refused(Reader(), refused.value, "sheet edit"))


async def test_a_gain_may_stand_before_its_figure_and_counts_from_what_the_rules_assume(table):
    await table.do(LevelUp(ADA_ID, "+5 WS, +5 T +2 Раны Inf+5 Cor+1", {}))
    sheet = await table.sheet("Ada")
    assert [*map(sheet.maximum, ("WS", "T", "Inf", "Cor")), sheet.max_wounds] == [45, 45, 35, 1, 14]


async def test_in_klo_a_gain_may_stand_before_its_figure(klo):
    await klo.new("Ola", "Atak 5 WYT 6")
    await klo.do(LevelUp(ADA_ID, "+1 Atak +2 WYT", {}))
    assert (await klo.sheet("Ola")).stats == {"Atak": 6, "Obrona": 0, "IN": 0, "WYT": 8}


async def test_a_form_is_refused_whole_with_all_its_faults(table):
    assert await faults(table, LevelUp(ADA_ID, "WS 5", {"talents": "Crushing Blwo"})) == [
        "level-up-lowers",
        "name-misspelt",
    ]
    assert await faults(table, LevelUp(ADA_ID, " ", {"talents": ""})) == ["form-left-empty"]
    gear = TakeGear(ADA_ID, {"weapon": ("Lasgun, Zzzz",), "armour": ("Qqqq",)})
    assert await faults(table, gear) == ["catalogue-unknown"] * 2
    assert await faults(table, TakeEffect(ADA_ID, "Hex", rounds="two", level="0")) == ["field-needs-number"] * 2


async def test_armour_that_is_taken_off_does_not_soak_until_it_is_put_on(table):
    plate = (await gear_keys(table))[2]
    await table.do(EquipGear(ADA_ID, plate), ADA)
    assert await faults(table, EquipGear(ADA_ID, plate)) == ["no-longer-on-sheet"]
    assert [gear.name for gear in files.sheets(await files.exported(table))["Ada"].spare_armour] == ["Plate"]
    await table.damage("Ada", "6 I")
    assert (await table.sheet("Ada")).wounds == 7
    await table.do(EquipGear(ADA_ID, (await gear_keys(table))[2]), ADA)
    await table.damage("Ada", "6 I")
    sheet = await table.sheet("Ada")
    assert (sheet.wounds, sheet.spare_armour) == (7, ())


async def test_in_klo_the_armour_that_makes_way_is_kept(klo):
    await klo.new("Ola", "Atak 5 Obrona 4 IN 3 WYT 6", by=ADA)
    await klo.do(TakeGear(ADA_ID, {"armour": ("Kolczuga",)}), ADA)
    await klo.do(EquipGear(ADA_ID, *await gear_keys(klo)), ADA)
    await klo.do(TakeGear(ADA_ID, {"armour": ("Studded Leather",)}), ADA)
    await klo.do(EquipGear(ADA_ID, (await gear_keys(klo))[1]), ADA)
    await klo.do(LevelUp(ADA_ID, "Atak+1", {"talents": "Szermierz"}), ADA)
    sheet = await klo.sheet("Ola")
    assert [gear.key for gear in (*sheet.armour, *sheet.spare_armour)] == ["mail", "studded_leather"]
    assert (sheet.stats["Atak"], sheet.talents) == (6, ("Szermierz",))


@pytest.mark.parametrize("language", ["en", "pl", "ru"])
async def test_every_piece_of_equipment_that_is_offered_can_be_added(table, language):
    caller = table.caller(ADA, language=language)
    names = await table.service.ask(caller, None, queries._equipment_named, "")
    await table.do(TakeGear(ADA_ID, {"equipment": tuple(names)}), ADA)
    assert sum(not piece.own_words for piece in (await table.sheet("Ada")).equipment) == 12


async def test_two_spellings_of_a_name_are_offered_once(table):
    await table.do(AddToLibrary("weapon", "Тяжёлый Болтер", "150m -/-/6 1d10+9 X"))
    offers = await table.service.ask(table.caller(language="ru"), None, completion.catalogue, "тяжелый б", "weapon")
    assert [name for name, _ in offers] == ["Тяжёлый Болтер", "Тяжелый Болтер (Легион)"]


@pytest.mark.parametrize(
    ("kind", "text", "count"),
    [
        ("weapon", "Bolter, Chainsword; Saw: melee 1d10 R Tearing, Primitive", 3),
        ("weapon", "Basic; 90m; S/2/-; 1d10+5 X; Pen 4; Clip 24", 1),
        ("armour", "Flak Vest, Helmet (2)", 2),
        ("armour", "4/4/3/3 Flak, Soft", 1),
    ],
)
async def test_gear_is_added_by_the_list(table, kind, text, count):
    await table.do(AddGear(kind, text, "Bor"))
    assert len((await table.sheet("Bor")).carried(kind)) == count


@pytest.mark.parametrize("text", ["Frag x2", "2 frag grenades", "Frag, Frag x2"])
async def test_a_counted_weapon_is_carried_once_and_the_reply_says_so(table, text):
    for name, request in (
        ("Bor", AddGear("weapon", text, "Bor")),
        ("Ada", TakeGear(ADA_ID, {"weapon": (text,)})),
        ("Cyr", NewSheet("Cyr", "Wounds 9", weapons=text)),
    ):
        assert "carried once" in read(await table.do(request))
        assert [gear.key for gear in (await table.sheet(name)).weapons].count("frag") == 1


async def test_a_list_of_gear_is_taken_whole_or_not_at_all(table):
    assert await faults(table, AddGear("weapon", "Lasgun, Chainswrod")) == ["name-near"]
    assert await faults(table, AddGear("weapon", "Lasgun, Chainsword", name="Betsy")) == ["name-for-several"]
    for choice in ("Flak Vest or Robes (1 All)", "Robes (1 All) lub Flak Vest", "Cap (1 Head), Flak Vest или Robes 1"):
        assert await faults(table, AddGear("armour", choice)) == ["armour-choice"]


async def test_effects_are_removed_by_the_list(table):
    await table.do(AddEffect("Ada", "Hex"))
    assert await faults(table, RemoveEffect("Ada", "prone, stunned")) == ["effect-absent"]
    await table.do(RemoveEffect("Ada", "Prone, hex"), ADA)
    assert await table.kinds("Ada") == []


async def test_a_fights_report_lists_own_effects_until_they_are_dropped(table):
    await table.do(StartFight())
    for target, name in (("Ada", "Hex"), ("Ada", "Oath"), ("Bor", "Hex")):
        await table.do(AddEffect(target, name))
    ended = (await table.do(EndFight())).shown
    assert "• **Ada**: Hex, Oath\n• **Bor**: Hex" in text_of(message(Reader(), ended))
    hexed, _ = (await table.ask(queries.left_effects, ended.entry.number, by=ADA)).effects
    dropped = await table.do(EndEffects({ADA_ID: (hexed[2],)}), ADA)
    assert "• **Ada**: Oath\n• **Bor**: Hex" in text_of(message(Reader(), dropped.outdated[0]))


async def test_a_members_sheet_keeps_its_secrets(table):
    await table.do(EditSheet("Ada", visibility="hidden"))
    seen = await table.ask(queries.members_sheets, ADA, by=BOR)
    assert (seen.view.character, seen.view.controlled) == (None, False)
    await table.do(EditSheet("Ada", visibility="offstage"))
    with pytest.raises(Refusal, match="member-has-no-sheet"):
        await table.ask(queries.members_sheets, ADA, by=BOR)


async def test_the_menu_of_effects_leaves_out_those_that_need_a_body_part(table):
    offered = (await table.ask(queries.effects_panel, ADA_ID)).offered
    assert "Prone" in offered
    assert "Lost arm" not in offered
