"""A rest asks before a deadline, stops before a death, and tells what changed."""

import asyncio

import pytest

from bot.render.corrections import keep_the_rest
from bot.render.kit.reply import Reader
from bot.render.rest.question import question
from bot.service.care.requests import AddEffect, Give, Heal, RemoveEffect, Rest
from bot.service.corrections import revision
from bot.service.corrections.requests import KeepTheRest
from bot.service.journal.requests import Undo
from bot.service.library.requests import AddToLibrary
from bot.service.rest import trial
from bot.service.rest.question import RestQuestion
from bot.service.rest.requests import RestAnyway, ResumeRest
from rules import limits
from rules.errors import Refusal
from rules.registry import order_of
from rules.time.budget import Budget
from tests.support.table import ADA, number, posted, read, text_of

WEEK = 7 * 24


@pytest.fixture
async def party(doombc):
    """Bor regains 1 Wound a day."""
    await doombc.new("Bor", "T 30 Wounds 1/30", by=ADA)
    await doombc.new("Ada", "T 35 Wounds 12", by=ADA)
    return doombc


@pytest.fixture
async def broken_arm(party):
    """At T.b 3 the arm is ruined after six hours."""
    await party.do(AddEffect("Ada", "useless arm", location="left_arm"))
    return party


@pytest.fixture
async def gangrene(party):
    """With dice of 10, Ada's T is 25 after 6 hours, 15 after 10, 5 after 12 and gone after 14."""
    await party.do(AddEffect("Ada", "gangrene"))
    party.service.source = lambda sides: 10
    return party


def lines(result):
    return [line.replace("\xa0", " ") for line in posted(result)[1:] if line]


class TestQuestion:
    async def test_a_rest_that_reaches_a_deadline_asks_and_changes_nothing(self, broken_arm):
        before = await broken_arm.state()
        asked = await broken_arm.do(Rest(6), anyway=False)
        assert "**Ada** · " in (text := text_of(question(Reader(), asked)))
        assert "ruined for good in **6 h**" in text
        assert await broken_arm.state() == before
        assert not isinstance(await broken_arm.do(Rest(5.9), anyway=False), RestQuestion)

    async def test_rest_anyway_rests_once_and_can_be_undone(self, broken_arm):
        before = await broken_arm.state()
        asked = await broken_arm.do(Rest(24), anyway=False)
        with pytest.raises(Refusal, match="gm-only"):
            await broken_arm.do(RestAnyway(asked.number), ADA)
        await broken_arm.do(RestAnyway(asked.number))
        assert "festering" in await broken_arm.kinds("Ada")
        assert (await broken_arm.sheet("Bor")).wounds == 2
        with pytest.raises(Refusal, match="rest-outdated"):
            await broken_arm.do(RestAnyway(asked.number))
        await broken_arm.do(Undo())
        assert await broken_arm.state() == before

    async def test_a_question_that_another_rest_has_overtaken_is_refused(self, broken_arm):
        asked = await broken_arm.do(Rest(24), anyway=False)
        await broken_arm.do(Rest(1))
        with pytest.raises(Refusal, match="rest-outdated"):
            await broken_arm.do(RestAnyway(asked.number))

    async def test_an_injury_since_the_question_is_asked_about_too(self, broken_arm):
        asked = await broken_arm.do(Rest(24), anyway=False)
        await broken_arm.do(AddEffect("Bor", "useless arm", location="left_arm"))
        assert len((await broken_arm.do(RestAnyway(asked.number), anyway=False)).deadlines) == 2

    @pytest.mark.parametrize("danger", ["Bleeding", "Burning", "Suffocating"])
    async def test_one_in_danger_is_left_out_unasked_and_meets_no_deadline(self, broken_arm, danger):
        await broken_arm.do(AddEffect("Ada", danger))
        before = await broken_arm.sheet("Ada")
        rested = await broken_arm.do(Rest(24), anyway=False)
        assert f"• **Ada**: Left out of the rest: {danger}" in "\n".join(lines(rested))
        assert (await broken_arm.sheet("Bor")).wounds == 2
        assert await broken_arm.sheet("Ada") == before

    @pytest.mark.parametrize(("stage", "seconds"), [("rot_to_cauterise", 3 * 5), ("rot_to_cut_off", 9 * 5)])
    async def test_it_asks_while_the_rot_can_be_stopped(self, party, stage, seconds):
        await party.do(AddEffect("Ada", stage))
        asked = await party.do(Rest(1), anyway=False)
        assert [each.due.seconds for each in asked.deadlines] == [seconds]


class TestDeadlineThatBeginsInTheRest:
    """The arm is ruined after 6 hours, and its one roll for Gangrene comes 3 days later."""

    async def test_rest_anyway_stops_before_it_while_the_limb_can_still_be_taken(self, broken_arm):
        stopped = await broken_arm.do(Rest(WEEK))
        told = lines(stopped)
        assert told[0] == "Time passes: 3 days 5 h 59 min"
        assert told[2].startswith("**Ada** · ⏳ ")
        assert told[2].endswith("may turn to Gangrene within a minute")
        await broken_arm.do(Heal("Ada", treat="amputate"))
        await broken_arm.do(ResumeRest(number(stopped)), anyway=False)
        assert await broken_arm.kinds("Ada") == ["lost_arm", "dead_limb"]
        assert (await broken_arm.sheet("Bor")).wounds == 1 + 7

    @pytest.mark.parametrize(("die", "festers"), [(7, True), (8, False)])
    async def test_going_on_passes_it_without_a_further_question(self, broken_arm, die, festers):
        await broken_arm.do(AddEffect("Ada", "useless leg", location="left_leg"))
        stopped = await broken_arm.do(Rest(79, target="Ada"), dice=[die, 10])
        assert sum("within a minute" in line for line in lines(stopped)) == 2
        await broken_arm.do(ResumeRest(number(stopped)), dice=[], anyway=False)
        kinds = await broken_arm.kinds("Ada")
        assert ("festering" in kinds, "gangrene" in kinds) == (False, festers)

    async def test_one_that_begins_and_ends_within_a_minute_is_named_too(self, party):
        await party.do(AddEffect("Ada", "rot_to_cauterise"))
        stopped = await party.do(Rest(1))
        assert "becomes Nurgle's Rot within a minute" in lines(stopped)[1]
        await party.do(ResumeRest(number(stopped)))
        assert await party.kinds("Ada") == ["rot_incubating"]

    async def test_keep_the_rest_plays_the_stop_and_its_sequel_again(self, broken_arm):
        healed = await broken_arm.do(Heal("Bor", "3"))
        await broken_arm.do(ResumeRest(number(await broken_arm.do(Rest(WEEK), dice=[8]))))
        offer = await broken_arm.do(Undo(number(healed)), dice=[])
        await broken_arm.do(KeepTheRest(offer.keep.question), dice=[])
        assert await broken_arm.kinds("Ada") == ["useless_arm"]
        assert (await broken_arm.sheet("Bor")).wounds == 1 + 7


class TestStop:
    async def test_it_stops_for_all_a_minute_before_a_death(self, gangrene):
        told = lines(await gangrene.do(Rest(WEEK)))
        assert told[0] == "Time passes: 13 h 59 min"
        assert "6 days 10 h 1 min to go" in told[1]
        assert told[2] == "**Ada** · ☠️ Would die within a minute: Gangrene"
        assert told[3] == "`6 h – 12 h` **Ada** · Gangrene ×3: T −30"
        assert (await gangrene.sheet("Ada")).value("T") == 5
        assert (await gangrene.sheet("Bor")).rested == {"rest": 14 * 60 - 1}

    async def test_going_on_meets_the_dice_that_were_foreseen(self, gangrene):
        stopped = await gangrene.do(Rest(WEEK))
        await gangrene.do(ResumeRest(number(stopped)), dice=[])
        assert (await gangrene.sheet("Ada")).dead
        assert (await gangrene.sheet("Bor")).wounds == 1 + 7
        with pytest.raises(Refusal, match="rest-outdated"):
            await gangrene.do(ResumeRest(number(stopped)))

    async def test_after_a_cure_the_remaining_time_passes_safely(self, gangrene):
        stopped = await gangrene.do(Rest(WEEK))
        await gangrene.do(RemoveEffect("Ada", "gangrene"))
        await gangrene.do(ResumeRest(number(stopped)))
        assert (await gangrene.sheet("Ada")).value("T") == 35

    async def test_going_on_accepts_only_the_death_that_was_named(self, gangrene):
        await gangrene.new("Cyr", "T 45 Wounds 9", by=ADA)
        await gangrene.do(AddEffect("Cyr", "gangrene"))
        stopped = await gangrene.do(Rest(WEEK))
        again = await gangrene.do(ResumeRest(number(stopped)))
        assert "**Cyr** · ☠️ Would die within a minute: Gangrene" in lines(again)
        assert [(await gangrene.sheet(name)).dead for name in ("Ada", "Cyr")] == [True, False]

    async def test_a_death_in_the_first_minute_lets_no_time_pass(self, gangrene):
        await gangrene.do(Rest(WEEK))
        before = await gangrene.state()
        assert "with 1 h to go" in lines(await gangrene.do(Rest(1)))[0]
        assert await gangrene.state() == before

    async def test_a_stop_for_a_hidden_npc_is_the_gms_secret(self, party):
        await party.new("Ogre", "T 5 Wounds 9", npc=True)
        await party.do(AddEffect("Ogre", "gangrene"))
        stopped = await party.do(Rest(WEEK, target="Ogre, Ada"))
        assert stopped.shown.private
        assert (await party.do(ResumeRest(number(stopped)))).shown.private

    async def test_keep_the_rest_plays_a_stop_and_its_sequel_again(self, gangrene):
        healed = await gangrene.do(Heal("Bor", "3"))
        await gangrene.do(ResumeRest(number(await gangrene.do(Rest(WEEK)))))
        offer = await gangrene.do(Undo(number(healed)), dice=[])
        await gangrene.do(KeepTheRest(offer.keep.question), dice=[])
        assert (await gangrene.sheet("Ada")).dead
        assert (await gangrene.sheet("Bor")).wounds == 1 + 7


class TestReport:
    async def test_events_come_in_order_across_the_party_and_repeats_are_folded(self, party):
        await party.do(AddEffect("Ada", "radiation sickness"))
        await party.do(AddEffect("Bor", "blinded", hours=30))
        await party.do(AddEffect("Bor", "deaf", hours=2))
        rested = await party.do(Rest(WEEK))
        assert lines(rested)[:7] == [
            "Time passes: 7 days",
            "`2 h` **Bor** · Ended: Deaf",
            "`8 h – 7 days` **Ada** · Radiation sickness ×21: T −21",
            "`1 day 6 h` **Bor** · Ended: Blinded",
            "**By the end**",
            "• **Bor**: Wounds 1 → 8/30",
            "• **Ada**: T 35 → 14/35",
        ]
        assert "After 16 h" in read(rested)

    async def test_repeats_are_not_folded_across_what_happens_once(self, party):
        await party.do(AddEffect("Ada", "radiation sickness"))
        await party.do(AddEffect("Ada", "blinded", hours=30))
        assert lines(await party.do(Rest(48)))[1:4] == [
            "`8 h – 1 day` **Ada** · Radiation sickness ×3: T −3",
            "`1 day 6 h` **Ada** · Ended: Blinded",
            "`1 day 8 h – 2 days` **Ada** · Radiation sickness ×3: T −3",
        ]

    async def test_of_an_effect_that_comes_and_goes_the_last_line_says_how_it_stands(self, party):
        await party.do(AddToLibrary("effect", "Daze", "for 1 hours; tests-10"))
        await party.do(AddToLibrary("effect", "Ague", "every 4 hours: Daze"))
        await party.do(AddEffect("Ada", "Ague"))
        timeline = [line for line in lines(await party.do(Rest(12))) if line.startswith("`")]
        assert [line.split("`")[1] for line in timeline] == ["4 h – 8 h", "5 h – 9 h", "12 h"]
        assert "Ended" not in timeline[-1]

    async def test_neither_the_times_nor_the_count_of_a_hidden_npcs_events_show(self, doombc):
        doombc.service.source = lambda sides: 1
        told = set()
        for name, toughness in (("Ogre", 69), ("Troll", 99)):
            await doombc.new(name, f"T {toughness} Wounds 9", npc=True)
            await doombc.do(AddEffect(name, "gangrene"))
            rested = await doombc.do(Rest(72, target=name))
            told.add("\n".join([*lines(rested), *read(rested).splitlines()[:-1]]).replace(name, ""))
        assert len(told) == 1


class TestBudget:
    @pytest.fixture
    async def irradiated(self, doombc):
        """Radiation 4 takes a point of T every hour, and each hour gives one back."""
        for place in range(1, 9):
            await doombc.new(f"Mook {place}", "T 90 Wounds 9", by=ADA)
        await doombc.do(AddEffect("Mook 1-8", "serious disease"))
        await doombc.do(Give("Mook 1-8", order_of("hazard", kind="radiation", level=4)))
        return doombc

    async def test_eight_rest_for_a_month_with_a_disease_and_an_hourly_hazard(self, irradiated):
        told = lines(await irradiated.do(Rest(31 * 24, target="Mook 1-8")))
        assert told[0] == "Time passes: 31 days"
        assert "**Mook 1-8** · Radiation ×744: T −744" in told[1]

    async def test_all_who_rest_share_the_budget(self, irradiated, monkeypatch):
        monkeypatch.setattr(limits, "REST_EVENTS", 400)
        before = await irradiated.state()
        with pytest.raises(Refusal, match="rest-too-eventful") as refused:
            await irradiated.do(Rest(100, target="Mook 1-8"))
        assert await irradiated.state() == before
        assert refused.value.facts["hours"] == 0.8 * 400 / 8

    async def test_two_long_rests_at_once_both_count(self, irradiated):
        await irradiated.do(AddEffect("Mook 1", "deaf", hours=100))
        await asyncio.gather(*(irradiated.do(Rest(40, target="Mook 1-8")) for _ in range(2)))
        assert (await irradiated.sheet("Mook 1")).of_kind("deaf")[0].minutes == 20 * 60

    async def test_a_rest_far_beyond_the_budget_is_refused_before_it_is_worked_out(self, irradiated, monkeypatch):
        spent = []
        monkeypatch.setattr(Budget, "spend", lambda *given, spend=Budget.spend: spent.append(spend(*given)))
        with pytest.raises(Refusal, match="rest-too-eventful") as refused:
            await irradiated.do(Rest(2000, target="Mook 1-8"))
        assert refused.value.facts["hours"] == 0.8 * limits.REST_EVENTS / 8
        assert len(spent) < limits.REST_EVENTS / 10

    async def test_a_rest_that_an_early_death_cuts_short_is_not_refused(self, party):
        await party.do(Give("Ada, Bor", order_of("hazard", kind="no_air")))
        assert "Would die within a minute" in "\n".join(lines(await party.do(Rest(WEEK))))

    async def test_keep_the_rest_is_offered_over_a_month_of_six_who_are_ill(self, doombc):
        for place in range(1, 7):
            await doombc.new(f"Mook {place}", "T 99 Wounds 2/30", by=ADA)
        await doombc.do(AddEffect("Mook 1-6", "radiation sickness"))
        hit = await doombc.damage("Mook 1", "1 unsoakable")
        await doombc.do(Rest(31 * 24))
        offer = await doombc.do(Undo(number(hit)))
        assert "Keep the rest" in [
            button.label for row in keep_the_rest.question(Reader(), offer).rows for button in row
        ]

    @pytest.mark.parametrize(("steps", "events"), [(100, 10**6), (10**6, 100)], ids=["steps", "events"])
    async def test_keep_the_rest_is_not_offered_over_a_rest_too_long_to_play_again(
        self, irradiated, monkeypatch, steps, events
    ):
        monkeypatch.setattr(revision, "STEPS", steps)
        monkeypatch.setattr(trial, "_IN_A_REPLAY", events)
        hit = await irradiated.damage("Mook 1", "3 unsoakable")
        await irradiated.do(Rest(24, target="Mook 1-8"))
        before = await irradiated.state()
        offer = await irradiated.do(Undo(number(hit)))
        assert "too large to be played again" in text_of(keep_the_rest.question(Reader(), offer))
        assert await irradiated.state() == before


async def test_fatigue_that_clears_in_stages_is_not_told_at_a_passing_level(party):
    await party.do(AddEffect("Ada", "fatigue", level=3))
    await party.do(AddEffect("Ada", "stimm"), dice=[1, 1, 1])
    (line,) = (line for line in lines(await party.do(Rest(4))) if "Fatigue" in line)
    assert "fatigue" not in await party.kinds("Ada")
    assert line == "• **Ada**: Ended: Fatigue"
