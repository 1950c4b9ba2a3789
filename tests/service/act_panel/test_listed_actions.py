"""The panel shows and carries out whatever actions a rule set lists. Those here are declared only for the tests."""

import pytest

from bot.render import act_panel
from bot.render.kit.reply import Reader
from bot.render.kit.text import Words
from bot.service.act_panel import queries
from bot.service.act_panel.requests import TakeOtherAction
from bot.service.care.requests import AddEffect, Give
from bot.service.characters.requests import Spawn
from bot.service.fights.requests import JoinFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from rules.actions import Action, GainEffect, MakeAttack, Offer
from rules.doombc.actions import ACTIONS
from rules.doombc.orders.ablative import AddPool
from rules.errors import Term
from rules.orders import PairOrder
from tests.support.fighter import DOOMBC
from tests.support.refusals import refused
from tests.support.table import ADA

STATS = "WS 40 BS 50 S 40 T 40 A 30 Wounds 20"


class Drain(PairOrder, frozen=True):
    """It has no tag, so no other test meets it among the orders."""

    needs_to_act = True

    def carry_out_on(self, work, other):
        other.change(wounds=other.sheet.wounds - 3)
        work.change(wounds=work.sheet.wounds - 1)


@pytest.fixture
def declare(monkeypatch):
    monkeypatch.setattr(ACTIONS, "listed", [])
    term = Words.term
    monkeypatch.setattr(Words, "term", lambda self, family, key: key if "trial" in key else term(self, family, key))
    return lambda key, offers: ACTIONS.add(Action(key, offers))


async def fight(table):
    """Ada has the turn, and two hidden imps share the next."""
    await table.new("Ada", STATS, by=ADA)
    await table.do(AddGear("weapon", "Knife", "Ada"))
    await table.new("Ogre", STATS, npc=True)
    await table.do(Spawn("Ogre", 2, "Imp"))
    await table.do(StartFight("Ada"))
    await table.do(JoinFight("Ada", 50))
    return (await table.do(JoinFight("Imp 1, Imp 2", 1))).shown.tracker.turn


async def pick(table, turn, kind, label, dice=(), **who):
    view = await table.ask(queries.others, turn, kind, **who)
    options = act_panel.others(Reader(), view).rows[0].options
    (key,) = (key for key, text in options.items() if text == label)
    return await table.do(TakeOtherAction(view.heading.panel, key), dice=dice, **who)


async def test_a_group_takes_a_choice_from_a_menu_in_one_tap(doombc, declare):
    declare("trial", lambda actor: [Offer(AddPool(size), size, (Term("effect", "prone"), size)) for size in "48"])
    await fight(doombc)
    turn = (await doombc.do(NextTurn())).shown.tracker.turn
    await pick(doombc, turn, "trial", "Imp 1-2: Prone 8")
    assert [(await doombc.sheet(name)).ablative for name in ("Imp 1", "Imp 2")] == [8, 8]


async def test_an_attack_is_made_at_the_picked_enemy_whose_secret_sheet_the_action_cannot_read(doombc, declare):
    def offers(actor):
        return [Offer(MakeAttack(), target=enemy) for enemy, sheet in actor.enemies() if sheet is None]

    declare("trial", offers)
    result = await pick(doombc, await fight(doombc), "trial", "Imp 2", dice=[95], by=ADA)
    assert "Imp 2" in repr(result)


async def test_an_order_with_a_target_changes_both_sheets(doombc, declare):
    async def wounds():
        return [(await doombc.sheet(name)).wounds for name in ("Ada", "Imp 1", "Imp 2")]

    declare("trial", lambda actor: [Offer(Drain(), target=enemy) for enemy, _ in actor.enemies()])
    await pick(doombc, await fight(doombc), "trial", "Imp 2", by=ADA)
    assert await wounds() == [19, 20, 17]


async def test_an_order_that_is_an_action_is_refused_to_the_stunned_unless_a_gm_overrides(doombc, monkeypatch):
    monkeypatch.setattr(AddPool, "needs_to_act", True)
    monkeypatch.setitem(DOOMBC.uses, "ablative add", ["override"])
    await fight(doombc)
    await doombc.do(AddEffect("Ada", "stunned"))
    with refused("cannot-act", name="Ada", obstacle=Term("effect", "stunned")):
        await doombc.do(Give("Ada", AddPool("2")), by=ADA)
    await doombc.do(Give("Ada", AddPool("2"), override=True))
    assert (await doombc.sheet("Ada")).ablative == 2


async def test_actions_that_outgrow_the_buttons_are_all_on_the_second_page(doombc, declare):
    for letter in "abcdef":
        declare(f"trial_{letter}", lambda actor: [Offer(GainEffect("deaf"))])
    turn = await fight(doombc)
    panel = act_panel.panel(Reader(), await doombc.ask(queries.panel, turn, by=ADA))
    assert [button.label for button in panel.rows[-1]][1:] == ["trial_a", "trial_b", "trial_c", "Other actions"]
    rows = act_panel.all_actions(Reader(), await doombc.ask(queries.all_actions, turn, by=ADA)).rows
    *buttons, _ = (button for row in rows for button in row)
    assert [button.label for button in buttons] == [f"trial_{letter}" for letter in "abcdef"]
    last = buttons[-1].action
    await doombc.do(TakeOtherAction(last.panel, last.key), by=ADA)
    assert (await doombc.sheet("Ada")).has("deaf")
