import asyncio

import pytest

from bot.render import characters
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.attacks.requests import Answer
from bot.service.care.requests import AddEffect, Give
from bot.service.characters.queries import sheet_view
from bot.service.characters.requests import ClearAway, DeleteSheet, EditSheet, Spawn
from bot.service.fights import queries as fights_queries
from bot.service.fights.requests import EndFight, JoinFight, LeaveFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from rules.doombc.orders.ablative import AddPool
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, GM, read, text_of

NEXT = NextTurn()
STUN = "0 Concussive(0)"
FAIL_BY_ONE = [31]  # against T 30: stunned for 1 round


@pytest.fixture
async def table(doombc):
    """Ada, Bor and Cyr in that order, with Ada and Bor tied on initiative."""
    for name, agility, owner in (("Ada", 35, ADA), ("Bor", 31, BOR), ("Cyr", 30, GM)):
        await doombc.new(name, f"A {agility} WS 50 Wounds 30", by=owner)
    await doombc.do(StartFight(), dice=[6, 6, 1])
    return doombc


async def whose_turn(table):
    tracker = (await table.ask(fights_queries.tracker)).tracker
    return tracker.turn[1], tracker.name


async def turns_while(table, name, kind):
    """Pass turns until the effect ends. Returns the turns that ended, the last of which ended it."""
    ended = []
    while kind in await table.kinds(name):
        ended.append(await whose_turn(table))
        result = await table.do(NEXT)
    assert "Ended:" in read(result)
    return ended


async def test_stunned_on_ones_own_turn_lasts_through_ones_own_next_turn(table):
    result = await table.damage("Ada", STUN, dice=FAIL_BY_ONE)
    assert "until the end of Ada's next turn" in read(result)
    assert await turns_while(table, "Ada", "stunned") == [(1, "Ada"), (1, "Bor"), (1, "Cyr"), (2, "Ada")]


async def test_stunned_by_an_enemy_ends_after_that_enemys_next_turn_despite_a_tie(table):
    await table.do(NEXT)
    await table.damage("Cyr", STUN, dice=FAIL_BY_ONE)
    assert (await turns_while(table, "Cyr", "stunned"))[-1] == (2, "Bor")


async def test_an_attacker_who_posts_out_of_turn_counts_from_their_own_slot(table):
    await table.damage("Ada", STUN, attacker="Cyr", dice=FAIL_BY_ONE)
    assert (await turns_while(table, "Ada", "stunned"))[-1] == (2, "Cyr")


async def test_a_late_reaction_counts_from_the_turn_of_the_attack(table):
    await table.do(AddGear("weapon", f"100m S/-/- {STUN}", "Ada"))
    attack = await table.attack("Cyr", by=ADA, dice=[30])
    await table.do(NEXT)
    assert "Cyr** has yet to react" in text_of(message.message(Reader(), await table.ask(fights_queries.tracker)))
    await table.do(Answer("take", attack.shown.entry.number, 0), dice=FAIL_BY_ONE)
    assert (await turns_while(table, "Cyr", "stunned"))[-1] == (2, "Ada")


@pytest.mark.parametrize(
    "fate",
    [EditSheet("Bor", status="dead"), LeaveFight("Bor"), DeleteSheet("Bor")],
    ids=["dies", "leaves", "is deleted"],
)
async def test_an_effect_ends_on_time_without_its_source(table, fate):
    await table.do(NEXT)
    await table.damage("Cyr", STUN, dice=FAIL_BY_ONE)
    await table.do(NEXT)
    await table.do(fate)
    assert await turns_while(table, "Cyr", "stunned") == [(1, "Cyr"), (2, "Ada")]


async def test_a_rename_shows_in_when_an_effect_ends(table):
    await table.do(AddEffect("Cyr", "stunned", 1))
    await table.do(EditSheet("Ada", name="Adela"))
    assert "Stunned ⏳ Adela, round 2" in text_of(message.message(Reader(), await table.ask(fights_queries.tracker)))


async def test_a_new_effect_does_not_extend_an_old_one(table):
    await table.do(AddEffect("Cyr", "stunned", 1))
    await table.do(AddEffect("Cyr", "blinded", 3))
    assert (await turns_while(table, "Cyr", "stunned"))[-1] == (2, "Ada")
    assert (await turns_while(table, "Cyr", "blinded"))[-1] == (4, "Ada")


@pytest.mark.parametrize(("ends", "last"), [("end", (1, "Cyr")), ("start", (1, "Bor"))])
async def test_an_effect_may_state_its_own_timing(table, ends, last):
    await table.do(AddEffect("Ada", "Blessed", turn_of="Cyr", ends=ends))
    assert (await turns_while(table, "Ada", "Blessed"))[-1] == last


async def test_an_effect_from_before_the_fight_counts_from_its_first_turn(doombc):
    for name in ("Ada", "Bor"):
        await doombc.new(name, "Wounds 10")
    await doombc.do(AddEffect("Ada", "stunned", 1))
    await doombc.do(StartFight(), dice=[9, 1])
    await doombc.do(JoinFight("Bor", 20))
    assert await turns_while(doombc, "Ada", "stunned") == [(1, "Bor"), (1, "Ada"), (2, "Bor")]


async def test_ending_the_fight_lapses_rounds_and_keeps_the_rest(table):
    await table.do(AddEffect("Ada", "stunned", 5))
    await table.do(AddEffect("Ada", "blinded"))
    await table.do(EndFight())
    assert await table.kinds("Ada") == ["blinded"]


async def test_bleeding_rolls_at_the_end_of_its_bearers_turn_alone(table):
    await table.do(AddEffect("Bor", "bleeding"))
    await table.do(NEXT, dice=[])
    await table.do(NEXT, dice=[5])
    assert (await table.sheet("Bor")).level("blood_loss") == 1


async def test_a_stunned_character_has_a_turn_and_a_dead_one_has_none(table):
    await table.do(AddEffect("Bor", "stunned"))
    await table.do(EditSheet("Cyr", status="dead"))
    result = await table.do(NEXT)
    assert (await whose_turn(table), result.shown.tracker.pings) == ((1, "Bor"), [BOR])
    await table.do(NEXT)
    assert await whose_turn(table) == (2, "Ada")


async def test_only_the_gm_or_the_turns_owner_ends_it(table):
    with refused("not-your-turn"):
        await table.do(NEXT, BOR)
    await table.do(NEXT, ADA)
    await table.do(NEXT, GM)
    assert await whose_turn(table) == (1, "Cyr")


async def test_last_rounds_button_is_refused(table):
    old = NextTurn((await table.ask(fights_queries.tracker)).tracker.turn)
    for request in (old, NEXT, NEXT):
        await table.do(request)
    with refused("turn-passed"):
        await table.do(old)
    assert await whose_turn(table) == (2, "Ada")


@pytest.mark.parametrize("order", [1, -1])
async def test_next_racing_end_leaves_no_fight(table, order):
    await asyncio.gather(*(table.do(request) for request in [NEXT, EndFight()][::order]), return_exceptions=True)
    assert (await table.state())[1] is None


async def test_removing_whoever_has_the_turn_passes_it_on(table):
    await table.do(NEXT)
    await table.do(LeaveFight("Bor"))
    assert await whose_turn(table) == (1, "Cyr")


async def test_copies_share_a_turn_and_attack_together(table):
    await table.do(Spawn("Cultist Rabble", 3, "Cultist", offstage=True))
    await table.do(JoinFight("Cultist 1-2", 20))
    await table.do(JoinFight("Cultist 3"), dice=[])
    assert await whose_turn(table) == (1, "Cultist ×3")
    text = read(await table.attack("Ada, Bor", dice=[90, 90, 90]))
    assert all(f"Cultist {n} attacks {name}" in text for n, name in ((1, "Ada"), (2, "Bor"), (3, "Ada")))
    ended = await table.do(EndFight())
    await table.do(ClearAway(ended.shown.entry.number))
    assert [each.name for each in (await table.state())[2]] == ["Ada", "Bor", "Cyr"]


async def test_ablative_wounds_show_on_the_sheet_and_the_tracker(table):
    await table.do(Give("Ada", AddPool("4")))
    assert "30/30 + 4 ablative" in text_of(characters.sheet(Reader(), await table.ask(sheet_view, "Ada")))
    assert "30/30 + 4 ablative" in text_of(message.message(Reader(), await table.ask(fights_queries.tracker)))


async def test_klo_orders_by_in_after_wounds_and_armour(klo):
    for name, stats in (("Ada", "IN 5 WYT 1 Life C1"), ("Bor", "IN 6 WYT 1"), ("Cyr", "IN 4 WYT 1")):
        await klo.new(name, stats)
    await klo.do(AddGear("armour", "1KLO+3 IN-4", "Bor"))
    tracker = (await klo.do(StartFight(), dice=[])).shown.tracker
    assert [(slot.initiative, slot.members[0].name) for slot in tracker.slots] == [(4, "Cyr"), (3, "Ada"), (2, "Bor")]


async def test_a_gm_who_forgets_the_attacker_does_not_make_a_character_attack_themselves(table):
    await table.do(AddGear("weapon", "Knife", "Ada"))
    with refused("self-attack"):
        await table.attack("Ada")


async def test_a_player_with_two_characters_attacks_as_the_one_who_has_the_turn(table):
    await table.new("Hound", "Wounds 5", by=ADA)
    await table.do(AddGear("weapon", "Knife", "Ada, Hound"))
    assert read(await table.attack("Bor", by=ADA, dice=[95])).startswith("Ada attacks Bor")


@pytest.mark.parametrize(
    ("initiative", "turns"),
    [(20, [(1, "Bor"), (1, "Cyr"), (2, "Bor"), (2, "Ada")]), (1, [(1, "Cyr"), (1, "Bor"), (2, "Ada"), (2, "Cyr")])],
)
async def test_someone_moved_in_their_own_turn_has_it_once(table, initiative, turns):
    await table.do(NEXT)
    await table.do(JoinFight("Bor", initiative))
    for turn in turns:
        assert await whose_turn(table) == turn
        await table.do(NEXT)
