"""Unarmed blows and the follow-ups of weapon types and stances, through the service."""

import pytest

from bot.render.kit.errors import cause
from bot.render.kit.text import Words
from bot.service.attacks.requests import Answer, Attack
from bot.service.care.requests import AddEffect
from bot.service.characters.requests import NewSheet
from bot.service.fights.requests import NextTurn, StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal.requests import Undo
from rules.errors import Refusal
from rules.orders import Situation
from tests.service.follow_ups.test_follow_ups import HIT, MISS, fight, offered, take
from tests.support import duel
from tests.support.table import ADA, BOR
from tests.support.twin_tables import Either, Line, twin_tables


async def test_anyone_may_kick_and_keeps_their_usual_weapon(doombc):
    await fight(doombc)
    await doombc.do(Attack("Ork", "пинок"), ADA, [45, 4])
    assert (await doombc.sheet("Ork")).wounds == 20 - (4 - 1 + 3 - 3)
    await doombc.do(Attack("Grot"), ADA, [45])
    assert (await doombc.sheet("Grot")).wounds == 15


async def test_a_parry_wounds_the_fist_with_the_attackers_strength(doombc):
    await fight(doombc, ork="S 60")
    await doombc.do(Attack("Ada", "Fist", "Ork"), dice=[HIT])
    parried = await doombc.do(Answer("parry"), ADA, [60])
    await take(doombc, parried, "parry_wound", dice=[])
    assert (await doombc.sheet("Ork")).wounds == 20 - (5 + 6 - 3)
    await doombc.do(Undo())
    assert (await doombc.sheet("Ork")).wounds == 20


async def test_a_hook_knocks_down_for_a_reaction_at_three_degrees(doombc):
    await fight(doombc, weapon="Bill: melee hook 5 R")
    assert await offered(doombc, await doombc.do(Attack("Grot"), ADA, [31])) == []
    struck = await doombc.do(Attack("Ork"), ADA, [30])
    await take(doombc, struck, "hook_down", dice=[20, 40])
    ada = await doombc.sheet("Ada")
    assert ((await doombc.sheet("Ork")).has("prone"), ada.reaction_spent, ada.stance) == (True, True, ())


async def test_a_staff_knocks_down_only_after_a_called_hit_on_a_leg(doombc):
    await fight(doombc, weapon="Pole: melee staff 5 I")
    assert await offered(doombc, await doombc.do(Attack("Grot"), ADA, [8])) == []
    called = await doombc.do(Attack("Ork", situation=Situation(called="left_leg")), ADA, [HIT])
    assert await offered(doombc, called) == ["Knock down"]


async def test_a_hedge_strikes_first_once_a_round_and_harder_at_a_charger(doombc):
    await fight(doombc, weapon="Pike: melee spear 5 R")
    await doombc.do(AddEffect("Ada", "hedge stance"), ADA)
    charged = await doombc.do(Attack("Ada", None, "Ork", Situation(mode="charge")), dice=[HIT])
    await take(doombc, charged, "hedge_strike", dice=[45, 4])
    assert (await doombc.sheet("Ork")).wounds == 20 - (5 + 4 + 3 - 3)
    assert await offered(doombc, await doombc.attack("Ada", attacker="Grot", dice=[MISS])) == []


async def test_a_covering_stance_strikes_at_an_allys_attacker(doombc):
    await fight(doombc, bor="")
    await doombc.do(AddEffect("Bor", "прикрывающая стойка"), BOR)
    assert await offered(doombc, await doombc.attack("Bor", attacker="Grot", dice=[MISS])) == []
    await take(doombc, await doombc.attack("Ada", attacker="Ork", dice=[MISS]), "covering_strike", BOR, [45])
    assert (await doombc.sheet("Ork")).wounds == 15


async def test_players_cannot_tell_a_hidden_fighters_figures_from_its_stance_or_fists(tmp_path):
    boss = (NewSheet("Boss", stats, npc=True) for stats in ("WS 50 A 1 Wounds 20", "WS 55 A 1 Wounds 30 Bite(3)"))
    script = [
        Line(NewSheet("Ada", "WS 50 Wounds 20"), ADA),
        Line(Either(*boss)),
        Line(AddGear("weapon", "Sword", "Ada")),
        Line(StartFight(), die=5),
        Line(AddEffect("Boss", "aggressive stance")),
        Line(NextTurn()),
        Line(Attack("Ada", "Fist", "Boss"), d100=99),
        Line(NextTurn()),
    ]
    async with twin_tables(tmp_path, "doombc") as twins:
        await twins.play(script)


@pytest.mark.parametrize(("stance", "need"), [("hedge", "a glaive, a spear"), ("springing stance", "Bl 0")])
async def test_a_refused_stance_names_its_own_need(doombc, stance, need):
    await duel.start(doombc, duel.GUN)
    with pytest.raises(Refusal) as refusal:
        await doombc.do(AddEffect("Ada", stance))
    assert need in cause(Words("en"), refusal.value).replace("\xa0", " ")
