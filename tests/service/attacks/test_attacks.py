import asyncio

import pytest

from bot.service.attacks.requests import Answer, Attack, Damage
from bot.service.care.requests import AddEffect, Give, Heal
from bot.service.characters.requests import EditSheet, Spawn, Verdict
from bot.service.crits.requests import SetRow
from bot.service.fights.requests import NextTurn, StartFight
from bot.service.gear.requests import AddGear
from bot.service.journal.queries import log
from rules.doombc.orders.ablative import AddPool
from rules.orders import Situation
from tests.support import duel
from tests.support.refusals import refused
from tests.support.table import ADA, BOR, posted, read

SHOOTER = "BS 50 WS 50 S 30 Wounds 20"
GUN = "100m S/3/6 1d10 I"


async def test_the_example_result_reads_outcome_first_then_the_working(doombc):
    await doombc.new("Kael", "T 35 Wounds 4/12 AP 4/6/3/3")
    await doombc.do(Give("Kael", AddPool("2")))
    lines = read(await doombc.damage("Kael", "Bolter", dice=[8, 3, 71])).splitlines()
    assert lines[:8] == [
        "Bolter hits Kael in the torso: 7 Wounds and 2 ablative lost",
        "**Damage** 1d10+6 X Pen 4 Tearing: [8, ~~3~~] + 6 = 14",
        "**Soak** AP 6 − Pen 4 + T.b 3 = 5 · armour breached",
        "**Wounds** ablative 2 → 0 · 4 → -3 of 12 ▱▱▱▱▱▱▱▱▱▱",
        "**Critical** Explosive, torso, 3",
        "> Fragments strike the side.",
        "**T+0** rolled 71 against 35: failed, 4 DoF",
        "▸ Stunned for 1 round",
    ]
    assert await doombc.kinds("Kael") == ["stunned", "bleeding"]


@pytest.mark.parametrize(
    ("stats", "line", "left"),
    [("T 35 Wounds 10 AP 2", "7 Pen 12", 6), ("T 45 Wounds 5/10", "3", 5)],
    ids=["spare Pen is no damage", "a soaked hit does not heal"],
)
async def test_wounds_left(doombc, stats, line, left):
    await doombc.new("Kael", stats)
    await doombc.damage("Kael", line)
    assert (await doombc.sheet("Kael")).wounds == left


async def test_a_small_hit_on_ablative_wounds_does_not_heal(doombc):
    await doombc.new("Kael", "Wounds 5/12")
    await doombc.do(Give("Kael", AddPool("8")))
    await doombc.damage("Kael", "3 unsoakable")
    sheet = await doombc.sheet("Kael")
    assert (sheet.wounds, sheet.ablative) == (5, 5)


async def test_a_wound_without_a_breach_says_so(doombc):
    await doombc.new("Kael", "T 10 Wounds 10 AP 4")
    assert "wounded without a breach" in read(await doombc.damage("Kael", "7"))


async def test_racing_hits_all_count(doombc):
    await doombc.new("Kael", "Wounds 10")
    await asyncio.gather(*(doombc.damage("Kael", "3 unsoakable") for _ in range(2)))
    assert (await doombc.sheet("Kael")).wounds == 4
    assert [entry.command for entry in (await doombc.ask(log, "Kael", 0)).entries].count("damage") == 2


async def test_real_dice_go_to_the_targets_in_order_and_missing_ones_are_rolled(doombc):
    for name in "ABC":
        await doombc.new(name, "Wounds 20")
    result = await doombc.damage("A, B, C", "1d10 unsoakable", rolled="7 3", dice=[5])
    assert [(await doombc.sheet(name)).wounds for name in "ABC"] == [13, 17, 15]
    assert read(result).count("typed in") == 2


@pytest.mark.parametrize(
    ("rolled", "code"), [("7 3", "surplus"), ("11", "impossible"), ("0", "impossible"), ("x", "unreadable")]
)
async def test_real_dice_that_cannot_be_are_refused(doombc, rolled, code):
    await doombc.new("Kael", "Wounds 20")
    before = await doombc.state()
    with refused(f"rolled-{code}"):
        await doombc.damage("Kael", "1d10", rolled=rolled)
    assert await doombc.state() == before


async def test_a_miss_with_real_damage_dice_stands_instead_of_being_refused(doombc):
    await doombc.new("Ada", SHOOTER, weapon=GUN)
    await doombc.new("Bor", "Wounds 20")
    assert "Miss" in read(await doombc.attack("Bor", attacker="Ada", rolled="7", dice=[90])).splitlines()[0]


async def test_a_blast_rolls_once_for_all_and_skips_the_dead(doombc):
    await doombc.do(Spawn("Cultist Zealot", 3, "Z"))
    await doombc.do(EditSheet("Z 2", status="dead"))
    result = await doombc.damage("Z 1-3", "1d10+10 X Blast(3)", dice=[5])
    assert [(await doombc.sheet(f"Z {n}")).wounds for n in (1, 2, 3)] == [7, 12, 7]  # 15 - AP 6 - T.b 4
    assert "Already dead" in read(result)


async def test_several_attackers_take_the_targets_in_rotation(doombc):
    for name in ("A", "B", "C"):
        await doombc.new(name, SHOOTER, weapon=GUN)
    for name in ("X", "Y"):
        await doombc.new(name, "T 5 Wounds 20")
        await doombc.do(EditSheet(name, react="never"))
    await doombc.attack("X, Y", attacker="A, B, C", dice=[44, 3, 44, 2, 44, 4])
    assert [(await doombc.sheet(name)).wounds for name in "XY"] == [13, 18]


async def test_the_last_weapon_used_is_the_default(doombc):
    await doombc.new("Ada", SHOOTER, weapon="Lasgun")
    await doombc.do(AddGear("weapon", "Нож", "Ada"))
    await doombc.new("Bor", "Wounds 20")
    await doombc.attack("Bor", attacker="Ada", weapon="kni", dice=[95])
    assert "with Knife" in read(await doombc.attack("Bor", attacker="Ada", dice=[95]))


async def test_a_stunned_attacker_is_refused_until_a_gm_overrides(doombc):
    await doombc.new("Ada", SHOOTER, by=ADA, weapon=GUN)
    await doombc.new("Bor", "Wounds 20")
    await doombc.do(AddEffect("Ada", "stunned"))
    with refused("cannot-attack"):
        await doombc.attack("Bor", by=ADA)
    with refused("option-gm-only"):
        await doombc.do(Attack("Bor", override=True), ADA)
    result = await doombc.do(Attack("Bor", attacker="Ada", override=True), dice=[95])
    assert "Allowed by the GM despite: Stunned" in read(result)


class TestReactions:
    @pytest.fixture
    async def table(self, doombc):
        await doombc.new("Ada", SHOOTER, by=ADA, weapon=GUN)
        await doombc.new("Bor", "A 40 T 5 Wounds 20", by=BOR)
        return doombc

    async def test_a_hit_waits_before_damage_is_rolled_and_keeps_its_real_dice(self, table):
        attack = await table.attack("Bor", attacker="Ada", rolled="7", dice=[44])
        assert (await table.sheet("Bor")).wounds == 20
        answer = Answer("dodge", attack.shown.entry.number, 0)
        with refused("not-yours"):
            await table.do(answer, ADA)
        result = await table.do(answer, BOR, dice=[41])
        assert (await table.sheet("Bor")).wounds == 13
        assert [old.entry.waiting for old in result.outdated] == [[]]
        with refused("already-answered"):
            await table.do(answer, BOR)

    async def test_each_degree_cancels_a_hit(self, table):
        attack = await table.attack("Bor", attacker="Ada", mode="full", dice=[14])  # 3 DoS against 40
        await table.do(Answer("dodge", attack.shown.entry.number, 0), BOR, dice=[25, 6])  # 2 DoS
        assert (await table.sheet("Bor")).wounds == 14

    async def test_a_waiting_hit_meets_the_sheet_as_it_is_by_then(self, table):
        attack = await table.attack("Bor", attacker="Ada", dice=[44])
        await table.do(AddGear("armour", "5", "Bor"))
        await table.do(Answer("take", attack.shown.entry.number, 0), dice=[7])
        assert (await table.sheet("Bor")).wounds == 18

    async def test_one_reaction_until_the_targets_own_turn(self, table):
        await table.do(StartFight(), dice=[10, 1])
        first, second = [(await table.attack("Bor", attacker="Ada", dice=[44])).shown.entry.number for _ in range(2)]
        await table.do(Answer("dodge", first, 0), BOR, dice=[30])
        with refused("cannot-react"):
            await table.do(Answer("dodge", second, 0), BOR)
        await table.attack("Bor", attacker="Ada", dice=[44, 3])  # lands at once
        await table.do(NextTurn())
        await table.do(Answer("dodge", second, 0), BOR, dice=[30])
        assert (await table.sheet("Bor")).wounds == 17

    @pytest.mark.parametrize(
        ("react", "dice", "left"), [("auto", [44, 30], 20), ("auto", [44, 41, 4], 16), ("never", [44, 4], 16)]
    )
    async def test_the_react_setting_needs_no_click(self, table, react, dice, left):
        await table.do(EditSheet(react=react), BOR)
        await table.attack("Bor", attacker="Ada", dice=dice)
        assert (await table.sheet("Bor")).wounds == left

    async def test_those_under_one_blast_share_its_roll_however_late_they_react(self, table):
        await table.do(AddGear("weapon", "grenade 1d10 X Blast(3)", "Ada"))
        await table.new("Cyr", "T 5 Wounds 20", by=BOR)
        await table.attack("Bor, Cyr", attacker="Ada", weapon="grenade", dice=[44, 6])
        await table.do(Answer("take"), BOR, dice=[])
        assert [(await table.sheet(name)).wounds for name in ("Bor", "Cyr")] == [14, 14]


class TestKlo:
    async def test_a_stopped_hit_says_so_and_why(self, klo):
        await klo.new("Ada", "WYT 6")
        await klo.do(AddGear("armour", "2KLO+5"))
        text = read(await klo.damage("Ada", "L+200"))
        assert "stopped by the armour's KLO" in text
        assert (await klo.sheet("Ada")).box == 0

    @pytest.mark.parametrize(("kind", "box"), [("slashing", 1), ("obuchowe", 4)])
    async def test_the_type_modifier_counts(self, klo, kind, box):
        await klo.new("Ada", "WYT 4")
        await klo.do(AddGear("armour", "Mail"))
        await klo.damage("Ada", f"S+14 {kind}")
        assert (await klo.sheet("Ada")).box == box

    async def test_an_attack_uses_the_wound_die_and_shows_atak_and_obrona_after_penalties(self, klo):
        await klo.new("Ada", "Atak 5 WYT 6 Life S1")
        await klo.do(AddGear("weapon", "long sword", "Ada", training="specialist"))
        await klo.new("Bor", "Obrona 4 WYT 6")
        text = read(await klo.attack("Bor", attacker="Ada", dice=[7]))
        assert all(part in text for part in ("**Atak** 4", "**Obrona** 4", "S+21", "each full 10"))
        assert (await klo.sheet("Bor")).box == 10

    async def test_the_gm_says_dead_or_unconscious_once(self, klo):
        await klo.new("Ada", "WYT 6", by=ADA)
        entry = (await klo.damage("Ada", "Ś+0")).shown.entry
        ((character, _),) = entry.verdicts
        with refused("gm-only"):
            await klo.do(Verdict(entry.number, character, "unconscious"), ADA)
        await klo.do(Verdict(entry.number, character, "unconscious"))
        with refused("already-answered"):
            await klo.do(Verdict(entry.number, character, "dead"))
        assert await klo.kinds("Ada") == ["unconscious"]
        await klo.do(Heal("Ada", "4"))
        assert ((await klo.sheet("Ada")).box, await klo.kinds("Ada")) == (9, [])

    @pytest.mark.parametrize(
        ("asked", "name"),
        [
            (Damage("Ada", "S+1", Situation(location="head")), "location"),
            (Damage("Ada", "S+1", Situation(cover=0)), "cover"),
            (Attack("Ada", situation=Situation(mode="semi")), "mode"),
            (Heal("Ada", medic="Ada"), "medic"),
            (Give("Ada", AddPool("2")), "/ablative"),
            (SetRow("I", "leg", 1, text="x"), "/crit"),
        ],
    )
    async def test_what_it_has_no_use_for_is_refused_by_name(self, klo, asked, name):
        await klo.new("Ada", "WYT 6")
        with refused("unused", name=name):
            await klo.do(asked)


async def test_the_title_of_a_burst_says_that_it_killed(doombc):
    await doombc.new("Ada", SHOOTER, weapon="100m S/3/6 8 unsoakable")
    await doombc.new("Bor", "A 30 Wounds 6", npc=True)
    result = await doombc.attack("Bor", attacker="Ada", mode="full", dice=[14, 25, 1])  # 3 hits, 1 dodged
    assert read(result).splitlines()[0].endswith(": 3 hits · dead")


async def test_one_who_is_out_of_time_is_hit_only_with_override(doombc):
    await duel.start(doombc, duel.GUN)
    await doombc.do(AddEffect("Bor", "out of time"))
    skipped = await doombc.attack("Bor", attacker="Ada", dice=[])
    assert "Out of reach, so skipped" in "\n".join(posted(skipped))
    assert (await doombc.sheet("Bor")).wounds == 90
    await doombc.do(Attack("Bor", attacker="Ada", situation=Situation(roll=50), override=True))
    assert (await doombc.sheet("Bor")).wounds == 90 - (12 - 3)
