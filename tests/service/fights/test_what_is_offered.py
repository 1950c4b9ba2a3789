"""Panels and the tracker say each thing once, in its order, and offer only what applies."""

import re

from bot.render.corrections.adjust import adjust
from bot.render.kit.reply import Reader
from bot.render.results import message
from bot.service.act_panel.queries import panel
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import EditSheet, Spawn
from bot.service.corrections.queries import adjust_panel
from bot.service.fights.queries import tracker
from bot.service.fights.requests import JoinFight, NextTurn, StartFight
from tests.support.table import posted, read, text_of

STATS = "WS 50 BS 50 S 50 A 30 Wounds 90"


async def grab(table):
    await table.new("Ada", STATS, npc=False)
    await table.new("Bor", "WS 5 A 30 Wounds 9", npc=False)
    await table.do(EditSheet("Bor", react="auto"))
    return await table.attack("Bor", attacker="Ada", weapon="Fist", manoeuvre="grab", dice=[40, 20, 90, 80])


async def test_a_grabs_rolls_are_told_in_the_order_of_play(doombc):
    rolls = posted(await grab(doombc))[1]
    assert re.findall("Attack|Dodge|Athletics", rolls)[:3] == ["Attack", "Dodge", "Athletics"]


async def test_adjust_offers_no_hit_under_a_grab(doombc):
    grabbed = await grab(doombc)
    reply = adjust(Reader(), await doombc.ask(adjust_panel, grabbed.shown.entry.number, None))
    assert [button.label for button in reply.rows[0]] == ["Change the attack roll"]
    assert "I(Cr)" not in text_of(reply)


async def test_a_group_opens_on_its_attack_though_one_of_it_is_held(doombc):
    await doombc.new("Ada", STATS, npc=False)
    await doombc.new("Thug", STATS, npc=True, weapon="melee 1d10 R")
    await doombc.do(Spawn("Thug", 3))
    await doombc.do(StartFight("Thug 1, Thug 2, Thug 3"))
    await doombc.do(JoinFight("Ada", 1))
    await doombc.do(EditSheet("Thug 1", react="never"))
    await doombc.attack("Thug 1", attacker="Ada", weapon="Fist", manoeuvre="grab", dice=[40, 10, 90])
    await doombc.attack("Ada", attacker="Thug 1", manoeuvre="break_free", dice=[90, 10])
    await doombc.do(NextTurn())
    turn = (await doombc.do(NextTurn())).shown.tracker.turn
    view = await doombc.ask(panel, turn)
    assert view.plan.moves
    assert (view.plan.choice.mode, view.ready) == ("", True)


async def test_the_tracker_names_a_presence_once(doombc):
    for name in ("Ada", "Bor"):
        await doombc.new(name, STATS, npc=False)
    await doombc.new("Fiend", f"{STATS} Daemonic Presence(10/10)", npc=True)
    await doombc.do(StartFight("Ada, Bor, Fiend"))
    lines = text_of(message.message(Reader(), await doombc.ask(tracker))).splitlines()
    (line,) = (each for each in lines if "Daemon near" in each)
    assert sorted(re.findall("Ada|Bor", line)) == ["Ada", "Bor"]


async def test_overwatch_is_offered_in_one_line(doombc):
    await doombc.new("Ada", STATS, npc=False, weapon="100m S/3/10 12 I")
    await doombc.new("Ork", STATS, npc=True)
    await doombc.do(StartFight("Ada"))
    await doombc.do(JoinFight("Ada", 50))
    await doombc.do(JoinFight("Ork", 1))
    await doombc.do(AddEffect("Ada", "overwatch"))
    assert read(await doombc.do(NextTurn())).count("Offered") == 1
