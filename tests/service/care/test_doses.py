"""`/effect add` and the panel give medicines, drugs and poisons."""

import pytest

from bot.service.act_panel import queries
from bot.service.act_panel.requests import TakeOtherAction
from bot.service.care.requests import AddEffect, Give, RemoveEffect, Rest
from bot.service.fights.requests import EndFight, JoinFight, NextTurn, StartFight
from bot.service.journal.requests import Undo
from rules.doombc.orders.ablative import RemovePool
from tests.support.refusals import refused
from tests.support.table import ADA, read


async def effects(table, name="Ada"):
    return {effect.kind: effect for effect in (await table.sheet(name)).effects}


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "T 30 Wounds 20 Gear: Slaught, Стимм x2", by=ADA)
    await doombc.new("Bor", "Wounds 20", by=ADA)
    return doombc


@pytest.mark.parametrize("name", ["slaught", "ТИСК", "Szturm"])
async def test_a_drug_by_any_name_on_real_dice(table, name):
    await table.do(AddEffect("Ada", name, rolled="4 6"), ADA)
    assert (await effects(table))["slaught"].minutes == 10
    await table.do(Undo())
    assert await effects(table) == {}


@pytest.mark.parametrize("name", ["Deadly Venom (Good.Q)", "good deadly venom", "Смертельный яд, хорошее качество"])
async def test_a_poison_of_a_quality_on_real_dice(table, name):
    await table.do(AddEffect("Ada", name, roll=11, rolled="7"))
    assert (await table.sheet("Ada")).wounds == 13
    assert "not needed: 1" in read(await table.do(AddEffect("Bor", name, roll=10, rolled="7")))


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        (AddEffect("Ada", "Tranq (shiny)"), "effect-form"),
        (AddEffect("Ada", "Stimm (Good.Q)"), "effect-no-form"),
        (AddEffect("Ada", "Detox", rounds=2), "effect-instant"),
        (AddEffect("Ada", "Stimm", roll=5), "roll-unneeded"),
        (AddEffect("Ada", "Spur", rolled="1 2 3"), "rolled-surplus"),
        (AddEffect("Ada", "Spur", rolled="1 11"), "rolled-impossible"),
        (AddEffect("Ada, Bor", "Spur", rolled="1 2"), "rolled-for-several"),
        (AddEffect("Ada, Bor", "Tranq", roll=5), "roll-for-several"),
    ],
)
async def test_what_cannot_apply_is_refused(table, asked, code):
    with refused(code):
        await table.do(asked)
    assert await effects(table) == {}


async def test_with_its_own_bonuses_a_drug_is_the_tables_own(table):
    await table.do(AddEffect("Ada", "Slaught", gives="A+10"))
    assert (await table.sheet("Ada")).effective("A") == 40
    await table.do(RemoveEffect("Ada", "Slaught"))
    assert await effects(table) == {}


async def test_frenzon_keeps_the_frenzy(table):
    await table.do(AddEffect("Ada", "Frenzon"))
    with refused("effect-kept"):
        await table.do(RemoveEffect("Ada", "Frenzy"))
    await table.do(RemoveEffect("Ada", "Frenzon"))
    await table.do(RemoveEffect("Ada", "Frenzy"))
    assert await effects(table) == {}


async def test_a_drugs_pool_answers_to_its_name_in_any_language(table):
    await table.do(AddEffect("Ada", "Barrage"))
    await table.do(Give("Ada", RemovePool("Шквал")))
    assert (await table.sheet("Ada")).pools == ()


async def test_a_drug_runs_on_into_a_fight_and_out_of_it(table):
    await table.do(AddEffect("Ada", "Stimm", rolled="10 10 10"))
    await table.do(StartFight("Ada"))
    for _ in range(6):
        await table.do(NextTurn())
    await table.do(EndFight())
    assert (await effects(table))["stimm"].rounds == 24
    await table.do(Rest(0.5))
    assert (await effects(table))["stimm_comedown"].minutes == 32


async def test_the_panel_lists_gear_first_and_gives_a_drug_to_an_ally(table):
    await table.do(StartFight("Ada"))
    await table.do(JoinFight("Ada", 50))
    turn = (await table.do(JoinFight("Bor", 1))).shown.tracker.turn
    views = [await table.ask(queries.others, turn, kind, by=ADA) for kind in ("take_drug", "give_drug", "carried_drug")]
    choices = [[each.offer.choice for each in view.actions] for view in views]
    assert choices[0][:3] == choices[1][:3] == ["stimm", "slaught", "spur"]
    assert choices[2] == ["stimm", "slaught"] * 2
    await table.do(TakeOtherAction(views[1].heading.panel, views[1].actions[1].key), ADA)
    view = await table.ask(queries.others, turn, "take_drug", by=ADA)
    await table.do(TakeOtherAction(view.heading.panel, view.actions[choices[0].index("bloodbag_quick")].key), ADA)
    assert (set(await effects(table)), set(await effects(table, "Bor"))) == ({"fatigue", "stunned"}, {"slaught"})


@pytest.mark.parametrize(("reroll", "wounds", "kinds"), [(65, 20, []), (66, 20 - 4, ["deadly_poison"])])
async def test_a_typed_roll_is_the_first_test_against_deadly_poison(doombc, reroll, wounds, kinds):
    """The target is 45 - 10, +10 for a marine and +20 for what he swallows, and he has one reroll."""
    await doombc.new("Brother", "T 45 Wounds 20 Astartes")
    await doombc.do(AddEffect("Brother", "Deadly Poison", roll=66, rolled="4"), dice=[reroll])
    assert ((await doombc.sheet("Brother")).wounds, await doombc.kinds("Brother")) == (wounds, kinds)
