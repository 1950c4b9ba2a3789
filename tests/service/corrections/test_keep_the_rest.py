"""Correcting an entry that later ones stand on."""

import asyncio

import pytest

from bot.render.corrections.keep_the_rest import question
from bot.render.kit.reply import Reader
from bot.service.attacks.requests import Answer, Roll
from bot.service.attacks.steps import Attacks
from bot.service.care.requests import AddEffect, Give, RemoveEffect
from bot.service.characters.requests import EditSheet, Spawn
from bot.service.corrections import revision
from bot.service.corrections.preview import UndoOffer
from bot.service.corrections.queries import adjust_panel
from bot.service.corrections.requests import Adjust, AdjustAttack, KeepTheRest
from bot.service.fights.requests import NextTurn, StartFight
from bot.service.follow_ups.queries import own_offers
from bot.service.follow_ups.requests import TakeFollowUp
from bot.service.gear.requests import AddGear
from bot.service.journal.queries import details
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary
from bot.service.names import gear_name
from bot.service.service import Result
from bot.service.sheet_panel.item_keys import effect_key
from bot.service.sheet_panel.requests import EndEffects
from bot.service.tables.requests import SetHouseRule
from rules.doombc.orders.ablative import AddPool
from rules.orders import Adjustment
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, number, read, text_of

GUN = "100m S/-/- 1d10+5 R"


def asked(offer):
    assert isinstance(offer, UndoOffer)
    reply = question(Reader(), offer)
    return text_of(reply), [button.label for button in reply.rows[0]]


async def keep(table, offer, dice=()):
    return await table.do(KeepTheRest(offer.keep.question), dice=dice)


async def wounds(table, *names):
    return [(await table.sheet(name)).wounds for name in names]


async def turn(table):
    _, fight, everyone = await table.state()
    return fight.round, [each.name for each in everyone if each.id in fight.acting]


def ruling(result, index=0, **changes):
    return Adjust(number(result), index, Adjustment(**changes))


@pytest.fixture
async def table(doombc):
    """Everyone soaks 3. Kael is first, and the cultist dodges on 30 or less."""
    await doombc.new("Kael", "BS 50 T 30 A 30 Wounds 20", by=ADA, weapon=GUN)
    await doombc.new("Cultist", "BS 50 T 30 A 30 Wounds 20 Dodge+0", npc=True, weapon=GUN)
    await doombc.new("Bor", "T 30 A 30 Wounds 20", by=BOR)
    await doombc.do(StartFight(), dice=[9, 5, 1])
    return doombc


async def test_a_hit_is_adjusted_after_next_turn_without_a_question(table):
    hit = await table.attack("Cultist", ADA, dice=[44, 90, 5])
    await table.do(NextTurn())
    result = await table.do(ruling(hit, cover=4), dice=[])
    assert await wounds(table, "Cultist") == [20 - (5 + 5 - 3 - 4)]
    assert await turn(table) == (1, ["Cultist"])
    assert not (await table.sheet("Cultist")).reaction_spent
    (old,) = result.outdated
    assert all(part in read(Result(old)) for part in ("**Adjusted**", "cover 4"))
    assert "cover 4" in read(result)
    with refused("adjust-unchanged"):
        await table.do(ruling(hit, cover=4))
    await table.do(ruling(result, cover=1), dice=[])  # the correction's own Adjust
    assert await wounds(table, "Cultist") == [14]


async def test_the_first_hit_goes_and_it_is_still_round_2(table):
    first = await table.damage("Cultist", "8 R")
    second = await table.damage("Cultist", "1d10+3 R", dice=[4])
    for _ in range(3):
        await table.do(NextTurn())
    third = await table.damage("Cultist", "5 R")
    before = await table.state()
    offer = await table.do(Undo(number(first)))
    text, buttons = asked(offer)
    assert buttons == ["Keep the rest", "Undo all 3"]
    assert await table.state() == before
    assert "9/20 → 14/20" in text

    kept = await keep(table, offer)
    assert (await wounds(table, "Cultist"), await turn(table)) == ([14], (2, ["Kael"]))
    assert number(kept) == number(third) + 1
    assert [old.entry.number for old in kept.outdated] == list(map(number, (first, second, third)))
    assert "20 → 16" in read(Result(await table.ask(details, number(second))))
    assert "/20" not in read(kept)  # the cultist is hidden
    with refused("question-closed"):
        await keep(table, offer)

    await table.do(Undo(number(kept)))
    assert await table.state() == before
    assert "15 → 11" in read(Result(await table.ask(details, number(second))))


async def test_undo_all_is_still_there(table):
    before = await table.state()
    first = await table.damage("Cultist", "8 R")
    last = await table.damage("Cultist", "5 R")
    await table.do(Undo(number(first)))
    await table.do(Undo(number(first), number(last)))
    assert await table.state() == before


async def test_a_death_that_no_longer_happens_is_shown_and_the_skipped_turn_stays_skipped(table):
    first = await table.damage("Cultist", "23 R")
    await table.damage("Cultist", "13 R")  # row 10
    await table.do(NextTurn())
    offer = await table.do(Undo(number(first)))
    assert "no longer: ~~☠️ dies" in asked(offer)[0]
    await keep(table, offer)
    assert (await wounds(table, "Cultist"), await turn(table)) == ([10], (1, ["Bor"]))


async def test_an_attack_that_can_no_longer_be_made_falls_away_and_the_turn_stays_with_the_dead(table):
    await table.do(EditSheet("Kael", react="never"))
    hit = await table.damage("Cultist", "5 R")
    await table.do(NextTurn())
    shot = await table.attack("Kael", dice=[44, 5])
    offer = await table.do(ruling(hit, damage="33"))
    text, buttons = asked(offer)
    assert ("No longer happens" in text, buttons) == (True, ["Keep the rest"])
    kept = await keep(table, offer)
    assert (await wounds(table, "Kael"), await turn(table)) == ([20], (1, ["Cultist"]))
    assert f"Entries that no longer happen: {number(shot)}" in read(kept)
    with refused("entry-dropped"):
        await table.do(Undo(number(shot)))
    await table.do(NextTurn())
    assert await turn(table) == (1, ["Bor"])


async def test_the_new_dice_of_the_preview_are_the_ones_that_count(table):
    hit = await table.damage("Kael", "4 X")
    await table.do(NextTurn())
    # Explosive torso 3: a failed T test leaves Bleeding, which then rolls at the end of Kael's turn.
    offer = await table.do(ruling(hit, damage="26"), dice=[90, 3])
    await keep(table, offer, dice=[])
    assert {"bleeding", "blood_loss"} <= set(await table.kinds("Kael"))


async def test_a_question_is_asked_again_only_if_its_answer_has_changed(table):
    first = await table.damage("Kael", "8 R")
    await table.damage("Kael", "5 R")
    offer = await table.do(Undo(number(first)))
    await table.damage("Kael", "4 R")
    with refused("gm-only"):
        await table.do(KeepTheRest(offer.keep.question), ADA)
    again = await keep(table, offer)
    assert (len(again.keep.changes), await wounds(table, "Kael")) == (2, [12])
    await table.damage("Bor", "4 R")
    await keep(table, again)
    assert await wounds(table, "Kael", "Bor") == [17, 19]


async def test_corrections_can_be_corrected(table):
    hits = [await table.damage("Kael", f"{3 + amount} R") for amount in (1, 2, 4, 8)]
    one = await keep(table, await table.do(Undo(number(hits[1]))))
    two = await keep(table, await table.do(ruling(hits[0], damage="6")))
    assert await wounds(table, "Kael") == [20 - 3 - 4 - 8]
    await table.do(Undo(number(hits[3])))  # nothing later would differ
    assert await wounds(table, "Kael") == [20 - 3 - 4]
    await keep(table, await table.do(Undo(number(one))))
    assert await wounds(table, "Kael") == [20 - 3 - 2 - 4]
    await keep(table, await table.do(Undo(number(two))))
    assert await wounds(table, "Kael") == [20 - 1 - 2 - 4]
    offer = await table.do(Undo(number(hits[0])))
    await table.do(Undo(number(hits[0]), offer.through))
    assert await wounds(table, "Kael") == [20]


async def test_a_hit_of_a_volley_keeps_its_dice_when_an_earlier_one_falls_away(table):
    await table.do(Spawn("Cultist", 2, "Foe"))
    await table.do(EditSheet("Kael", react="never"))
    hit = await table.damage("Foe 1", "4 R")
    await table.attack("Kael", attacker="Foe 1-2", dice=[44, 2, 44, 7])
    await keep(table, await table.do(ruling(hit, damage="33")))
    assert await wounds(table, "Kael") == [20 - (7 + 5 - 3)]


async def test_a_hit_keeps_its_dice_when_it_no_longer_waits_and_when_it_waits_again(table):
    await table.do(AddEffect("Kael", "stunned"))
    woken = await table.do(RemoveEffect("Kael", "stunned"))
    shot = await table.attack("Kael", attacker="Cultist", dice=[44])
    await table.do(Answer("take", number(shot), 0), ADA, dice=[6])
    stunning = await table.do(AddEffect("Bor", "stunned"))
    await table.attack("Bor", attacker="Cultist", dice=[44, 2])
    await keep(table, await table.do(Undo(number(stunning)), dice=[]))
    await table.do(Answer("take"), BOR, dice=[])
    assert await wounds(table, "Kael", "Bor") == [12, 16]
    await keep(table, await table.do(Undo(number(woken)), dice=[]))  # the stunned cannot react
    assert (await wounds(table, "Kael"), (await table.character("Kael")).waiting) == ([12], ())


async def test_a_default_character_means_the_same_one_when_played_again(table):
    await table.new("Second", "T 30 Wounds 20", by=ADA)
    await table.service.use_character(table.caller(ADA), "Kael")
    hit = await table.damage("Kael", "8 R")
    await table.do(EditSheet(stats="Wounds 30"), ADA)
    await table.service.use_character(table.caller(ADA), "Second")
    await keep(table, await table.do(Undo(number(hit))))
    assert await wounds(table, "Kael", "Second") == [30, 20]


async def test_an_attack_is_not_made_with_another_weapon_that_has_taken_its_place(table):
    given = await table.do(AddGear("weapon", "melee 1d10 R", "Cultist", "Sword"))
    await table.do(AddGear("weapon", "melee 1d10+50 R", "Cultist", "Axe"))
    await table.attack("Kael", attacker="Cultist", weapon="Sword", dice=[14])
    offer = await table.do(Undo(number(given)))
    assert "No longer happens" in asked(offer)[0]


@pytest.mark.parametrize(
    ("used", "names"), [("Sword", ["Sword"]), ("Fist", ["Fist"]), ("Sword, Axe", ["Sword", "Axe"])]
)
@pytest.mark.parametrize("place", [0, 1])
async def test_an_attack_keeps_weapons_that_have_only_moved_on_the_sheet(table, used, names, place):
    """Tenacity names no weapon, so it has only the places to go by."""
    await table.do(EditSheet("Kael", "Talents: Tenacity"))
    await table.do(EditSheet("Cultist", visibility="open"))
    carried = ["Sword", "Axe", "Mace"]
    carried.insert(place, "Knife")
    added = [await table.do(AddGear("weapon", name, "Kael")) for name in carried]
    last = await table.attack("Cultist", ADA, weapon=used, dice=[90] * len(names))
    if len(names) == 1:
        (again,) = (await table.ask(own_offers, number(last))).offers
        last = await table.do(TakeFollowUp(number(last), again.character, again.number), ADA, [90])
    if isinstance(offer := await table.do(Undo(number(added[place]))), UndoOffer):
        assert "No longer happens" not in asked(offer)[0]
        await keep(table, offer)
    shown = await table.ask(lambda access: access.table.entry(number(last)).body.sections)
    (attack,) = (step for section in shown for step in section.steps if isinstance(step, Attacks))
    assert [gear_name("weapon", each, "en") for each in (attack.weapon, attack.off_hand) if each] == names


@pytest.mark.parametrize("typed", [True, False])
async def test_effects_that_were_ended_together_stay_ended_without_one_of_them(table, typed):
    cursed = await table.do(AddEffect("Kael", "Cursed"))
    await table.do(AddEffect("Kael", "prone"))
    kael = await table.character("Kael")
    picked = EndEffects({kael.id: tuple(map(effect_key, kael.sheet.effects))})
    await table.do(RemoveEffect("Kael", "Cursed, prone") if typed else picked)
    await keep(table, await table.do(Undo(number(cursed))))
    assert await table.kinds("Kael") == []


async def test_an_attack_falls_away_with_the_making_of_its_attacker(table):
    await table.do(EditSheet("Kael", react="never"))
    made = await table.do(Spawn("Cultist", 1, "Foe"))
    await table.attack("Kael", attacker="Foe 1", dice=[44, 5])
    await keep(table, await table.do(Undo(number(made))))
    assert await wounds(table, "Kael") == [20]


async def test_spawned_copies_keep_their_ids_and_library_rows_their_last_state(table):
    edit = await table.do(EditSheet("Cultist", "Wounds 9"))
    saw = await table.do(AddToLibrary("weapon", "Saw", "melee 9 R"))
    await table.do(Spawn("Cultist", 2, "Foe"))
    await table.damage("Foe 2", "Saw")
    await table.do(AddToLibrary("weapon", "Saw", "melee 4 R"))
    await keep(table, await table.do(Undo(number(edit))))
    await table.do(Undo(number(saw)))
    await table.damage("Foe 1", "Saw")
    assert await wounds(table, "Foe 1", "Foe 2") == [19, 14]


async def test_the_order_of_a_fight_stays_as_it_was_played(klo):
    await klo.new("Ada", "IN 5 WYT 6", by=ADA)
    await klo.new("Bor", "IN 4 WYT 6", by=BOR)
    hit = await klo.damage("Ada", "C+0")  # a heavy wound takes 2 from IN
    await klo.do(StartFight())
    await klo.do(NextTurn())
    await keep(klo, await klo.do(Undo(number(hit))))
    assert ((await klo.sheet("Ada")).box, await turn(klo)) == (0, (1, ["Ada"]))


async def test_a_turn_is_not_taken_out_from_under_later_ones(table):
    passed = await table.do(NextTurn())
    await table.do(NextTurn())
    text, buttons = asked(await table.do(Undo(number(passed))))
    assert ("later turns stay" in text, buttons) == (True, ["Undo all 2"])


async def test_a_later_entry_that_only_read_the_sheet_can_be_left_as_it_fell(table):
    await table.do(EditSheet("Bor", react="never"))
    aimed = await table.do(EditSheet("Kael", "BS 80"))
    await table.attack("Bor", ADA, dice=[77, 5])
    assert asked(await table.do(Undo(number(aimed))))[1] == ["Keep the rest", "Undo only this"]
    await table.do(Undo(number(aimed), number(aimed)))
    assert await wounds(table, "Bor") == [13]


async def test_past_the_limit_there_is_only_undo_all(table):
    hit = await table.damage("Kael", "8 R")
    await table.do(Give("Kael", AddPool("1")))
    await asyncio.gather(*(table.do(Roll("1")) for _ in range(revision.DEPTH - 1)))
    await table.ask(adjust_panel, number(hit), None)
    await table.do(Roll("1"))
    text, buttons = asked(await table.do(Undo(number(hit))))
    assert (f"latest {revision.DEPTH} entries" in text, buttons) == (True, ["Undo all 2"])
    with refused("adjust-blocked"):
        await table.do(ruling(hit, cover=1))


async def test_an_entry_with_nothing_to_adjust_is_not_played_again(table):
    passed = await table.do(NextTurn())
    with refused("adjust-unchanged"):
        await table.do(ruling(passed, damage="3"))


class TestAdjustingAnAttack:
    async def test_a_miss_becomes_a_hit_and_a_miss_again(self, table):
        await table.do(EditSheet("Cultist", react="never"))
        miss = await table.attack("Cultist", ADA, dice=[66])  # against 50 + 10
        assert miss.shown.entry.adjustable
        hit = await table.do(AdjustAttack(number(miss), modifier=10), dice=[4])
        assert (await wounds(table, "Cultist"), "modifier +10" in read(hit)) == ([14], True)
        await table.do(AdjustAttack(number(hit), dice="71"), dice=[])
        assert await wounds(table, "Cultist") == [20]

    async def test_in_a_volley_it_asks_whose_roll(self, table):
        await table.do(EditSheet("Bor", react="never"))
        volley = await table.attack("Bor", attacker="Kael, Cultist", dice=[66, 44, 7])
        with refused("adjust-whose-roll"):
            await table.do(AdjustAttack(number(volley), dice="44"))
        with refused("rolled-impossible"):
            await table.do(AdjustAttack(number(volley), 1, "101"))
        await table.do(AdjustAttack(number(volley), 1, "44"), dice=[2])
        assert await wounds(table, "Bor") == [20 - (2 + 5 - 3) - (7 + 5 - 3)]

    async def test_a_klo_tables_own_formula(self, klo):
        await klo.do(SetHouseRule("to_hit", "k10+Atak > k10+Obrona"))
        await klo.new("Ada", "Atak 5 WYT 6", by=ADA, weapon="S+0")
        await klo.new("Bor", "Obrona 5 WYT 6", by=BOR)
        miss = await klo.attack("Bor", attacker="Ada", dice=[3, 8])
        await klo.do(AdjustAttack(number(miss), dice="9"), dice=[])
        assert (await klo.sheet("Bor")).box == 4

    async def test_a_number_is_the_whole_damage(self, table):
        await table.do(EditSheet("Bor", react="never"))
        await table.do(AddGear("weapon", "melee 1d10 R", "Kael", "Sword"))
        hit = await table.attack("Bor", ADA, weapon="Sword", dice=[34, 4])  # and S.b 3
        assert await wounds(table, "Bor") == [20 - (7 - 3)]
        await table.do(ruling(hit, damage="10"), dice=[])
        assert await wounds(table, "Bor") == [20 - (10 - 3)]


async def test_a_critical_form_that_is_left_as_it_was_writes_no_entry(table):
    hit = await table.damage("Cultist", "5 R unsoakable")
    with refused("adjust-unchanged"):
        await table.do(ruling(hit, waive=()))
    hit = await table.do(ruling(hit, waive=("stunned",)))
    with refused("adjust-unchanged"):
        await table.do(ruling(hit, waive=("stunned",)))
    hit = await table.do(ruling(hit, waive=()))  # which takes the ruling back
    assert (await table.ask(adjust_panel, number(hit), 0)).ruled == Adjustment()
