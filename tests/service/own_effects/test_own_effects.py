"""A table's own effects enter the library, act in play and in odds, and travel in files."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from bot.render import own_effects
from bot.render.kit.reply import Reader
from bot.service import completion, odds
from bot.service.attacks.requests import Answer
from bot.service.care.requests import AddEffect, Rest
from bot.service.corrections.requests import Adjust
from bot.service.files import export
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from bot.service.library.entries import decode_entry
from bot.service.library.requests import AddToLibrary, RemoveFromLibrary
from bot.service.own_effects.queries import draft_of
from bot.service.own_effects.requests import WriteEffect
from bot.service.tables.requests import SetHouseRule
from rules import registry
from rules.effects.notation import fields
from rules.errors import Refusal
from rules.orders import Adjustment, Situation
from tests.support.doombc_odds import assert_exact
from tests.support.files import exported, import_sheets, import_table, sheets
from tests.support.library import haul_of, import_library, lines_of, stored
from tests.support.table import ADA, PlayTable, read


async def add(table, name, line):
    return await table.do(AddToLibrary("effect", name, line))


async def refusal(awaitable):
    with pytest.raises(Refusal) as caught:
        await awaitable
    return caught.value


async def lines(table):
    return {entry.name: entry.line for entry in map(decode_entry, await stored(table))}


async def asked(table, damage=None, weapon=None, by=None):
    return (await table.ask(odds.ask, "Ada", damage, weapon, by, Situation())).question


@pytest.fixture
async def table(doombc):
    await doombc.do(SetHouseRule("extreme_damage", "off"))
    await doombc.new("Ada", "WS 40 S 40 T 40 W 30 Wounds 12", by=ADA)
    await add(doombc, "Shakes", "WS-10")
    await add(doombc, "Venom", "T-10; for 2 hours; every 1 hour: 2 S damage; then: Shakes")
    return doombc


async def test_a_sheet_plays_out_its_own_copy_whatever_the_library_does(table):
    await table.do(AddEffect("Ada", "venom"), ADA)
    await table.do(RemoveFromLibrary("Venom"))
    await add(table, "Shakes", "WS-30")
    assert (await table.sheet("Ada")).effective("T") == 30
    await table.do(Rest(2))
    sheet = await table.sheet("Ada")
    assert [effect.kind for effect in sheet.effects] == ["Shakes"]
    assert (sheet.effective("T"), sheet.effective("WS")) == (40, 30)


async def test_a_second_dose_takes_the_place_of_the_first_and_of_a_bare_label(table):
    await table.do(AddEffect("Ada", "Curse"))
    for line in ("WS-5", "WS-15", "WS-15"):
        await add(table, "Curse", line)
        await table.do(AddEffect("Ada", "Curse"))
    assert await table.kinds("Ada") == ["Curse"]
    assert (await table.sheet("Ada")).effective("WS") == 25


async def test_undo_takes_an_effect_out_again(table):
    before = await lines(table)
    await add(table, "Haste", "A+10")
    assert ("Haste", "Haste") in await table.ask(completion.effects, "has", by=ADA)
    await table.do(Undo())
    assert await lines(table) == before


@pytest.mark.parametrize(
    ("name", "line", "code"),
    [
        ("Shakes", "each turn: Venom", "effect-circle"),
        ("Loop", "at once: Loop", "effect-circle"),
        ("Loop", "each turn: 1d5 R Inflicts(Loop)", "effect-inflicts"),
        ("Tick", "every 1 round: 1 Fatigue", "effect-too-often"),
        ("Swarm", "at once: " + ", ".join(["Venom"] * 20), "effect-sets-off"),
        ("Оглушение", "WS-10", "effect-name-built-in"),
        ("Odd: one", "WS-10", "effect-name-unfit"),
    ],
)
async def test_what_could_not_be_played_is_refused(table, name, line, code):
    before = await lines(table)
    assert (await refusal(add(table, name, line))).code == code
    assert await lines(table) == before


async def test_a_chain_has_at_most_five_links_from_whichever_end_it_grows(table):
    for name, following in (("Cc", "Venom"), ("Bb", "Cc"), ("Aa", "Bb")):
        await add(table, name, f"at once: {following}")
    await add(table, "Last", "WS-1")
    refused = await refusal(add(table, "Shakes", "each turn: Last"))
    assert (refused.code, refused.facts["name"]) == ("effect-chain-long", "Aa")


async def test_an_effect_stays_while_another_names_it_and_weapons_are_named_when_it_goes(table):
    assert (await refusal(table.do(RemoveFromLibrary("Shakes")))).facts["names"] == ["Venom"]
    await table.do(AddGear("weapon", "melee 9 R Inflicts(venom)", "Ada", name="Fang"))
    assert "Ada: Fang" in read(await table.do(RemoveFromLibrary("Venom")))
    assert "no usable effect **venom**" in read(await table.damage("Ada", "Fang", attacker="Ada"))
    assert await table.kinds("Ada") == []


@pytest.mark.parametrize(("line", "left"), [("5 R", ["Venom"]), ("4 R", []), ("0", ["Venom"])])
async def test_a_hit_inflicts_if_it_wounds_or_has_no_damage_to_deal(table, line, left):
    await table.damage("Ada", f"{line} Inflicts(Venom)")
    assert await table.kinds("Ada") == left


@pytest.mark.parametrize(
    "text", ["Knife Inflicts(Venom)", "Knife, inflicts (Venom)", "Knife (Inflicts(Venom))", "Нож Накладывает(Venom)"]
)
async def test_a_weapon_of_the_catalogue_can_be_made_to_inflict(table, text):
    await table.do(AddGear("weapon", text, "Ada"))
    (knife,) = (await table.sheet("Ada")).weapons
    assert knife.line.startswith("melee")
    assert "Inflicts(Venom)" in knife.line
    (imported,) = sheets((await table.ask(export.sheet_export, "csv")).data).values()
    assert imported.weapons == (knife,)


async def test_an_immunity_keeps_an_inflicted_effect_off(table):
    await add(table, "Antidote", "immune: Venom")
    await table.do(AddEffect("Ada", "Antidote"))
    assert "Immune to **Venom**" in read(await table.damage("Ada", "5 R Inflicts(Venom)"))
    assert await table.kinds("Ada") == ["Antidote"]


async def test_a_hit_that_is_played_again_leaves_what_it_left_the_first_time(table):
    hit = await table.damage("Ada", "5 R Inflicts(Shakes)")
    await add(table, "Shakes", "WS-30")
    ruled = await table.do(Adjust(hit.shown.entry.number, 0, Adjustment(damage="6")))
    assert (await table.sheet("Ada")).effective("WS") == 30
    await table.do(Adjust(ruled.shown.entry.number, 0, Adjustment(damage="6 R Inflicts(Venom)")))
    assert await table.kinds("Ada") == ["Venom"]


async def test_the_damage_of_an_effect_keeps_its_own_die_when_the_hit_loses_one(table):
    await add(table, "Sting", "at once: 1d10 unsoakable")
    hit = await table.damage("Ada", "1d10 R Inflicts(Sting)", dice=[9, 2])
    assert (await table.sheet("Ada")).wounds == 12 - (9 - 4) - 2
    await table.do(Adjust(hit.shown.entry.number, 0, Adjustment(damage="5 R Inflicts(Sting)")), dice=[])
    assert (await table.sheet("Ada")).wounds == 12 - (5 - 4) - 2


async def test_a_waiting_hit_keeps_its_copy_through_an_export(table, service):
    await table.new("Ork", "WS 50 Wounds 10", npc=True, weapon="melee 9 R Inflicts(Shakes)")
    await table.attack("Ada", attacker="Ork", roll=33)
    await add(table, "Shakes", "WS-30")
    other = await PlayTable(service).setup()
    await import_table(other, await exported(table))
    assert await lines(other) == await lines(table)
    await other.do(Answer("take"))
    assert (await other.sheet("Ada")).effective("WS") == 30


async def test_a_sheet_comes_back_from_csv_with_its_copies(table):
    await table.do(AddEffect("Ada", "Venom"))
    await table.do(AddGear("weapon", "melee 9 R Inflicts(Venom)", "Ada", name="Fang"))
    file = await table.ask(export.sheet_export, "csv")
    other = await PlayTable(table.service).setup()
    await import_sheets(other, file.data)
    assert await other.sheet("Ada") == await table.sheet("Ada")


async def test_a_file_whose_effect_lacks_what_it_leads_to_is_refused(table):
    await table.do(AddEffect("Ada", "Venom"))
    document = await exported(table)
    del document["characters"][0]["effects"][0]["leads_to"]
    with pytest.raises(Refusal, match="leads_to"):
        sheets(document)


@pytest.mark.parametrize(
    "text",
    [
        "Kind,Name,Line\neffect,Fever,S-10; then: Chill\nEffect,Chill,T-5\n",
        'Nazwa;Efekt\nFever;"S-10; potem: Chill"\nChill;T-5\n',
        "Эффект\tПрофиль\nFever\tS-10; затем: chill\nChill\tT-5\n",
        "Effect,Bonuses,Duration,Then\nFever,S-10,-,Chill\nChill,T-5,,\n",
        'Name,Line\nFever,"S-10\nthen: Chill"\nChill,T-5\n',
    ],
)
async def test_spreadsheets_give_effects_in_any_order(text):
    assert await lines_of(text) == {"Fever": ("effect", 'S-10; then: "Chill"'), "Chill": ("effect", "T-5")}


async def test_a_column_of_effects_beside_weapons_is_only_a_remark():
    haul = await haul_of("Name,Weapon,Effect\nAxe,melee 1d10 R,bleeds\n")
    assert [decode_entry(each).kind for each in haul.entries] == ["weapon"]


async def test_an_import_skips_a_circle_and_what_leads_into_a_skipped_effect():
    haul = await haul_of("Name,Effect\nAa,each turn: Bb\nBb,each turn: Aa\nCc,at once: Dd\nDd,nonsense\nEe,T-5\n")
    assert [decode_entry(each).name for each in haul.entries] == ["Ee"]
    causes = {fault.facts["file_character"]: fault.code for fault in haul.skipped}
    assert causes == {
        "Aa": "effect-circle",
        "Bb": "effect-circle",
        "Cc": "effect-leads-nowhere",
        "Dd": "clause-unknown",
    }


async def test_the_library_comes_back_from_its_export(table):
    other = await PlayTable(table.service).setup()
    await import_library(other, (await table.ask(export.library_export)).data)
    assert await lines(other) == await lines(table)


@pytest.mark.parametrize("language", ["en", "pl", "ru"])
async def test_the_form_sent_back_as_it_opens_changes_nothing(table, language):
    clauses = "S+10, tests but T-10; no attacks; immune: stunned, Shakes; for 2d10 rounds; until W+0; at once: heal 1d5"
    await add(table, "All", f"{clauses}; each turn: T-10 or 1 Fatigue; every 1 hour: 1d5 T damage; then: Venom")
    before = await lines(table)
    for page in fields.FIELDS:
        form = own_effects.form(Reader(language), await table.ask(draft_of, "All"), page)
        values = {field.key: list(field.picked) if field.options else field.value for field in form.fields}
        await table.do(WriteEffect("All", page, fields.line_of(values)))
    assert await lines(table) == before


@pytest.mark.parametrize("rules", ["doombc", "klo"])
@pytest.mark.parametrize("language", ["en", "pl", "ru"])
async def test_the_examples_in_the_form_work(service, rules, language):
    table = await PlayTable(service).setup(rules)
    for page in fields.FIELDS:
        form = own_effects.form(Reader(language), await table.ask(draft_of, "Sample"), page)
        values = {field.key: list(field.options or ()) or field.hint for field in form.fields}
        await table.do(WriteEffect("Sample", page, fields.line_of(values)))
    parts = fields.parts_of((await table.ask(draft_of, "Sample")).declaration)
    assert len(set(parts.values())) == 10


@pytest.mark.parametrize("line", ["T-20; tests-10", "tests but A-20; to be hit+20", "immune: stunned; no evasion"])
async def test_odds_under_an_own_effect_equal_play(table, line):
    await add(table, "Hex", line)
    await table.do(AddEffect("Ada", "Hex"))
    assert_exact(await asked(table, "1d4+3 Concussive(0), Toxic(0, 1d2)"))


async def test_odds_of_an_inflicting_hit_give_every_figure(table):
    """Half the hits cost 1 or 2 of 12 Wounds. Six in ten of those then deal 40 T damage, which kills."""
    plain, venomous = [
        registry.odds("doombc", await asked(table, f"1d4+2 R {each}")) for each in ("", "Inflicts(Venom)")
    ]
    assert venomous == replace(plain, notes=("inflicts", *plain.notes))
    await add(table, "Bite", "at once: 40 T damage")
    await add(table, "Sting", "at once: T+0 or Bite")
    found = registry.odds("doombc", await asked(table, "1d4+2 R Inflicts(Sting)"))
    assert found.chances["kill"] == Fraction(3, 10)
    assert float(found.hits_to_fell) == pytest.approx(10 / 3, abs=0.01)


@pytest.mark.parametrize("line", ["at once: heal 1", "at once: Deadly Venom"])
async def test_odds_give_only_what_an_effect_that_they_cannot_follow_leaves_alone(table, line):
    await add(table, "Odd", line)
    found = registry.odds("doombc", await asked(table, "1d4+2 R Inflicts(Odd)"))
    assert (found.chances, found.spread, found.hits_to_fell) == ({"wound": Fraction(1, 2)}, {}, None)
    assert found.notes[0] == "inflicts_unfollowed"


async def test_a_wound_inflicts_in_klo(klo):
    await klo.do(SetHouseRule("types", "jad"))
    await klo.new("Ada", "Atak 10 WYT 12")
    await add(klo, "Jad *żmii*", "Atak-2; przez 2 godziny; co 1 godzinę: L+0 jad")
    assert "Inflicts(jad \\*żmii\\*)" in read(await klo.damage("Ada", "L+0 kłute nakłada(jad *żmii*)"))
    assert (await klo.sheet("Ada")).effective("Atak") == 8
    assert registry.odds("klo", await asked(klo, "L+k4 Inflicts(Jad *żmii*)")).notes[0] == "inflicts"
    await klo.do(Rest(3))
    sheet = await klo.sheet("Ada")
    assert (sheet.box, sheet.effects) == (3, ())


async def test_a_quality_with_two_figures_is_stored_as_it_was_read(table):
    await add(table, "Sting", "at once: 1 E Tearing, Toxic(0, 1d2)")
    assert (
        "Toxic(0, 1d2)" in (await asked(table, "4 R Inflicts(Sting)")).inflicts[0][1].declared.triggers[0].then[0].text
    )
