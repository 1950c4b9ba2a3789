import pytest

from bot.render import characters
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.care.requests import AddEffect, Give, Heal, RemoveEffect, Rest
from bot.service.characters.queries import edit_sheet_form, sheet_view
from bot.service.characters.requests import EditSheet, NewSheet, Spawn
from bot.service.gear.requests import AddGear
from bot.service.journal import queries as journal_queries
from bot.service.tables.requests import SetHouseRule
from rules.doombc.orders.characteristics import DamageCharacteristic
from tests.support.forms import form_text
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, read, text_of


async def test_what_is_left_out_is_assumed_and_said(doombc):
    result = await doombc.do(NewSheet("Kael", "WS 35 BS 40 S 33 T 42 A 31 I 30 Wounds 12"))
    assert "taken as 30: P, W, F" in read(result)
    with refused("stat-required"):
        await doombc.new("Bor", "T 30")


async def test_a_character_who_starts_hurt_rolls_no_critical(doombc):
    await doombc.do(NewSheet("Kael", "Wounds -2/12"), dice=[])
    assert ((await doombc.sheet("Kael")).wounds, await doombc.kinds("Kael")) == (-2, [])


async def test_a_new_maximum_keeps_the_damage_taken(doombc):
    await doombc.new("Kael", "T 40 Wounds 8/12")
    await doombc.do(Give("Kael", DamageCharacteristic("T", "5")))
    await doombc.do(EditSheet("Kael", "T 45 Wounds 14"))
    sheet = await doombc.sheet("Kael")
    assert (sheet.wounds, sheet.max_wounds, sheet.value("T"), sheet.maximum("T")) == (10, 14, 40, 45)


async def test_a_hit_that_lands_while_the_form_is_open_is_not_lost(doombc):
    await doombc.new("Kael", "Wounds 12 True Grit AP 4 Flak", by=ADA)
    form = await doombc.ask(edit_sheet_form, None, by=ADA)
    await doombc.damage("Kael", "5 unsoakable")
    await doombc.do(EditSheet(form.id, form_text(form).replace("True Grit", ""), form.name, whole=True), ADA)
    sheet = await doombc.sheet("Kael")
    assert (sheet.wounds, sheet.traits, [gear.line for gear in sheet.armour]) == (7, {}, ["4/4/4/4 Flak"])


async def test_only_a_gm_raises_the_dead(doombc):
    await doombc.new("Kael", "Wounds 12", by=ADA)
    await doombc.damage("Kael", "22 unsoakable")
    await doombc.do(Heal("Kael"))
    assert (await doombc.sheet("Kael")).wounds == -10
    with refused("option-gm-only", name="status"):
        await doombc.do(EditSheet(status="alive"), ADA)
    await doombc.do(EditSheet("Kael", status="alive"))
    assert not (await doombc.sheet("Kael")).dead


async def test_copies_are_unhurt_numbered_on_and_share_no_state(doombc):
    await doombc.new("Guard", "Wounds 3/10 AP 2", weapon="Lasgun")
    await doombc.do(AddEffect("Guard", "prone"))
    await doombc.do(Spawn("Guard", 2))
    await doombc.do(Spawn("Guard"))
    await doombc.do(EditSheet("Guard 2", "AP 9"))
    sheets = [await doombc.sheet(name) for name in ("Guard", "Guard 1", "Guard 2", "Guard 3")]
    assert [sheet.armour[0].line[0] for sheet in sheets] == ["2", "2", "9", "2"]
    assert [(sheet.wounds, len(sheet.effects)) for sheet in sheets] == [(3, 1), (10, 0), (10, 0), (10, 0)]


async def test_every_catalogue_npc_is_armed_and_can_attack(doombc):
    await doombc.new("Dummy", "Wounds 9999")
    for key in await doombc.ask(lambda access: list(access.rules.catalogue.npc)):
        await doombc.do(Spawn(key, name=key))
        assert "Miss" in read(await doombc.attack("Dummy", attacker=f"{key} 1", dice=[95]))


async def test_joining_can_be_closed(doombc):
    await doombc.do(SetHouseRule("joining", "gm"))
    with refused("joining-closed"):
        await doombc.new("Ada", "Wounds 5", by=ADA)
    await doombc.do(NewSheet("Ada", "Wounds 5", owner=ADA))
    assert (await doombc.character("Ada")).owner == ADA


async def test_first_aid_is_one_command_and_one_try(doombc):
    await doombc.new("Doc", "I 42 Wounds 10", by=ADA)
    await doombc.new("Bor", "T 30 Wounds 5/10", by=BOR)
    await doombc.do(Heal("Bor", medic="Doc"), ADA, dice=[52])
    assert (await doombc.sheet("Bor")).wounds == 9
    with refused("first-aid-tried"):
        await doombc.do(Heal("Bor", medic="Doc"), ADA)


async def test_rest_names_and_leaves_out_the_bleeding(doombc):
    for name in ("Ada", "Bor"):
        await doombc.new(name, "T 40 Wounds 5/10")
    await doombc.do(AddEffect("Bor", "кровотечение"))
    assert "**Bor**\nLeft out of the rest: Bleeding" in read(await doombc.do(Rest(24)))
    assert [(await doombc.sheet(name)).wounds for name in ("Ada", "Bor")] == [7, 5]


async def test_an_effect_in_own_words_is_kept_and_a_likely_slip_pointed_out(doombc):
    await doombc.new("Ada", "Wounds 10")
    assert "spelt **stunned**" in read(await doombc.do(AddEffect("Ada", "stuned")))
    assert not (await doombc.sheet("Ada")).has("stunned")
    await doombc.do(RemoveEffect("Ada", "STUNED"))
    assert await doombc.kinds("Ada") == []


class TestLimits:
    async def test_characters(self, doombc):
        await doombc.do(Spawn("Cultist Rabble", 200))
        with refused("limit", limit=200):
            await doombc.new("One more", "Wounds 1")

    @pytest.mark.parametrize(("kind", "item"), [("weapon", "melee 1d5 R"), ("armour", "3")])
    async def test_gear(self, doombc, kind, item):
        await doombc.new("Ada", "Wounds 1")
        for _ in range(50):
            await doombc.do(AddGear(kind, item))
        with refused("limit", limit=50):
            await doombc.do(AddGear(kind, item))

    async def test_effects_stop_at_the_limit_but_a_hit_still_lands_whole(self, doombc):
        await doombc.new("Ada", "Wounds 1")
        for number in range(100):
            await doombc.do(AddEffect("Ada", f"omen {number}"))
        with refused("limit", limit=100):
            await doombc.do(AddEffect("Ada", "prone"))
        await doombc.damage("Ada", "5 R unsoakable")  # row 4: stunned and bleeding
        assert (await doombc.kinds("Ada"))[-2:] == ["stunned", "bleeding"]


async def test_what_is_assumed_of_a_hidden_npc_is_flagged_in_public_and_told_in_details(doombc):
    result = await doombc.do(NewSheet("Ogre", "T 50 Wounds 20", npc=True))
    assert "Something was assumed" in read(result)
    assert "30" not in read(result)
    details = await doombc.ask(journal_queries.details, result.shown.entry.number)
    assert "taken as 30" in text_of(message.message(Reader(), details))


async def test_an_error_names_the_word_as_it_was_typed(doombc):
    with refused("number-missing", word="Раны"):
        await doombc.new("Ada", "Т 40 Раны")


async def test_the_sheet_shows_where_a_bionic_soaks(doombc):
    await doombc.new("Ada", "T 30 Wounds 9 Gear: Bionic left arm, Bionic heart (Good.Q)")
    shown = text_of(characters.sheet(Reader(), await doombc.ask(sheet_view, "Ada")))
    assert "T.b 3 (torso 4, left arm 5)" in shown


async def test_a_carried_drug_is_not_said_to_be_idle(doombc):
    made = await doombc.do(NewSheet("Ada", "Wounds 9 Gear: Stimm x2, Rope"))
    assert "Kept, not automated: Rope\n" in read(made)
