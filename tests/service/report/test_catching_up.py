"""A fight's report tells how things stand after late hits, rescues and verdicts."""

import pytest

from bot.render.kit.reply import Reader
from bot.render.results import message as results_message
from bot.service.characters.requests import Spawn, Verdict
from bot.service.fights.requests import EndFight, StartFight
from bot.service.gear.requests import AddGear
from bot.service.infamy.requests import Buy, CheatDeath
from bot.service.journal.queries import details
from bot.service.journal.requests import Undo
from bot.service.report.requests import SettleHits
from bot.service.tables.requests import SetHouseRule
from tests.support.table import ADA, number, text_of


def message(shown):
    return results_message.message(Reader(), shown)


def rewritten(result, earlier):
    return message(next(old for old in result.outdated if old.entry.number == number(earlier)))


def charted(reply):
    return {name: [cell.label for cell in cells] for name, cells in reply.figure.rows}


@pytest.fixture
async def table(doombc):
    await doombc.do(SetHouseRule("swap_die", "off"))
    await doombc.new("Ada", "T 40 Inf 45 Wounds 12 Talents: Never Die", by=ADA)
    await doombc.new("Ogre", "BS 50 T 30 Wounds 777", npc=True, weapon="100m S/-/- 40 I")
    await doombc.do(StartFight(), dice=[9, 1])
    return doombc


async def test_a_hit_that_is_settled_after_the_end_counts_until_it_is_undone(table):
    await table.attack("Ada", attacker="Ogre", dice=[44])
    ended = await table.do(EndFight())
    assert "**Ada, Ogre** · unhurt" in text_of(message(ended.shown))
    table.service.source = lambda sides: sides
    settled = await table.do(SettleHits(number(ended)))
    now = rewritten(settled, ended)
    assert "**Ada** · ☠️ **Dead**\n> Wounds 12 → -24 of 12 · lost: 36" in text_of(now)
    assert charted(now) == {"Ada": ["12", "-24"]}
    assert "lost: 36" in text_of(message(await table.ask(details, number(ended), by=ADA)))
    assert "**Ada, Ogre** · unhurt" in text_of(rewritten(await table.do(Undo()), ended))

    rescued = await table.do(CheatDeath(number(await table.do(SettleHits(number(ended)))), 1, "escape"), ADA)
    assert "Dead" not in text_of(rewritten(rescued, ended))


@pytest.mark.parametrize("after_the_end", [False, True])
async def test_a_hit_that_an_escape_undoes_is_not_counted(table, after_the_end):
    await table.damage("Ada", "5 unsoakable")
    death = await table.damage("Ada", "30 I unsoakable")
    escape = CheatDeath(number(death), 1, "escape")
    if after_the_end:
        ended = await table.do(EndFight())
        report = rewritten(await table.do(escape, ADA), ended)
    else:
        await table.do(escape, ADA)
        report = message((await table.do(EndFight())).shown)
    assert "Wounds 12 → 7 of 12 · lost: 5" in text_of(report)
    assert not any(word in text_of(report) for word in ("Dead", "Critical"))
    assert charted(report) == {"Ada": ["12", "7"]}


@pytest.mark.parametrize("next_fight", [False, True])
async def test_divine_protection_after_the_end_leaves_her_awake(table, next_fight):
    death = await table.damage("Ada", "30 I unsoakable")
    ended = await table.do(EndFight())
    if next_fight:
        await table.do(StartFight())
    rescued = await table.do(CheatDeath(number(death), 1, "protection"), ADA)
    assert "unconscious" not in await table.kinds("Ada")
    assert next_fight or "Wounds 12 → 0 of 12 · lost: 30" in text_of(rewritten(rescued, ended))


async def test_a_row_that_never_die_cancelled_is_not_listed(table):
    hit = await table.damage("Ada", "13 I unsoakable")
    await table.do(Buy(number(hit), "never_die", 0), ADA)
    assert "Critical" not in text_of(message((await table.do(EndFight())).shown))


async def test_harm_that_is_no_part_of_the_fight_stays_out_of_its_report(table):
    ended = await table.do(EndFight())
    await table.damage("Ada", "5 unsoakable")
    assert "unhurt" in text_of(message(await table.ask(details, number(ended), by=ADA)))


async def test_the_rounds_of_a_late_hit_lapse_as_the_fight_is_over(table):
    await table.do(AddGear("weapon", "100m S/-/- 6 I Concussive(0)", "Ogre", "Maul"))
    await table.attack("Ada", attacker="Ogre", weapon="Maul", dice=[44])
    ended = await table.do(EndFight())
    table.service.source = lambda sides: sides
    assert "Ended: Stunned" in text_of(message((await table.do(SettleHits(number(ended)))).shown))
    assert await table.kinds("Ada") == []


async def test_an_open_verdict_has_its_buttons_beside_clearing_away(klo):
    await klo.new("Ada", "IN 5 WYT 6", by=ADA)
    await klo.do(Spawn("Ada", 2, "Imp"))
    await klo.do(StartFight())
    blow = await klo.damage("Ada", "Ś+0")
    ended = await klo.do(EndFight())
    labels = [button.label for row in message(ended.shown).rows for button in row]
    assert labels[:3] == ["Dead", "Unconscious", "Clear away spawned NPCs"]
    given = await klo.do(Verdict(number(ended), 1, "dead"))
    assert "**Ada** · ☠️ **Dead**" in text_of(rewritten(given, ended))
    assert "Dead" not in [button.label for row in rewritten(given, blow).rows for button in row]
