"""Whole characters at a table: editing them, their gear, their secrets, and what a stored sheet gains."""

import pytest
from msgspec.structs import replace

from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service import completion
from bot.service.access import Access, open_table
from bot.service.attacks.requests import Answer, Roll
from bot.service.care.requests import AddEffect, Heal, Rest
from bot.service.characters.queries import edit_sheet_form
from bot.service.characters.requests import EditSheet
from bot.service.fights.requests import NextTurn, StartFight
from bot.service.gear.requests import AddGear, EditWeapon, RemoveGear
from bot.service.journal import queries as journal_queries
from bot.service.journal.entry import encode
from bot.service.tables.requests import SetHouseRule
from rules.sheet import Gear
from tests.support.forms import form_text
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, number, read, text_of

GUN = "50m S/-/- 9 I"


async def store(table, name, **fields):
    """As an earlier release would have left the sheet."""

    def job(records):
        access = Access(open_table(records, table.caller()), table.caller())
        character = access.one(name)
        stored = encode(replace(character, sheet=replace(character.sheet, **fields)))
        records.update_sheet(access.table.id, character.id, stored)

    await table.service.store.write(job)


async def test_a_signed_figure_is_a_change(doombc):
    await doombc.new("Ada", "WS 52 Wounds -7/20")
    await doombc.do(EditSheet("Ada", "WS +5 Wounds +1"))
    sheet = await doombc.sheet("Ada")
    assert (sheet.value("WS"), sheet.wounds, sheet.max_wounds) == (57, -6, 21)


@pytest.mark.parametrize(
    "stats",
    [
        "Talents: Crushing Blow, Iron Arm [melee damage+2], Peer (Cults) Traits: Nimble Skills: Dodge+10, Awareness",
        "Навыки: Уклонение +10; Таланты: Крушащий Удар, Iron Arm [melee damage+2], Peer (Cults); Проворный",
    ],
)
async def test_lists_are_kept_whole_and_read_back(doombc, stats):
    await doombc.new("Ada", f"Wounds 9 {stats}")
    sheet = await doombc.sheet("Ada")
    assert (sheet.traits, sheet.other_talents) == ({"crushing_blow": 1, "nimble": 10}, ("Iron Arm", "Peer (Cults)"))
    await doombc.new("Twin", form_text(await doombc.ask(edit_sheet_form, "Ada")))
    assert await doombc.sheet("Twin") == sheet
    await doombc.do(EditSheet("Ada", "no Crushing Blow, no Peer"))
    assert (await doombc.sheet("Ada")).other_talents == ("Iron Arm",)


async def test_a_near_miss_in_a_list_is_refused_with_the_suggestion(doombc):
    with refused("name-misspelt", suggestion="crushing blow"):
        await doombc.new("Ada", "Wounds 9 Talents: Crushng Blow")


async def test_the_form_changes_only_what_was_changed_in_it(doombc):
    await doombc.new("Ada", "WS 30 T 30 Wounds 9 Talents: Hardy", by=ADA)
    form = await doombc.ask(edit_sheet_form, "Ada", by=ADA)
    await doombc.do(EditSheet("Ada", "T 45 Talents: Sturdy", name="Adah"))
    typed = form_text(form).replace("WS 30", "WS 35").replace("Hardy", "Marksman")
    await doombc.do(EditSheet(form.id, typed, form.name, whole=True, form_opened=form.last_entry), ADA)
    sheet = await doombc.sheet("Adah")
    assert (sheet.value("WS"), sheet.value("T"), set(sheet.traits)) == (35, 45, {"sturdy", "marksman"})


async def test_a_player_is_told_of_losing_a_character(doombc):
    await doombc.new("Ada", "Wounds 9", by=ADA)
    assert f"No longer played by <@{ADA}>" in read(await doombc.do(EditSheet("Ada", npc=True)))


async def test_a_weapon_of_the_same_name_replaces_the_first_and_stored_twins_are_numbered(doombc):
    await doombc.new("Ada", "Wounds 9")
    for line in ("melee 1d5 R", "melee 1d10 R"):
        await doombc.do(AddGear("weapon", line, "Ada", "Saw"))
    assert [gear.line for gear in (await doombc.sheet("Ada")).weapons] == ["melee 1d10 R"]
    await store(doombc, "Ada", weapons=(Gear("melee 1 R", name="Saw"), Gear("melee 2 R", name="Saw")))
    with refused("name-ambiguous", names=["Saw (1)", "Saw (2)"]):
        await doombc.do(RemoveGear("weapon", "Saw", "Ada"))
    await doombc.do(RemoveGear("weapon", "saw (1)", "Ada"))
    assert [gear.line for gear in (await doombc.sheet("Ada")).weapons] == ["melee 2 R"]


async def test_a_weapon_is_edited_loaded_and_unloaded(doombc):
    await doombc.new("Ada", "Wounds 9", weapon="Bolter")
    await doombc.new("Foe", "T 1 Wounds 99 AP 9")
    await doombc.do(EditSheet("Foe", react="never"))
    await doombc.do(EditWeapon("bolter", "Ada", line=GUN, round="кракен"))
    await doombc.attack("Foe", dice=[40], attacker="Ada", weapon="Bolter")
    await doombc.do(EditWeapon("bolter", "Ada", round="-"))
    await doombc.attack("Foe", dice=[40], attacker="Ada")
    assert (await doombc.sheet("Foe")).wounds == 99 - 4


async def test_two_weapons_go_to_two_targets_in_one_command(doombc):
    await doombc.new("Ada", "Wounds 9 Ambidextrous")
    for name, line in (("Sword", "melee 9 R"), ("Pistol", GUN)):
        await doombc.do(AddGear("weapon", line, "Ada", name))
    for name in "XY":
        await doombc.new(name, "Wounds 20")
        await doombc.do(EditSheet(name, react="never"))
    await doombc.attack("X, Y", dice=[30, 30], attacker="Ada", weapon="sword, pistol")
    assert [(await doombc.sheet(name)).wounds for name in "XY"] == [20 - 9, 20 - 6]
    with refused("two-weapons-at-most"):
        await doombc.attack("X", attacker="Ada", weapon="sword, pistol, sword")
    assert await doombc.ask(completion.carried, "Sword, pi", "weapon", "Ada", True) == [("Sword, Pistol",) * 2]


async def test_a_name_given_twice_counts_once_and_hits_gives_several(doombc):
    await doombc.new("A", "Wounds 30")
    assert "counted once" in read(await doombc.damage("A, A, a", "1d10", dice=[5]))
    await doombc.damage("A", "1d10", dice=[5, 6, 7], hits=3)
    assert (await doombc.sheet("A")).wounds == 30 - 2 - 9


async def test_a_hidden_characters_talents_stay_secret_on_either_side(doombc):
    await doombc.new("Ada", "Wounds 30", by=ADA, weapon=GUN)
    await doombc.do(EditSheet("Ada", react="never"))
    await doombc.new("Ogre", "BS 50 Wounds 30 Nimble(20) Mighty Shot", npc=True, weapon=GUN)
    at_it = await doombc.attack("Ogre", ADA, [90])
    by_it = await doombc.attack("Ada", dice=[40], attacker="Ogre")
    for result, secret in ((at_it, "Nimble"), (by_it, "Mighty Shot")):
        for user, known in ((ADA, False), (GM, True)):
            details = await doombc.ask(journal_queries.details, number(result), by=user)
            assert (secret in text_of(message.message(Reader(), details, copy=True))) == known
        assert secret not in read(result)
    assert "20" not in read(at_it)


async def test_a_roll_may_name_the_rollers_figures(doombc):
    await doombc.new("Ada", "S 45 Wounds 9", by=ADA)
    assert "11" in read(await doombc.do(Roll("1d10+S.b"), ADA, [7]))
    with refused("character-none"):
        await doombc.do(Roll("1d10+S.b"), BOR)


async def test_an_effect_gives_bonuses_while_it_lasts(doombc):
    await doombc.new("Ada", "Wounds 20")
    await doombc.do(AddEffect("Ada", "Stimm", hours=1, gives="T+10, soak+2"))
    assert "Stimm" in read(await doombc.damage("Ada", "10"))
    await doombc.do(Rest(1))
    await doombc.damage("Ada", "10")
    assert (await doombc.sheet("Ada")).wounds == 20 - 4 - 7


async def test_whoever_has_the_turn_attacks_by_default(doombc):
    for name in ("Ada", "Pet"):
        await doombc.new(name, "Wounds 9", by=ADA, weapon=GUN)
    await doombc.new("Foe", "Wounds 9")
    await doombc.service.use_character(doombc.caller(ADA), "Ada")
    await doombc.do(StartFight(), dice=[1, 10, 2])
    assert read(await doombc.attack("Foe", ADA, [90])).startswith("Pet attacks")


async def test_waiting_does_not_dodge_a_stun(doombc):
    await doombc.new("Ada", "Wounds 20", by=ADA)
    await doombc.new("Ogre", "Wounds 9", weapon="50m S/-/- 4 I Concussive(0)")
    await doombc.do(StartFight(), dice=[1, 10])
    await doombc.attack("Ada", dice=[40])
    for _ in range(3):
        await doombc.do(NextTurn())
    await doombc.do(Answer("take"), ADA, [35])
    for kinds in (["stunned"], []):
        await doombc.do(NextTurn())
        assert await doombc.kinds("Ada") == kinds


async def test_care_says_what_it_was_and_whom_it_skipped(doombc):
    await doombc.do(SetHouseRule("approval", "on"))
    await doombc.new("Ada", "Wounds 1/9", by=ADA)
    await doombc.new("Bor", "Wounds 9")
    await doombc.new("Ogre", "Wounds 1/9", npc=True)
    asked = await doombc.do(Heal("Ada"), ADA)
    assert ((await doombc.sheet("Ada")).wounds, "not first aid" in read(asked)) == (1, True)
    aid = read(await doombc.do(Heal("Bor, Ada", medic="Bor"), dice=[100]))
    assert ("Skipped" in aid, "nothing healed" in aid.lower()) == (True, True)
    assert "Ogre" not in read(await doombc.do(Rest(48, "bed", medic="Bor")))
    assert (await doombc.sheet("Ogre")).wounds == 1


@pytest.mark.parametrize(("sign", "dice", "box"), [(">", [5, 6], 0), (">=", [5, 6], 4), (">", [6, 6], 4)])
async def test_a_klo_table_rolls_its_own_attack(klo, sign, dice, box):
    await klo.do(SetHouseRule("to_hit", f"k10+Atak {sign} k10+Obrona"))
    await klo.new("Ada", "Atak 5 WYT 6 Life S1 Talents: Szermierz [Atak+1]", weapon="S+0")
    await klo.new("Bor", "Obrona 4 WYT 6")
    await klo.attack("Bor", dice=dice, attacker="Ada")
    assert (await klo.sheet("Bor")).box == box


async def test_a_klo_table_rolls_its_own_initiative(klo):
    await klo.do(SetHouseRule("initiative", "k10+IN"))
    for name, stats in (("Ada", "IN 9 WYT 6"), ("Bor", "IN 1 WYT 6")):
        await klo.new(name, stats)
    assert (await klo.do(StartFight(), dice=[1, 10])).shown.tracker.name == "Bor"
