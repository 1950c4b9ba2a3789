"""An update from a file changes and adds what the file gives, takes nothing away, and says what it changed."""

import pytest
from msgspec.structs import replace

from bot.render import files
from bot.render.kit.reply import Reader
from bot.service.access import about
from bot.service.care.requests import Give
from bot.service.characters.requests import EditSheet, RemoveBeyondFile
from bot.service.files import export
from bot.service.files.requests import ImportSheets
from bot.service.files.updating import NothingNew, sheets_to_update
from bot.service.gear.requests import AddGear
from bot.service.infamy.requests import CheatDeath
from bot.service.journal.requests import Undo
from bot.service.table import Table
from rules.doombc.orders.characteristics import DamageCharacteristic
from tests.support.files import as_bytes, import_sheets, read_sheets
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, read, text_of

MARINE = "WS 40 T 42 Wounds 20 Unnatural T(4) Size 1 Traits: Black Carapace Talents: Hardy"


async def update(table, content, by=GM):
    rules = (await table.state())[0].rules
    known = await table.ask(sheets_to_update, by=by)
    newcomers, notes = read_sheets(as_bytes(content), rules, "en", known=known)
    return await table.do(ImportSheets(newcomers, notes, update=True), by)


async def last_entry(table):
    return await table.ask(lambda access: access.table.row.last_entry)


def names(gear):
    return [each.name or each.key for each in gear]


async def lose_toughness(table, points):
    await table.do(Give("Kael", DamageCharacteristic("T", str(points), permanent=True)))


async def cheat_death(table, dice):
    death = await table.do(EditSheet("Kael", status="dead"))
    await table.do(CheatDeath(death.shown.entry.number, (await table.character("Kael")).id, "protection"), dice=dice)


async def forget_the_record(table):
    """The sheet is then as an earlier release stored it."""
    character = await table.character("Kael")

    def job(records):
        stored = Table(records, records.table_in(table.channel, None))
        stored.save(replace(character, sheet=replace(character.sheet, permanent={})))

    await table.service.store.write(job)


async def test_a_talents_column_adds_and_lists_the_rest(doombc):
    await doombc.new("Kael", MARINE)
    result = await update(doombc, "Name,WS,Talents\nKael,45,True Grit")
    sheet = await doombc.sheet("Kael")
    assert (sheet.bonus("T"), set(sheet.traits), sheet.max_wounds) == (8, {"size", "hardy", "true_grit"}, 20)
    changed, beyond = read(result).split("Kept, though the file does not have it")
    assert "WS 40 → **45**" in changed
    assert "＋ True Grit" in changed
    assert "Unnatural T (4), Size (1), Hardy, Black Carapace" in beyond
    assert files.reply_to(Reader(), result.shown, ()).rows[0][0].label == "Remove these"


async def test_the_buttons_of_a_public_result_are_in_the_language_of_the_table(doombc):
    await doombc.new("Kael", MARINE, by=ADA)
    result = await update(doombc, "Name,Traits,Talents\nKael,,True Grit")
    assert not result.shown.private
    assert files.reply_to(Reader(language="pl"), result.shown, ()).rows[0][0].label == "Remove these"


async def test_remove_these_takes_only_what_was_listed_and_is_still_so(doombc):
    await doombc.new("Kael", MARINE, by=ADA, weapon="Knife")
    await doombc.new("Bor", "Wounds 9", by=BOR)
    number = (await update(doombc, "Name,Traits,Talents,Weapons\nKael,,True Grit,Lasgun")).shown.entry.number
    await doombc.do(EditSheet("Kael", "Unnatural T +1, Sturdy"))
    with refused("not-yours"):
        await doombc.do(RemoveBeyondFile(number), BOR)
    assert "－ Knife" in read(await doombc.do(RemoveBeyondFile(number), ADA))
    sheet = await doombc.sheet("Kael")
    assert (set(sheet.traits), sheet.unnatural, names(sheet.weapons)) == ({"true_grit", "sturdy"}, {"T": 5}, ["lasgun"])
    with refused("already-answered"):
        await doombc.do(RemoveBeyondFile(number), ADA)
    await doombc.do(Undo())
    assert names((await doombc.sheet("Kael")).weapons) == ["knife", "lasgun"]


async def test_gear_stays(doombc):
    await doombc.new("Kael", "Wounds 12", weapon="Knife")
    await doombc.do(AddGear("weapon", "100m S/-/- 1d10+7 I", "Kael", name="Old Faithful"))
    await doombc.do(AddGear("weapon", "100m S/-/- 1d10+9 E", "Kael", name="Lasgun"))
    await doombc.do(AddGear("armour", "Flak Vest", "Kael"))
    before = await doombc.sheet("Kael")
    said = read(await update(doombc, 'Name,AP,Weapons\nKael,2,"Old Faithful, Lasgun, Sword"'))
    sheet = await doombc.sheet("Kael")
    assert (sheet.weapons[:3], sheet.weapons[3].key) == (before.weapons, "sword")
    assert names(sheet.armour) == ["worn", "flak_vest"]
    assert "Old Faithful" not in said


async def test_figures_beside_a_name_change_that_weapon(doombc):
    await doombc.new("Kael", "Wounds 12")
    await doombc.do(AddGear("weapon", "100m S/-/- 1d10+7 I", "Kael", name="Old Faithful"))
    said = read(await update(doombc, "Name,Weapons\nKael,Old Faithful: 100m S/-/- 1d10+8 I"))
    assert [gear.line for gear in (await doombc.sheet("Kael")).weapons] == ["100m S/-/- 1d10+8 I"]
    assert "1d10+7 I → Old Faithful" in said


async def test_a_column_for_one_place_leaves_the_armour_elsewhere(doombc):
    await doombc.new("Kael", "Wounds 12 AP 4 Flak")
    await update(doombc, "Name,Head\nKael,6")
    assert [gear.line for gear in (await doombc.sheet("Kael")).armour] == ["6/4/4/4 Flak"]


async def test_a_skills_total_counts_from_the_sheets_characteristic(doombc):
    await doombc.new("Kael", "A 40 Wounds 12 Skills: Dodge, Parry")
    for content, rank in (("Name,Skills\nKael,Dodge 50", 10), ("Name,Dodge\nKael,60", 20)):
        await update(doombc, content)
        assert next((each.name, each.rank) for each in (await doombc.sheet("Kael")).skills) == ("dodge", rank)


async def test_a_first_list_of_skills_leaves_dodge_as_it_was(doombc):
    await doombc.new("Kael", "Wounds 12")
    await update(doombc, "Name,Skills\nKael,Parry+10")
    ranks = {each.name: each.rank for each in (await doombc.sheet("Kael")).skills}
    assert ranks == {"dodge": 0, "parry": 10, "medicae": 0}


@pytest.mark.parametrize("recorded", [True, False])
async def test_permanent_losses_stay(doombc, recorded):
    await import_sheets(doombc, "Name,T,Inf,Cor,Wounds\nKael,42,40,10,12")
    await lose_toughness(doombc, 3)
    await cheat_death(doombc, [2, 4])  # Inf falls by 2+5, and Cor rises by 4
    if not recorded:
        await forget_the_record(doombc)
    said = read(await update(doombc, "Name,T,Inf,Cor,Wounds\nKael,47,40,10,13"))
    sheet = await doombc.sheet("Kael")
    assert [sheet.maximum(name) for name in ("T", "Inf", "Cor")] == [44, 33, 14]
    assert "T 39 → **44**" in said
    assert "the file's 47, with the permanent −3" in said


async def test_a_burned_fate_stays_burned(doombc):
    await doombc.new("Kael", "Wounds 12 Touched by the Fates(2)")
    await cheat_death(doombc, [])
    await update(doombc, "Name,WS,Traits\nKael,50,Touched by the Fates(2)")
    assert (await doombc.sheet("Kael")).trait("touched_by_the_fates") == 1


@pytest.mark.parametrize("recorded", [True, False])
async def test_an_export_does_not_take_a_loss_twice(doombc, recorded):
    await doombc.new("Kael", "T 42 Wounds 12")
    await lose_toughness(doombc, 3)
    if not recorded:
        await forget_the_record(doombc)
    as_csv = (await doombc.ask(export.sheet_export, "csv")).data
    for content in (as_csv, (await doombc.ask(export.sheet_export, "json")).data, "Name,T\nKael,39"):
        with pytest.raises(NothingNew):
            await update(doombc, content)
    await lose_toughness(doombc, 2)
    await update(doombc, as_csv.replace(b",39,", b",44,"))
    assert (await doombc.sheet("Kael")).maximum("T") == 42


async def test_only_a_character_who_is_here_needs_nothing_but_a_name(doombc):
    await doombc.new("Kael", "Wounds 5/12")
    await doombc.new("Mob", "Magnitude 30")
    await update(doombc, "Name,WS\nKael,45\nMob,25")
    entry = {"name": "Kael", "characteristics": {"BS": {"max": 50}}}
    await update(doombc, {"format": 2, "rules": "doombc", "characters": [entry]})
    kael = await doombc.sheet("Kael")
    mob = await doombc.sheet("Mob")
    assert (kael.value("WS"), kael.value("BS"), kael.wounds, kael.max_wounds) == (45, 50, 5, 12)
    assert (mob.value("WS"), mob.wounds) == (25, 30)
    with refused("not-yours"):
        await update(doombc, "Name,WS\nKael,46", ADA)
    with refused("stat-required"):
        await update(doombc, "Name,WS\nNobody,45")


@pytest.mark.parametrize(("held", "filed"), [("Вера", "Vera / Вера"), ("Vera / Вера", "вера")])
async def test_half_of_a_name_is_the_same_character(doombc, held, filed):
    await doombc.new(held, "Wounds 12")
    await update(doombc, f"Name,WS\n{filed},45")
    assert [(each.name, each.sheet.value("WS")) for each in (await doombc.state())[2]] == [(held, 45)]


async def test_a_name_that_could_be_either_of_two_is_refused(doombc):
    await doombc.new("Vera", "Wounds 12")
    with refused("file-name-twice"):
        await update(doombc, "Name,WS\nVera,45\nVera / Вера,50")
    await doombc.new("Вера", "Wounds 12")
    with refused("name-ambiguous"):
        await update(doombc, "Name,WS\nVera / Вера,45")


async def test_nothing_new_writes_nothing(doombc):
    party = "Name,WS,Wounds,Talents,Weapons,Mood\n" + "".join(f"N{n},40,9,Hardy,Knife,sad\n" for n in range(3))
    await import_sheets(doombc, party)
    before = await last_entry(doombc)
    with pytest.raises(NothingNew) as ending:
        await update(doombc, party)
    said = text_of(files.refused(Reader(), await doombc.ask(about), ending.value, "sheet import"))
    assert await last_entry(doombc) == before
    assert "Nothing has changed" in said
    assert "Mood" in said
    said = read(await update(doombc, party.replace("N1,40", "N1,41")))
    assert "N1" in said
    assert "N2" not in said
    assert "nothing new: 2" in said


async def test_klo(klo):
    await klo.new("Jan", "Atak 3 WYT 5 Life 2 Talents: Silny [damage+1], Zwinny", weapon="Dagger")
    result = await update(klo, "Name,Atak,Talents,Weapons\nJan,4,Silny; Bystry,Longbow")
    sheet = await klo.sheet("Jan")
    assert (sheet.stats["Atak"], sheet.stats["WYT"], sheet.box, list(sheet.gives)) == (4, 5, 2, ["Silny"])
    assert (sheet.talents, names(sheet.weapons)) == (("Silny", "Zwinny", "Bystry"), ["dagger", "longbow"])
    await klo.do(RemoveBeyondFile(result.shown.entry.number))
    sheet = await klo.sheet("Jan")
    assert (sheet.talents, names(sheet.weapons)) == (("Silny", "Bystry"), ["longbow"])


@pytest.mark.parametrize(
    ("columns", "cells"),
    [
        ("WS", "+5"),
        ("T", "−10"),
        ("PR", "+1"),
        ("Wounds", "+2"),
        ("Wounds", "-10"),
        ("Max Wounds", "+ 2"),
        ("Wounds,Current wounds", "12,+3"),
        ("AP", "+2"),
        ("Head", "+1"),
    ],
)
async def test_a_signed_figure_is_refused(doombc, columns, cells):
    await doombc.new("Kael", MARINE)
    with refused("file-signed"):
        await update(doombc, f"Name,{columns}\nKael,{cells}")


@pytest.mark.parametrize("cells", ["Unnatural T\nKael,+1", "Traits\nKael,Unnatural T +1", "Stats\nKael,Size +2"])
async def test_a_signed_rating_does_not_replace_the_sheets(doombc, cells):
    await doombc.new("Kael", MARINE)
    with refused("change-on-new"):
        await update(doombc, f"Name,{cells}")


@pytest.mark.parametrize(("cell", "rating"), [("Unnatural T +4", 4), ("Unnatural T (+5)", 5)])
async def test_a_sign_in_brackets_or_on_the_sheets_own_rating_is_no_change(doombc, cell, rating):
    await doombc.new("Kael", MARINE)
    await update(doombc, f"Name,Traits\nKael,{cell}")
    assert (await doombc.sheet("Kael")).unnatural == {"T": rating}


async def test_a_signed_figure_is_refused_in_klo(klo):
    with refused("file-signed"):
        await import_sheets(klo, "Name,WYT,Atak\nJan,50,+5")


@pytest.mark.parametrize("cells", ["Wounds,Max Wounds\nKael,-2,12", "Wounds,Current wounds\nKael,12,-2"])
async def test_current_wounds_may_be_negative(doombc, cells):
    await import_sheets(doombc, f"Name,{cells}")
    assert (await doombc.sheet("Kael")).wounds == -2


@pytest.mark.parametrize(
    "content",
    [
        "Name,WS\nKeal,45",
        "Name,Wounds\nKaell,12",
        "Name,Wounds\nKaek / Каэль,12",
        {"format": 2, "rules": "doombc", "characters": [{"name": "Keal"}]},
    ],
)
async def test_a_mistyped_name_is_refused(doombc, content):
    await doombc.new("Kael", MARINE)
    with refused("file-name-near"):
        await update(doombc, content)


async def test_a_new_character_in_an_update_is_called_new(doombc):
    await doombc.new("Kael", MARINE)
    await doombc.new("Guard 1", "Wounds 9")
    said = read(await update(doombc, "Name,Wounds\nKael,21\nKarl,10\nGuard 2,9"))
    assert said.count("this is a new character") == 2


async def test_an_update_with_nothing_new_writes_nothing(doombc):
    await doombc.new("Kael", "WS 45 Wounds 12")
    before = await last_entry(doombc)
    with pytest.raises(NothingNew):
        await update(doombc, "Name,WS\nKael,45")
    assert await last_entry(doombc) == before


@pytest.mark.parametrize("bare", ["Unnatural Toughness", "Daemonic", "Nimble", "Size", "Brutal Charge"])
async def test_a_trait_without_a_rating_keeps_the_sheets(doombc, bare):
    await doombc.new("Kael", "T 42 Wounds 20 Unnatural T(4) Daemonic(2) Nimble(20) Size 1 Brutal Charge(3)")
    before = await doombc.sheet("Kael")
    said = read(await update(doombc, f"Name,Traits\nKael,{bare}"))
    assert await doombc.sheet("Kael") == before
    assert bare.removesuffix("oughness") not in said


@pytest.mark.parametrize(("cells", "bonus"), [("T\nKael,52 (9)", 9), ("Traits\nKael,Daemonic (TB 10)", 10)])
async def test_a_whole_bonus_counts_what_the_sheet_has(doombc, cells, bonus):
    await doombc.new("Kael", "T 42 Wounds 20 Unnatural T(1) Daemonic(3)")
    await update(doombc, f"Name,{cells}")
    sheet = await doombc.sheet("Kael")
    assert (sheet.bonus("T"), sheet.unnatural) == (bonus, {"T": 1})


@pytest.mark.parametrize(
    ("traits", "daemonic", "unnatural"),
    [
        ("Daemonic (TB 8)", 4, {}),
        ("Daemonic (T.b 8); Unnatural Toughness (1)", 3, {"T": 1}),
        ("Unnatural Toughness (TB 8)", 0, {"T": 4}),
    ],
)
async def test_a_total_in_brackets_is_the_whole_bonus(doombc, traits, daemonic, unnatural):
    await import_sheets(doombc, f"Name,T,Wounds,Traits\nCell,42,12,{traits}")
    await doombc.new("Line", f"T 42 Wounds 12 Traits: {traits}")
    await doombc.new("Block", f"WS BS S T Ag Int Per WP Fel\n30 30 30 42 30 30 30 30 30\nWounds: 12\nTraits: {traits}")
    for name in ("Cell", "Line", "Block"):
        sheet = await doombc.sheet(name)
        assert (sheet.bonus("T"), sheet.trait("daemonic"), sheet.unnatural) == (8, daemonic, unnatural)


async def test_a_total_that_leaves_no_rating_is_refused(doombc):
    with refused("total-too-low"):
        await import_sheets(doombc, "Name,T,Wounds,Traits\nKael,42,12,Daemonic (TB 4)")


@pytest.mark.parametrize("skill", ["Dodeg+10", "Doge 50", "Awarenes", "Уклонени +10"])
async def test_a_mistyped_skill_is_refused(doombc, skill):
    with refused("name-misspelt"):
        await import_sheets(doombc, f"Name,Wounds,Skills\nKael,12,{skill}")


async def test_names_that_are_only_kept_are_reported(doombc):
    said = read(
        await import_sheets(doombc, "Name,Wounds,Skills,Traits\nKael,12,Weaving+10,Unnatural Toughness; Sturdi")
    )
    assert "kept only by name: Weaving" in said
    assert "**Unnatural Toughness** has no rating" in said
    assert "Did you mean **sturdy**" in said


@pytest.mark.parametrize("cells", ["Skills\nKael,45,Dodge; Weaving", "Dodge\nKael,45,yes", "Stats\nKael,45,Dodge"])
async def test_a_skill_without_a_figure_keeps_its_rank(doombc, cells):
    await doombc.new("Kael", "Wounds 12 Skills: Dodge+20, Weaving+10")
    await update(doombc, f"Name,WS,{cells}")
    assert [each.rank for each in (await doombc.sheet("Kael")).skills] == [20, 10]


async def remarks_on(table, content):
    """What an update that changes nothing says."""
    with pytest.raises(NothingNew) as ending:
        await update(table, content)
    return text_of(files.refused(Reader(), await table.ask(about), ending.value, "sheet import"))


async def test_columns_that_an_update_leaves_are_named(doombc):
    await doombc.new("Kael", "Wounds 12")
    header = "Name,NPC,Visibility,React,Dead\n"
    assert "NPC, Visibility, React, Dead" in await remarks_on(doombc, f"{header}Kael,1,hidden,auto,1")
    assert "other values" not in await remarks_on(doombc, f"{header}Kael,0,open,ask,0")


async def test_current_wounds_that_an_update_leaves_are_named(doombc):
    await doombc.new("Kael", "Wounds 5/12")
    healed = {"name": "Kael", "wounds": {"current": 12, "max": 12}}
    for content in ("Name,Wounds,Current wounds\nKael,12,12", {"format": 2, "rules": "doombc", "characters": [healed]}):
        assert "the file's 12/12 was not used" in await remarks_on(doombc, content)
    assert "the file's 9/12 was not used" in await remarks_on(doombc, "Name,Current wounds\nKael,9")
    assert "not used" not in await remarks_on(doombc, "Name,Wounds\nKael,12")
    assert "not used" not in read(await update(doombc, "Name,Wounds,Current wounds\nKael,14,5"))


async def test_a_life_box_that_an_update_leaves_is_named(klo):
    await klo.new("Jan", "WYT 5 Life S1")
    assert "the file's L1 was not used" in await remarks_on(klo, "Name,Life\nJan,L1")
    assert "not used" not in await remarks_on(klo, "Name,WYT\nJan,5")


async def test_a_name_that_a_row_repeats_is_carried_once(doombc):
    row = 'Kael,Wounds 9 Weapons: Knife,"Frag, Frag x2, Knife",Frag,"Flak Vest, Flak Vest"'
    assert "carried once" in read(await import_sheets(doombc, f"Name,Stats,Weapons,Grenades,Armour\n{row}"))
    sheet = await doombc.sheet("Kael")
    assert (names(sheet.weapons), names(sheet.armour)) == (["knife", "frag"], ["flak_vest"])


async def test_armour_that_is_not_worn_is_put_on_and_not_doubled(klo):
    await klo.new("Jan", "WYT 5")
    for piece in ("Kubrak +2", "Mail"):
        await klo.do(AddGear("armour", piece, "Jan"))
    said = read(await update(klo, "Name,Armour\nJan,Kubrak"))
    sheet = await klo.sheet("Jan")
    assert (names(sheet.armour), names(sheet.spare_armour)) == (["Kubrak"], ["mail"])
    assert "worn again" in said
    assert "Taken off: **Mail**" in said


async def test_a_bare_name_keeps_the_grade_of_equipment(doombc):
    await doombc.new("Kael", "Wounds 12 Gear: Medkit (Good.Q), Bionic left arm (Best.Q)")
    await update(doombc, "Name,WS,Gear\nKael,45,Medkit; Bionic left arm; Bionic right arm")
    assert [each.grade for each in (await doombc.sheet("Kael")).equipment] == ["good_quality", "best_quality", ""]
