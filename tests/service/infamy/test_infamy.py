"""Reroll, the other purchases after a roll, Cheat death, and hordes at a table."""

import asyncio
import json

import pytest

from bot.render import infamy
from bot.render.kit.menus import MORE
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.attacks.requests import Answer, Damage
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import EditSheet, Spawn
from bot.service.corrections.preview import UndoOffer
from bot.service.corrections.requests import Apply, KeepTheRest
from bot.service.fights.requests import EndFight, NextTurn, StartFight
from bot.service.files import export
from bot.service.gear.requests import AddGear
from bot.service.infamy.queries import choices, rescues
from bot.service.infamy.requests import Buy, CheatDeath, RefreshInfamy, SetInfamy, SpendInfamy
from bot.service.journal.requests import Undo
from bot.service.tables.requests import SetHouseRule
from rules.errors import Refusal
from tests.support.files import exported, import_sheets, import_table
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, PlayTable, number, posted, read

GUN = "50m S/-/- 1d10+3 I"
SWORD = "melee 1d10 R"


@pytest.fixture
async def table(doombc):
    await doombc.do(SetHouseRule("swap_die", "off"))
    await doombc.new("Ada", "BS 40 WS 40 Inf 24 Cor 5 Wounds 12", by=ADA, weapon=GUN)
    await doombc.new("Ogre", "Wounds 30", npc=True, weapon=GUN)
    await doombc.do(EditSheet("Ogre", react="never"))
    return doombc


def labels(result):
    return [
        button.label for row in message.message(Reader(), result.shown).rows if isinstance(row, list) for button in row
    ]


async def buy(table, result, benefit="reroll", by=ADA, dice=None, which=0):
    choice = (await table.ask(choices, number(result), benefit, by=by)).choices[which]
    return await table.do(Buy(number(result), choice.benefit, choice.index), by, dice)


async def keep_the_rest(table, result):
    asked = await table.do(Undo(number(result)))
    if isinstance(asked, UndoOffer):
        await table.do(KeepTheRest(asked.keep.question))


async def points(table, name="Ada"):
    return (await table.sheet(name)).infamy


async def test_a_reroll_shows_both_rolls_works_once_and_a_gms_undo_returns_the_point(table):
    start = await table.state()
    miss = await table.attack("Ogre", ADA, [88])
    assert "Reroll" in labels(miss)
    hit = await buy(table, miss, dice=[44, 6])
    assert ((await table.sheet("Ogre")).wounds, await points(table)) == (24, 1)
    assert all(roll in posted(hit)[2] for roll in ("88", "44"))
    assert "Reroll" not in labels(hit)
    with refused("entry-closed"):
        await table.do(Buy(number(miss), "reroll", 0), ADA)
    with refused("undo-hidden"):
        await table.do(Undo(number(hit)), ADA)
    await table.do(Undo(number(hit)))
    assert await table.state() == start


async def test_the_second_roll_stands_and_the_other_dice_are_kept(table):
    hit = await table.attack("Ogre", ADA, [44, 6])
    again = await buy(table, hit, dice=[33])
    assert (await table.sheet("Ogre")).wounds == 24
    await buy(table, await table.attack("Ogre", ADA, [44, 6]), dice=[90])
    assert ((await table.sheet("Ogre")).wounds, await points(table)) == (24, 0)
    assert "30" not in read(again).replace("Entry", "")


async def test_only_the_owner_or_a_gm_rerolls(table):
    await table.new("Bor", "Inf 30 Wounds 9", by=BOR)
    miss = await table.attack("Ogre", ADA, [88])
    with refused("not-yours"):
        await table.do(Buy(number(miss), "reroll", 0), BOR)
    await buy(table, miss, by=GM, dice=[89])
    assert (await points(table), await points(table, "Bor")) == (1, 3)


async def test_two_racing_clicks_spend_one_point(table):
    miss = await table.attack("Ogre", ADA, [88])
    clicks = (table.service.perform(table.caller(ADA), Buy(number(miss), "reroll", 0)) for _ in range(2))
    answers = await asyncio.gather(*clicks, return_exceptions=True)
    assert (sum(isinstance(each, Refusal) for each in answers), await points(table)) == (1, 1)


async def test_a_failed_dodge_and_a_test_inside_the_hit_are_offered_apart(table):
    await table.do(AddGear("weapon", "50m S/-/- 9 I Concussive(0)", "Ogre", "Maul"))
    await table.attack("Ada", dice=[20], attacker="Ogre", weapon="Maul")
    answered = await table.do(Answer("dodge"), ADA, [80, 35])
    assert await table.kinds("Ada") == ["stunned"]
    rerolled = await buy(table, answered, dice=[10], which=1)
    assert (await table.kinds("Ada"), (await table.sheet("Ada")).wounds, await points(table)) == ([], 6, 1)
    await buy(table, rerolled, dice=[10])
    assert ((await table.sheet("Ada")).wounds, await points(table)) == (12, 1)  # the other test is no longer rolled


@pytest.mark.parametrize("later", [Damage("Ada", "5"), AddEffect("Ogre", "stunned"), StartFight()], ids=str)
async def test_it_is_too_late_once_the_test_would_be_another(table, later):
    miss = await table.attack("Ogre", ADA, [55])
    await table.do(later)
    before = await table.state()
    with refused("reroll-too-late"):
        await buy(table, miss)
    assert await table.state() == before


async def test_a_miss_can_be_rerolled_after_a_friend_has_hit_the_same_target(table):
    miss = await table.attack("Ogre", ADA, [88])
    await table.damage("Ogre", "8")
    await buy(table, miss, dice=[44, 6])
    assert (await table.sheet("Ogre")).wounds == 30 - 5 - 6


async def test_with_approval_a_reroll_at_another_waits_and_rolls_nothing(table):
    await table.do(SetHouseRule("approval", "on"))
    applied = await table.do(Apply(number(await table.attack("Ogre", ADA, [88]))), dice=[])
    asked = await buy(table, applied, dice=[])
    assert (asked.shown.entry.mark.status, await points(table)) == ("pending", 2)
    await table.do(Apply(number(asked)), dice=[44, 6])
    assert ((await table.sheet("Ogre")).wounds, await points(table)) == (24, 1)


async def test_a_reroll_of_a_waiting_proposal_waits_too(table):
    await table.do(EditSheet("Ogre", visibility="open"))
    await table.do(SetHouseRule("approval", "on"))
    asked = await buy(table, await table.attack("Ogre", ADA, [88]), dice=[44, 6])
    assert ((await table.sheet("Ogre")).wounds, await points(table)) == (30, 2)
    await table.do(Apply(number(asked)), dice=[])
    assert ((await table.sheet("Ogre")).wounds, await points(table)) == (24, 1)


async def test_blademaster_spares_the_point_once_a_round(table):
    await table.do(EditSheet("Ada", "Blademaster"))
    await table.do(AddGear("weapon", SWORD, "Ada", "Sword"))
    await table.do(StartFight(), dice=[10, 1])
    for left in (2, 1):
        await buy(table, await table.attack("Ogre", ADA, [88], weapon="Sword"), dice=[89])
        assert await points(table) == left
    for _ in range(2):
        await table.do(NextTurn())
    await buy(table, await table.attack("Ogre", ADA, [88]), dice=[89])
    assert await points(table) == 1


@pytest.mark.parametrize(("stats", "dice", "hits"), [("Cor 20", [1], 2), ("Cor 20 Patron Tzeentch", [3, 1, 1, 1], 4)])
async def test_success_adds_degrees(table, stats, dice, hits):
    await table.do(EditSheet("Ada", stats))
    await table.do(AddGear("weapon", "50m S/-/6 1d10+3 I", "Ada", "Burst"))
    await buy(table, await table.attack("Ogre", ADA, [30, 1], weapon="Burst", mode="full"), "success", dice=dice)
    assert ((await table.sheet("Ogre")).wounds, await points(table)) == (30 - hits, 1)


async def test_never_die_cancels_the_row_and_keeps_the_wounds(table):
    await table.do(EditSheet("Ada", "Never Die"))
    death = await table.damage("Ada", "25 I")
    (offer,) = await table.ask(rescues, number(death), by=ADA)
    await table.do(Buy(number(death), offer.cancel.benefit, offer.cancel.index), ADA, [])
    sheet = await table.sheet("Ada")
    assert (sheet.dead, sheet.wounds, sheet.effects, sheet.infamy) == (False, -10, (), 1)


async def test_slaanesh_spares_all_but_lost_parts_death_and_stun(table):
    await table.do(EditSheet("Ada", "Patron Slaanesh"))
    row = await table.damage("Ada", "19 X")  # explosive, torso, 4
    assert {"stunned", "prone"} <= set(await table.kinds("Ada"))
    await buy(table, row, "slaanesh")
    assert (await table.kinds("Ada"), await points(table)) == (["stunned"], 1)


async def test_a_rescue_brings_back_the_turn_and_the_hits_that_waited(table):
    await table.do(StartFight(), dice=[1, 10])
    await table.attack("Ada", dice=[20])
    death = await table.damage("Ada", "40 I")
    assert "Cheat death" in labels(death)
    with refused("not-yours"):
        await table.do(CheatDeath(number(death), (await table.character("Ada")).id, "escape"), BOR)
    saved = await table.do(CheatDeath(number(death), (await table.character("Ada")).id, "escape"), ADA, [6, 4])
    ada = await table.character("Ada")
    assert (ada.sheet.wounds, ada.sheet.infamy, len(ada.waiting)) == (12, 0, 1)
    assert {each.entry.rescuable for each in saved.outdated} == {False}
    assert (await table.do(NextTurn())).shown.tracker.name == "Ada"
    with refused("rescue-unavailable"):
        await table.do(CheatDeath(number(death), ada.id, "protection"), ADA)


async def test_a_death_by_bleeding_or_by_the_gms_word_can_be_cheated(table):
    assert "Cheat death" in labels(await table.do(EditSheet("Ada", status="dead")))
    await table.do(EditSheet("Ada", status="alive"))
    await table.do(StartFight(), dice=[10, 1])
    await table.do(AddEffect("Ada", "bleeding"))
    await table.do(AddEffect("Ada", "blood loss"))
    assert "Cheat death" in labels(await table.do(NextTurn(), dice=[1]))
    assert "Cheat death" not in labels(await table.do(EditSheet("Ogre", status="dead")))


async def test_keep_the_rest_keeps_a_reroll_and_drops_a_rescue_that_is_no_longer_needed(table):
    first = await table.damage("Ogre", "8")
    await buy(table, await table.attack("Ogre", ADA, [88]), dice=[44, 6])
    await keep_the_rest(table, first)
    assert ((await table.sheet("Ogre")).wounds, await points(table)) == (24, 1)
    hurt = await table.damage("Ada", "15 I")
    death = await table.damage("Ada", "13 I")
    await table.do(CheatDeath(number(death), (await table.character("Ada")).id, "protection"), ADA, [3, 2])
    await keep_the_rest(table, hurt)
    ada = await table.sheet("Ada")
    assert (ada.dead, ada.wounds, ada.value("Inf"), ada.value("Cor"), ada.effects) == (False, 2, 24, 5, ())


async def test_the_pool_is_set_and_refreshed_by_a_gm_and_shown_on_the_tracker(table):
    await table.do(EditSheet("Ogre", "Inf 37"))
    assert await points(table, "Ogre") is None
    await table.do(SetInfamy("Ada, Ogre", 1))
    assert "IP 1/2" in read(await table.do(StartFight()))
    for request in (SetInfamy("Ada", 2), RefreshInfamy()):
        with refused("gm-only"):
            await table.do(request, ADA)
    with refused("infamy-over-maximum", maximum=2):
        await table.do(SetInfamy("Ada", 3))
    assert "Ogre" not in read(await table.do(RefreshInfamy()))
    assert (await points(table), await points(table, "Ogre")) == (2, 3)


async def test_klo_has_no_infamy_and_no_hordes(klo):
    for request, name in ((SpendInfamy("heal"), "/infamy"), (Spawn("x", magnitude=9), "magnitude")):
        with refused("unused", name=name):
            await klo.do(request)


async def test_a_horde_is_spawned_attacks_in_one_command_and_leaves_the_fight_broken(table):
    await table.do(Spawn("Ogre", name="Mob", magnitude=20))
    await table.do(StartFight("Ada, Mob 1"), dice=[1, 10])
    await table.attack("Ada", dice=[40, 90, 1, 2, 3])
    ada = await table.character("Ada")
    assert (ada.sheet.wounds, len(ada.waiting)) == (12 - 6, 1)
    with refused("not-for-horde", name="location"):
        await table.damage("Mob 1", "9", location="head")
    broken = await table.damage("Mob 1", "9 Blast(14)", ADA, [])
    assert "Broken" in read(broken)
    assert "15" not in read(broken)
    assert (await table.state())[1].members == [ada.id]
    await table.do(Undo(number(broken)))
    assert len((await table.state())[1].members) == 2


async def test_heavy_losses_outside_a_fight_are_those_of_one_command(table):
    await table.new("Mob", "Magnitude 40")
    for _ in range(2):
        await table.damage("Mob", "9", dice=[], hits=5)
    await table.damage("Mob", "9", dice=[1], hits=10)
    assert (await table.sheet("Mob")).wounds == 20


async def test_pools_deaths_and_hordes_survive_an_export(table):
    await table.new("Mob", "Magnitude 30/40")
    await table.do(SetInfamy("Ada", 1))
    await table.damage("Ada", "40 I")
    document = await exported(table)
    ada, _, mob = document["characters"]
    assert (ada["infamy"], mob["magnitude"], "wounds" in mob) == (
        {"current": 1, "max": 2},
        {"current": 30, "max": 40},
        False,
    )
    by_json = await PlayTable(table.service).setup()
    by_csv = await PlayTable(table.service).setup()
    await import_table(by_json, json.dumps(document).encode())
    await import_sheets(by_csv, (await table.ask(export.sheet_export, "csv")).data)
    for name in ("Ada", "Mob"):
        assert await table.sheet(name) == await by_json.sheet(name) == await by_csv.sheet(name)


async def test_a_foundry_horde(table):
    system = {
        "characteristics": {"t": {"base": 35, "advance": 5, "total": 40, "bonus": 4}, "wp": {"base": 25}},
        "magnitude": {"value": 30, "start": 40},
        **{"psychDamage": 4, "absorption": 7, "sizeMod": 0, "immuneFear": True, "traits": "Fear (1), Отребье"},
    }
    await import_sheets(table, json.dumps({"name": "Толпа", "type": "horde", "system": system, "items": []}).encode())
    sheet = await table.sheet("Толпа")
    assert (sheet.wounds, sheet.max_wounds, sheet.horde.psychological) == (30, 40, 4)
    assert (sheet.traits, sheet.other_traits) == ({"fear": 1, "fearless": 1}, ("Отребье",))
    await table.damage("Толпа", "7")
    await table.damage("Толпа", "8")
    assert (await table.sheet("Толпа")).wounds == 29


async def test_a_typed_spray_keeps_its_range_for_a_horde(table):
    await table.new("Mob", "Magnitude 40")
    await table.damage("Mob", "20 м S/–/– 12 E распыление", dice=[])
    assert (await table.sheet("Mob")).wounds == 35


async def test_a_result_offers_no_earlier_reroll_once_a_later_one_took_the_last_point(table):
    """It could be tapped again and again, and be refused, until its dice made the paid test needless."""
    await table.do(SetInfamy("Ada", 1))
    await table.do(AddGear("weapon", "50m S/-/- 5 I Concussive(0)", "Ogre", "Thumper"))
    await table.attack("Ada", attacker="Ogre", weapon="Thumper", dice=[14])
    hit = await table.do(Answer("dodge"), ADA, [90, 90])
    dodge, toughness = (await table.ask(choices, number(hit), "reroll", by=ADA)).choices
    paid = await table.do(Buy(number(hit), "reroll", toughness.index), ADA, [10])
    assert await points(table) == 0
    assert "Reroll" not in labels(paid)
    with refused("nothing-to-buy"):
        await table.do(Buy(number(paid), "reroll", dodge.index), ADA)


async def test_a_rescue_under_a_correction_brings_back_the_hits_that_waited(table):
    await table.do(StartFight(), dice=[1, 10])
    cursed = await table.do(AddEffect("Ada", "Cursed"))
    await table.attack("Ada", dice=[20])
    await table.damage("Ada", "40 I")
    correction = await table.do(Undo(number(cursed)))
    assert "Cheat death" in labels(correction)
    await table.do(CheatDeath(number(correction), (await table.character("Ada")).id, "escape"), ADA, [6, 4])
    assert len((await table.character("Ada")).waiting) == 1


async def test_hits_that_a_death_interrupted_lapse_with_the_fight(table):
    await table.do(StartFight(), dice=[1, 10])
    await table.attack("Ada", dice=[20])
    death = await table.damage("Ada", "40 I")
    await table.do(EndFight())
    await table.do(CheatDeath(number(death), (await table.character("Ada")).id, "escape"), ADA, [6, 4])
    assert (await table.character("Ada")).waiting == ()


async def test_a_long_menu_of_rerolls_turns_its_page(table):
    await table.do(EditSheet("Ada", "Wounds 90"))
    hit = await table.damage("Ada", "5 R Concussive(0)", hits=26, dice=[99] * 26)
    view = await table.ask(choices, number(hit), "reroll", by=ADA)
    (first,) = infamy.which(Reader(), view).rows
    (second,) = infamy.which(Reader(), view, first.action.start).rows
    assert first.options[MORE] == "More (2) ▶"
    places = [
        label.partition(".")[0] for menu in (first, second) for value, label in menu.options.items() if value != MORE
    ]
    assert places == [str(place) for place in range(1, 27)]
