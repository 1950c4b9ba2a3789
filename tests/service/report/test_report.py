"""The report of a fight, what it leaves to be seen to, and the menu of who fights."""

import pytest

from bot.render import report
from bot.render.kit.reply import Reader
from bot.render.pictures.figures import draw
from bot.render.results import message as results_message
from bot.service.care.requests import AddEffect, Give, Heal, Rest
from bot.service.characters.requests import Spawn, Verdict
from bot.service.corrections.requests import KeepTheRest, Reject
from bot.service.fights.queries import lineup
from bot.service.fights.requests import EndFight, NextTurn, PickFighters, StartFight
from bot.service.journal.queries import details
from bot.service.journal.requests import Undo
from bot.service.report.needs import aid_choices
from bot.service.report.requests import DropHits, EndDanger, GiveAid, SettleHits
from bot.service.service import Result
from bot.service.tables.requests import SetHouseRule
from rules.doombc.orders.characteristics import DamageCharacteristic
from rules.doombc.orders.cover import TakeCover
from tests.support import duel
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, STRANGER, number, text_of, told


def message(shown):
    return results_message.message(Reader(), shown)


def posted(result):
    return text_of(message(result.shown))


def labels(shown):
    return [button.label for row in message(shown).rows for button in row]


def rewritten(result, earlier):
    return next(old for old in result.outdated if old.entry.number == number(earlier))


def charted(result):
    return {name: [cell.label for cell in cells] for name, cells in message(result.shown).figure.rows}


@pytest.fixture
async def table(doombc):
    await doombc.new("Ada", "T 40 I 30 Wounds 12", by=ADA)
    await doombc.new("Bor", "T 40 I 40 Wounds 12", by=BOR)
    await doombc.new("Ogre", "BS 50 T 30 Wounds 777", npc=True, weapon="100m S/-/- 1d10+5 R")
    await doombc.do(StartFight(), dice=[9, 5, 1])
    return doombc


async def next_round(table):
    for _ in range(3):
        await table.do(NextTurn())


async def test_it_tells_what_each_lost_and_how_long_it_takes_to_mend(table):
    await table.damage("Ada", "6 unsoakable")
    await table.damage("Ogre", "131 unsoakable")
    await table.do(Undo(number(await table.damage("Bor", "5 unsoakable"))))
    await next_round(table)
    await table.do(Heal("Ada", "2"))
    await next_round(table)
    await table.damage("Ada", "9 I unsoakable", location="left_leg")  # impact, leg, 1
    await table.do(Give("Ada", DamageCharacteristic("S", "7", hours_per_point=2)))
    ended = await table.do(EndFight())
    text = posted(ended)
    assert all(
        part in text for part in ("Wounds 12 → -1 of 12 · lost: 15", "left leg, 1", "30 → 23", "Fatigue 1", "14 h")
    ), text
    # In bed T.b 4 heals 1 while critical, 2 a day while more than 8 are lost, then 4: -1, 0, 2, 4, 8, 12.
    assert "Bed rest: 5 days · rest: about" in text
    assert "**Bor** · unhurt" in text
    assert charted(ended) == {"Ada": ["12", "6", "8", "-1"], "Bor": ["12"] * 4}
    assert draw(message(ended.shown).figure).startswith(b"\x89PNG")
    for reader in (ended, Result(await table.ask(details, number(ended), by=ADA))):
        assert not any(figure in posted(reader) + message(reader.shown).figure.alt for figure in ("777", "646", "131"))
    assert "777 → 646" in posted(Result(await table.ask(details, number(ended))))


async def test_rest_alone_is_forecast_exactly_where_no_test_is_rolled(table):
    await table.damage("Ada", "10 unsoakable")
    # Heavy: 1 a day until 8 are lost, then half of T.b.
    assert "Bed rest: 3 days · rest: 6 days" in posted(await table.do(EndFight()))


async def test_it_follows_a_correction(table):
    hit = await table.damage("Ada", "6 unsoakable")
    ended = await table.do(EndFight())
    offer = await table.do(Undo(number(hit)))
    now = rewritten(await table.do(KeepTheRest(offer.keep.question)), ended)
    assert "**Ada, Bor, Ogre** · unhurt" in text_of(message(now))


async def test_in_klo_it_counts_boxes_and_invents_no_healing(klo):
    await klo.new("Ada", "IN 5 WYT 6", by=ADA)
    await klo.do(StartFight())
    await klo.damage("Ada", "S+0")
    await klo.do(AddEffect("Ada", "bleeding"))
    ended = await klo.do(EndFight())
    assert all(part in posted(ended) for part in ("0 → S1 · boxes marked: 4", "no rate of healing", "Bleeding"))
    assert charted(ended) == {"Ada": ["0", "S1"]}
    assert labels(ended.shown) == ["End: Bleeding", "Infirmary", "Undo", "Details"]


async def test_it_asks_again_for_a_verdict_that_was_not_given(klo):
    await klo.new("Ada", "IN 5 WYT 6", by=ADA)
    await klo.do(StartFight())
    await klo.damage("Ada", "Ś+0")
    ended = await klo.do(EndFight())
    assert labels(ended.shown)[:2] == ["Dead", "Unconscious"]
    given = await klo.do(Verdict(number(ended), 1, "dead"))
    assert labels(rewritten(given, ended)) == ["Undo", "Details"]


@pytest.mark.parametrize("ending", [EndFight(), Rest(1)])
async def test_waiting_hits_and_bleeding_are_named_and_seen_to_by_a_click(table, ending):
    shot = await table.attack("Ada", attacker="Ogre", dice=[44])
    await table.attack("Bor", attacker="Ogre", dice=[44])
    await table.do(AddEffect("Bor", "bleeding"))
    ended = await table.do(ending)
    assert all(part in posted(ended) for part in ("**Ada**: waiting hits: 1", "**Bor**: Bleeding · waiting hits: 1"))
    assert labels(ended.shown)[:4] == ["Settle waiting hits", "Drop waiting hits", "First aid", "End: Bleeding"]
    for request in (SettleHits(number(ended)), DropHits(number(ended)), EndDanger(number(ended), "bleeding")):
        with refused("not-yours" if isinstance(request, SettleHits) else "gm-only"):
            await table.do(request, STRANGER)

    settled = await table.do(SettleHits(number(ended)), ADA, dice=[90, 3])
    assert (await table.sheet("Ada")).wounds == 12 - (3 + 5 - 4)
    assert "await" not in text_of(message(rewritten(settled, shot)))
    await table.do(DropHits(number(ended)))
    stopped = await table.do(EndDanger(number(ended), "bleeding"))
    bor = await table.character("Bor")
    assert (bor.waiting, bor.sheet.wounds, bor.sheet.effects) == ((), 12, ())
    assert "Bor**: Bleeding" not in text_of(message(rewritten(stopped, ended)))
    for request in (SettleHits(number(ended)), DropHits(number(ended)), EndDanger(number(ended), "bleeding")):
        with refused("already-answered"):
            await table.do(request)


async def test_an_old_report_does_not_reach_into_the_next_fight(table):
    await table.do(AddEffect("Bor", "bleeding"))
    ended = await table.do(EndFight())
    await table.do(StartFight())
    with refused("already-answered"):
        await table.do(EndDanger(number(ended), "bleeding"))


async def test_first_aid_is_rolled_once_for_each_pick(table):
    await table.damage("Ada", "6 unsoakable")
    await table.do(AddEffect("Ada", "bleeding"))
    ended = await table.do(EndFight())
    choices = await table.ask(aid_choices, number(ended), None, by=BOR)
    assert list(report.aid(Reader(), choices).rows[0].options.values()) == ["Ada · Bleeding", "Ada · Wounds"]
    staunch = GiveAid(choices.medic, 1, "bleeding", choices.seen)
    with refused("not-yours"):
        await table.do(staunch, ADA)
    failed = await table.do(staunch, BOR, dice=[99])
    with refused("aid-stale"):
        await table.do(staunch, BOR)
    await table.do(GiveAid(choices.medic, 1, "wounds", number(failed)), BOR, dice=[2])
    assert (await table.sheet("Ada")).wounds == 6 + 4  # Bor's I.b


@pytest.mark.parametrize("rules", ["doombc", "klo"])
async def test_the_prone_get_up_after_a_fight_or_a_rest_unless_they_cannot(request, service, doombc, klo, rules):
    table, stats = (doombc, "Wounds 9") if rules == "doombc" else (klo, "WYT 6")
    for name in ("Ada", "Bor"):
        await table.new(name, stats)
    await table.do(AddEffect("Ada, Bor", "prone"))
    await table.do(AddEffect("Bor", "unconscious", hours=2))
    await table.do(StartFight())
    assert await table.kinds("Ada") == ["prone"]
    await table.do(EndFight())
    assert [await table.kinds(name) for name in ("Ada", "Bor")] == [[], ["prone", "unconscious"]]
    await table.do(Rest(48))
    assert await table.kinds("Bor") == []


class TestWhoFights:
    async def pick(self, table, *names, view=None):
        view = view or await table.ask(lineup, 0)
        return await table.do(
            PickFighters(0, view.checksum, tuple(each.members[0] for each in view.parties if each.name in names))
        )

    async def fighting(self, table):
        _, fight, everyone = await table.state()
        return sorted(each.name for each in everyone if each.id in fight.members)

    async def test_before_a_fight_nobody_else_is_named(self, table):
        await table.do(EndFight())
        await table.do(Spawn("Ogre", 2, "Imp", offstage=True))
        started = await self.pick(table, "Ada", "Imp ×2")
        assert await self.fighting(table) == ["Ada", "Imp 1", "Imp 2"]
        assert "Ogre" not in posted(started)

    async def test_in_a_fight_it_takes_out_and_brings_in_once(self, table):
        await table.do(Spawn("Ogre", 1, "Imp"))
        view = await table.ask(lineup, 0)
        with refused("gm-only"):
            await table.ask(lineup, 0, by=ADA)
        await self.pick(table, "Ada", "Bor", "Imp 1", view=view)
        assert await self.fighting(table) == ["Ada", "Bor", "Imp 1"]
        with refused("lineup-stale"):
            await self.pick(table, "Ada", "Bor", "Imp 1", view=view)

    async def test_the_start_of_a_fight_offers_it_when_there_are_npcs(self, table):
        await table.do(EndFight())
        assert "Who fights" in labels((await table.do(StartFight())).shown)
        await table.do(EndFight())
        assert "Who fights" not in labels((await table.do(StartFight("Ada, Bor"))).shown)


class TestHiddenFigures:
    async def test_taking_back_a_hit_on_a_hidden_character_needs_a_gm(self, table):
        hit = await table.damage("Ogre", "5", by=ADA)
        with refused("undo-hidden"):
            await table.do(Undo(number(hit)), ADA)
        await table.do(Undo(number(await table.damage("Bor", "5", by=ADA))), ADA)

    async def test_a_pending_hit_shows_no_outcome_even_once_it_is_rejected(self, table):
        await table.do(SetHouseRule("approval", "on"))
        shown = []
        for damage in ("1", "999"):
            pending = await table.damage("Ogre", damage, by=ADA)
            old = rewritten(await table.do(Reject(number(pending))), pending)
            own = await table.ask(details, number(pending), by=ADA)
            steps = [[type(step) for step in each.entry.sections[0].steps] for each in (pending.shown, old, own)]
            shown.append((steps, message(pending.shown).cards[0].tone))
            assert damage in posted(pending)
        assert shown[0] == shown[1]
        assert "Dead" in posted(Result(await table.ask(details, number(pending))))


async def test_the_report_does_not_list_what_always_ends_with_a_fight(doombc):
    await duel.start(doombc, duel.GUN)
    await doombc.do(StartFight())
    await doombc.do(Give("Bor", TakeCover(amount="8")))
    await doombc.do(AddEffect("Bor", "stunned", rounds=3))
    report = told(await doombc.do(EndFight()))
    assert "Stunned" in report
    assert "Cover" not in report


async def test_first_aid_offers_only_what_can_be_given_and_says_why_not(table):
    await table.do(AddEffect("Ada", "Nurgle's Rot"))
    await table.do(Rest(1))
    ended = number(await table.do(EndFight()))
    reply = report.aid(Reader(), await table.ask(aid_choices, ended, None, by=BOR))
    assert not reply.rows[0].options
    assert "**Ada** · Treat a disease: " in text_of(reply)
    await table.do(SetHouseRule("apothecarion", "1"))
    choices = await table.ask(aid_choices, ended, None, by=BOR)
    assert choices.cases == [(1, "Ada", "disease")]
    await table.do(GiveAid(choices.medic, 1, "disease", choices.seen), BOR, dice=[50])
    assert "disease_treated" in await table.kinds("Ada")
