"""Every listed action and every manoeuvre is at most six taps from the tracker, in menus that need no paging."""

from typing import get_args

import pytest

from bot.render import act_panel
from bot.render.kit.menus import MORE
from bot.render.kit.reply import Menu, Reader
from bot.service.act_panel import queries
from bot.service.act_panel.requests import AttackAgain, AttackAsChosen, Choice, TakeOtherAction
from bot.service.care.requests import AddEffect, Give, RemoveEffect
from bot.service.characters.requests import Spawn
from bot.service.fights.requests import JoinFight, LeaveFight, NextTurn, StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from rules.doombc.actions import ACTIONS
from rules.doombc.orders.cover import TakeCover
from rules.doombc.orders.morale import FaceFear
from rules.doombc.orders.powers import Manifest
from rules.registry import AnyManoeuvre
from tests.support.refusals import refused
from tests.support.table import ADA, posted, read, text_of

STATS = "WS 50 BS 50 S 40 T 40 A 30 W 40 Wounds 900"
GIFTED = (
    f"{STATS} Inf 30 PR 3 Talents: Frenzy, Hunker Down, War Cry, Idolater, Swift Attack, Lightning Attack, "
    "Disarm, Two Weapon Wielder Traits: Bite, Iron Arm (power W+0, sustained)"
)
WEAPONS = ("Autogun", "Chainsword", "Mace", "Kite Shield")
ACT = BUTTON = 1
PICK = 2
"""One tap opens a menu, and one picks from it."""
MOST_TAPS = 6


async def fight(table, stats=GIFTED, weapons=WEAPONS):
    """Ada has the turn."""
    await table.new("Ada", stats, by=ADA)
    for weapon in weapons:
        await table.do(AddGear("weapon", weapon, "Ada"))
    await table.new("Ogre", STATS, npc=True)
    await table.do(Spawn("Ogre", 2, "Imp"))
    await table.do(StartFight("Ada"))
    await table.do(JoinFight("Ada", 50))
    return (await table.do(JoinFight("Ogre, Imp 1, Imp 2", 1))).shown.tracker.turn


def menus(reply):
    found = [row for row in reply.rows if isinstance(row, Menu)]
    assert all(MORE not in menu.options for menu in found)
    return {getattr(menu.action, "menu", "offers"): menu.options for menu in found}


def buttons(reply):
    return [button for row in reply.rows if not isinstance(row, Menu) for button in row]


async def shown(table, turn, choice=None, **more):
    view = await table.ask(queries.panel, turn, choice, by=ADA)
    return view, act_panel.panel(Reader(), view, **more)


async def taps_to_actions(table, turn, reply, spent):
    """Follow each button as the cog would, and take the first offer of each action."""
    found = {}
    for click in (button.action for button in buttons(reply)):
        if isinstance(click, act_panel.ListActions):
            page = act_panel.all_actions(Reader(), await table.ask(queries.all_actions, turn, by=ADA))
            found = await taps_to_actions(table, turn, page, spent + BUTTON) | found
            continue
        if isinstance(click, act_panel.ListOthers):
            page = act_panel.others(Reader(), await table.ask(queries.others, turn, click.kind, by=ADA))
            key = next(iter(menus(page)["offers"]))
            taps = spent + BUTTON + PICK
        elif isinstance(click, act_panel.Do):
            key = click.key
            taps = spent + BUTTON
        else:
            continue
        view, _ = await shown(table, turn)
        await table.do(TakeOtherAction(view.heading.panel, key), by=ADA)
        await table.do(Undo())
        found[key.partition(".")[0]] = taps
    return found


async def test_every_listed_action_takes_at_most_six_taps(doombc):
    turn = await fight(doombc, f"{GIFTED} Gear: Stimm")
    await doombc.new("Bor", STATS, by=ADA)
    states = [
        [JoinFight("Bor", 2)],
        [],
        [AddEffect("Ada", kind) for kind in ("prone", "bleeding", "fatigue", "idol_present")],
        [Give("Ada", TakeCover("sandbags")), AddEffect("Ada", "defensive stance")],
        [AddEffect("Ada", "disarmed")],
        [AddEffect("Ada", "grappling")],
    ]
    taps = {}

    async def survey():
        _, reply = await shown(doombc, turn)
        taps.update(await taps_to_actions(doombc, turn, reply, ACT))

    for requests in states:
        for request in requests:
            await doombc.do(request)
        await survey()
        for _ in requests:
            await doombc.do(Undo())
    await doombc.do(Give("Ada", Manifest(name="Iron Arm", roll=12)))
    await doombc.attack("Ogre", by=ADA, weapon="Autogun", roll=100)
    await doombc.do(AddEffect("Ada", "pinned"))
    await doombc.do(NextTurn(), dice=[99])  # she stays Pinned, and nobody shoots at her in this round
    for _ in range(2):
        turn = (await doombc.do(NextTurn())).shown.tracker.turn
    await survey()
    await doombc.do(Give("Ada", FaceFear(4, 41, "95")))
    await survey()
    assert set(taps) == {action.key for action in ACTIONS.listed}
    assert max(taps.values()) <= MOST_TAPS


async def taps_to_manoeuvres(table, turn):
    """Pick each weapon and each entry of What to do, and press the button."""
    found = {}
    first, reply = await shown(table, turn)
    for weapon in menus(reply).get("weapon", [first.plan.choice.weapon]):
        spent = ACT if weapon == first.plan.choice.weapon else ACT + PICK
        _, armed = await shown(table, turn, Choice(weapon=weapon, mode=first.plan.choice.mode))
        for way, label in menus(armed).get("mode", {}).items():
            view, picked = await shown(table, turn, Choice(weapon=weapon, mode=way))
            move = view.plan.moves.get(way)
            manoeuvre = view.plan.choice.manoeuvre
            if move and move.target:
                manoeuvre = move.offer.deed.situation.manoeuvre
            if not manoeuvre or manoeuvre in found:
                continue
            menus(picked)
            button = buttons(picked)[0]
            assert not button.disabled, text_of(picked)
            assert button.label.startswith(label.partition(" · ")[0])
            panel = view.heading.panel
            await table.do(TakeOtherAction(panel, way) if move else AttackAsChosen(panel, view.plan.choice), by=ADA)
            await table.do(Undo())
            found[manoeuvre] = spent + PICK + BUTTON
    return found


async def test_every_manoeuvre_takes_at_most_six_taps(doombc):
    turn = await fight(doombc)
    await doombc.do(LeaveFight("Imp 1, Imp 2"))  # a hold that is added by hand offers its moves at every foe
    taps = await taps_to_manoeuvres(doombc, turn)
    for side in ("grappling", "grappled"):
        await doombc.do(AddEffect("Ada", side))
        taps = await taps_to_manoeuvres(doombc, turn) | taps
        await doombc.do(Undo())
    assert set(taps) == set(get_args(AnyManoeuvre))
    assert max(taps.values()) <= MOST_TAPS


@pytest.mark.parametrize("weapon", ["Autogun", "Chainsword", "Frag"])
async def test_every_circumstance_is_in_the_short_menu_or_one_fold_away(doombc, weapon):
    turn = await fight(doombc, weapons=[weapon])
    view, reply = await shown(doombc, turn)
    usual = menus(reply)["situation"]
    assert len(usual) <= 18
    reached = set(usual)
    for fold in (each for each in usual if each.startswith(act_panel.FOLD)):
        _, opened = await shown(doombc, turn, opened=fold.removeprefix(act_panel.FOLD))
        reached |= set(menus(opened)["situation"])
    assert reached >= set(view.plan.circumstances)


async def test_a_feint_offers_no_aim_and_drops_one_that_was_picked(doombc):
    turn = await fight(doombc, weapons=["Sword"])
    view, reply = await shown(doombc, turn, Choice(mode="feint/standard", circumstances=("aim=half",)))
    assert view.plan.choice.circumstances == ()
    assert not {"aim=half", "called=head"} & set(menus(reply)["situation"])
    assert buttons(reply)[0].label == "Feint: Ogre"


async def test_suppressing_fire_takes_the_whole_arc_and_again_repeats_it(doombc):
    turn = await fight(doombc, STATS, ["Autogun"])
    ids = tuple([(await doombc.character(name)).id for name in ("Ogre", "Imp 1", "Imp 2")])
    view, reply = await shown(doombc, turn, Choice(ids, mode="suppress/full"))
    assert buttons(reply)[0].label == "Suppressing fire: Ogre, Imp 1-2"
    assert "Target number **30**" in text_of(reply)  # BS 50, and -20 in place of the mode's modifier
    await doombc.do(AttackAsChosen(view.heading.panel, view.plan.choice), by=ADA, dice=[80, 1, 1, 1])
    await doombc.do(AttackAgain(turn), by=ADA, dice=[80, 90, 1, 90])
    assert [await doombc.kinds(name) for name in ("Ogre", "Imp 1", "Imp 2")] == [["pinned"], [], ["pinned"]]


async def test_a_grapple_move_is_not_repeated_once_the_hold_is_gone(doombc):
    turn = await fight(doombc, STATS, ["Sword"])
    await doombc.do(AddEffect("Ada", "grappling"))
    await doombc.attack("Ogre", by=ADA, manoeuvre="wrench")
    assert buttons((await shown(doombc, turn))[1])[0].label == "Wrench: Ogre"
    await doombc.do(RemoveEffect("Ada", "grappling"))
    with refused("panel-outdated"):
        await doombc.do(AttackAgain(turn), by=ADA)
    assert text_of((await shown(doombc, turn))[1]).splitlines()[1].startswith("Sword")


async def test_an_npc_attacks_with_its_weapon_and_nothing_idle_is_shown(doombc):
    await fight(doombc)
    for weapon in ("Heater Shield", "melee 1d10+7 R printed, Bl 0"):
        await doombc.do(AddGear("weapon", weapon, "Ogre"))
    turn = (await doombc.do(JoinFight("Ogre", 99))).shown.tracker.turn
    while (await doombc.ask(queries.panel, turn)).heading.name != "Ogre":
        turn = (await doombc.do(NextTurn())).shown.tracker.turn
    assert text_of(act_panel.panel(Reader(), await doombc.ask(queries.panel, turn))).splitlines()[1] == "melee 1d10+7 R"
    assert "Shield" not in read(await doombc.attack("Ada", attacker="Ogre", roll=95))
    short = "\n".join(posted(await doombc.damage("Ada", "1d10+7 R printed")))
    assert ("1d10+7" in short, "printed" in short) == (True, False)
