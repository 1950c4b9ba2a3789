"""The Fear test button, the menu of who is near, auras and overwatch at a table."""

import pytest

from bot.service.care.requests import AddEffect, Give
from bot.service.corrections.requests import KeepTheRest
from bot.service.fights.requests import EndFight, JoinFight, LeaveFight, NextTurn, StartFight
from bot.service.follow_ups.requests import TakeFollowUp
from bot.service.gear.requests import AddGear
from bot.service.infamy.requests import Buy
from bot.service.journal.requests import Undo
from bot.service.nearby.queries import nearby_menu
from bot.service.nearby.requests import ConfrontFoes, PickNearby
from rules.doombc.orders.morale import FaceFear
from rules.errors import Refusal
from tests.support import duel
from tests.support.files import exported, import_table
from tests.support.table import ADA, PlayTable, read


@pytest.fixture
def table(service):
    return PlayTable(service)


async def fight(table, **npcs):
    """Ada goes first, and then the NPCs in their order. Returns the entry that starts the fight."""
    await table.setup()
    await table.new("Ada", "BS 60 W 40 A 990 Inf 25 Wounds 20", by=ADA, weapon="100m S/3/10 1d10+3 I")
    for place, (name, stats) in enumerate(npcs.items()):
        await table.new(name, f"A {700 - 200 * place} {stats}", npc=True)
    return (await table.do(StartFight())).shown.entry.number


async def refusal_of(asking):
    with pytest.raises(Refusal) as refusal:
        await asking
    return refusal.value.code


async def test_one_tap_tests_each_foe_once_against_the_highest_fear(table):
    start = await fight(table, Imp="Wounds 9 Fear(1)", Fiend="Wounds 9 Fear(3)")
    before = await table.state()
    assert await refusal_of(table.do(ConfrontFoes(start), ADA)) == "gm-only"
    assert "**Shock** 45" in read(await table.do(ConfrontFoes(start), dice=[57, 50]))
    assert await refusal_of(table.do(ConfrontFoes(start))) == "nearby-nobody"
    await table.do(Undo())
    assert await table.state() == before
    tested = await table.do(ConfrontFoes(start), dice=[57, 50])
    await table.do(Buy(tested.shown.entry.number, "reroll", 0), ADA, dice=[10])
    assert await table.kinds("Ada") == []
    assert await refusal_of(table.do(ConfrontFoes(start))) == "nearby-nobody"
    await table.do(EndFight())
    assert await refusal_of(table.do(ConfrontFoes(start))) == "nearby-over"


async def test_a_shock_is_carried_into_the_fight_that_follows_and_ends_with_it(table):
    await table.setup()
    await table.new("Ada", "Wounds 9", by=ADA)
    await table.do(Give("Ada", FaceFear(2, 31, "70")))
    await table.do(StartFight())
    assert await table.kinds("Ada") == ["shock", "shock"]
    await table.do(EndFight())
    assert await table.kinds("Ada") == []


async def test_a_horde_that_fear_breaks_leaves_the_fight(table):
    await fight(table, Mob="W 10 Magnitude 20")
    await table.do(Give("Mob", FaceFear(4, 80)))
    mob = await table.character("Mob")
    assert await table.ask(lambda access: access.table.fight.key_of(mob.id)) is None


async def test_a_leader_steadies_those_picked_while_he_lives(table):
    start = await fight(table, Chief="Wounds 9 Iron Discipline", Thug="Wounds 9")
    menu = await table.ask(nearby_menu, start, 0)
    assert [name for _, name in menu.candidates] == ["Ada", "Thug"]
    pick = PickNearby(start, 0, (menu.candidates[1][0],))
    await table.do(pick)
    assert (await table.kinds("Ada"), await table.kinds("Thug")) == ([], ["disciplined"])
    assert await refusal_of(table.do(pick)) == "lineup-stale"
    await table.damage("Chief", "99 R")
    assert await table.kinds("Thug") == []


async def test_the_highest_daemonic_presence_counts_while_its_bearer_fights(table):
    async def penalties():
        return [figure.value for figure in (await table.sheet("Ada")).given("tests", "W")]

    await fight(table, Imp="Wounds 9 Daemonic Presence(5/10)", Fiend="Wounds 9 Daemonic Presence(20/10)")
    assert (await penalties(), await table.kinds("Imp")) == ([-20], [])
    await table.damage("Fiend", "99 R")
    assert await penalties() == [-5]
    await table.do(Undo())
    assert await penalties() == [-20]
    await table.do(LeaveFight("Imp, Fiend"))
    assert await penalties() == []


async def test_suppressing_fire_that_misses_still_pins(table):
    await fight(table, One="Wounds 9", Two="Wounds 9")
    await table.attack("One, Two", ADA, dice=[90, 11, 10], manoeuvre="suppress", mode="full")
    assert (await table.kinds("One"), await table.kinds("Two")) == (["pinned"], [])


async def test_overwatch_is_offered_as_a_foes_turn_starts(table):
    await fight(table, Thug="Wounds 9")
    await table.do(AddEffect("Ada", "overwatch"), ADA)
    turn = (await table.do(NextTurn())).shown.entry
    assert [offer.label.key for offer in turn.follow_ups] == ["overwatch_single", "overwatch_semi", "overwatch_full"]
    burst = turn.follow_ups[1]
    await table.do(TakeFollowUp(turn.number, burst.character, burst.number), ADA, dice=[90, 51])
    assert (await table.kinds("Ada"), await table.kinds("Thug")) == ([], ["pinned"])


async def test_the_states_go_through_an_export(table):
    start = await fight(table, Fiend="Wounds 9 Fear(3) Daemonic Presence(10/10)")
    await table.do(ConfrontFoes(start), dice=[47, 70])
    await table.do(AddEffect("Ada", "pinned"))
    assert await table.kinds("Ada") == ["daemon_near", "shock", "shock", "pinned"]
    copy = await PlayTable(table.service).setup()
    await import_table(copy, await exported(table))
    assert await copy.sheet("Ada") == await table.sheet("Ada")


async def test_keep_the_rest_judges_a_fear_test_again_on_its_dice(table):
    start = await fight(table, Fiend="Wounds 9 Fear(2)")
    tired = await table.do(AddEffect("Ada", "fatigue"))
    await table.do(ConfrontFoes(start), dice=[35, 60])
    assert await table.kinds("Ada") == ["fatigue", "shock"]
    offer = await table.do(Undo(tired.shown.entry.number))
    await table.do(KeepTheRest(offer.keep.question), dice=[])
    assert await table.kinds("Ada") == []


async def test_overwatch_fires_another_gun_when_the_last_one_is_jammed(doombc):
    await duel.start(doombc, duel.GUN)
    await doombc.do(AddGear("weapon", "30m S/-/- 5 I", "Ada", "Pistol"))
    await doombc.new("Ogre", duel.STATS, npc=True)
    await doombc.do(StartFight("Ada"))
    await doombc.do(JoinFight("Ada", 50))
    await doombc.do(JoinFight("Ogre", 1))
    await doombc.attack("Ogre", attacker="Ada", roll=99)
    assert (await doombc.sheet("Ada")).weapons[0].jammed
    await doombc.do(AddEffect("Ada", "overwatch"))
    await doombc.do(NextTurn())
    assert [held.offered.weapon for held in (await doombc.character("Ada")).offers] == [1]


async def test_the_fear_test_is_offered_only_while_a_foe_has_yet_to_take_it(table):
    def offered(result):
        return next(old.entry.nearby for old in result.outdated if old.entry.number == start)

    start = await fight(table, Imp="Wounds 9 Fear(3)")
    assert offered(await table.do(ConfrontFoes(start), dice=[1])) == []
    assert offered(await table.do(Undo())) == [None]
    await table.do(ConfrontFoes(start), dice=[1])
    await table.new("Bor", "Wounds 9")
    assert offered(await table.do(JoinFight("Bor"))) == [None]


async def test_who_is_near_is_not_asked_when_nobody_else_is_there(table):
    await table.setup()
    await table.new("Ada", "Wounds 9", by=ADA)
    assert (await table.damage("Ada", "1 E Haywire(2)")).shown.entry.nearby == []
    await table.new("Bor", "Wounds 9")
    assert (await table.damage("Ada", "1 E Haywire(2)")).shown.entry.nearby == [0]
