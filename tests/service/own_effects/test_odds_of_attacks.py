"""The odds of a whole attack count the own effects of both sides, as play does."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from bot.service import odds
from bot.service.care.requests import AddEffect
from bot.service.gear.requests import AddGear
from bot.service.library.requests import AddToLibrary
from bot.service.tables.requests import SetHouseRule
from rules import own_names, registry
from rules.klo import steps
from rules.orders import Situation
from rules.sheet import Gear
from tests.support.brute_force import tally
from tests.support.doombc_odds import assert_exact, events, figures, odds_but_hits_to_fell


async def question_under(table, attackers_line, targets_line, **situation):
    for name, line in (("Ada", attackers_line), ("Bor", targets_line)):
        await table.do(AddToLibrary("effect", f"Hex of {name}", line))
        await table.do(AddEffect(name, f"Hex of {name}"))
    return (await table.ask(odds.ask, "Bor", None, None, "Ada", Situation(**situation))).question


@pytest.mark.parametrize("weapon", ["melee 1d2+4 R", "30m S/-/- 1d2+5 I"])
@pytest.mark.parametrize(
    ("attackers_line", "targets_line", "in_melee", "in_shooting"),
    [
        ("tests-10", "to be hit+20; tests but T-10", 10, 10),
        ("tests but WS-10, damage+1", "melee to be hit+20; no evasion", 20, -10),
        ("S+10, BS tests-20, hit+10", "T-10, soak+2, Dodge+10", 10, -10),
    ],
)
async def test_in_doombc(doombc, weapon, attackers_line, targets_line, in_melee, in_shooting):
    await doombc.new("Ada", "WS 40 BS 40 S 25 Wounds 12", weapon=f"Arm: {weapon}")
    await doombc.new("Bor", "WS 30 T 30 A 40 Wounds 30")
    plain = (await doombc.ask(odds.ask, "Bor", None, None, "Ada", Situation())).question
    question = await question_under(doombc, attackers_line, targets_line)
    change = odds_but_hits_to_fell(question).chances["hit"] - odds_but_hits_to_fell(plain).chances["hit"]
    assert change == Fraction(in_melee if "melee" in weapon else in_shooting, 100)
    assert_exact(question)


@pytest.mark.parametrize(
    ("to_hit", "chance"),
    [
        ("k20 <= Atak", Fraction(10 - 2 + 1, 20)),
        ("k20 <= Atak+Siła-Obrona", Fraction(9 + (3 + 2) - (4 - 1), 20)),
        ("k6+Atak > k6+Obrona+6", Fraction(15, 36)),  # 9 against 9, and a tie misses
    ],
)
async def test_in_klo(klo, to_hit, chance):
    for rule, value in (("attributes", "Siła"), ("types", "ogień"), ("to_hit", to_hit), ("wear", "k2")):
        await klo.do(SetHouseRule(rule, value))
    await klo.new("Ada", "Atak 10 WYT 6 Siła 3", weapon="Kula: L+k6x4 ogień/kłute")
    await klo.new("Bor", "Obrona 4 WYT 6")
    await klo.do(AddGear("armour", "Skóra: +8 ogień-5 WYT 1, Tarcza: +3 stacks", "Bor"))
    question = await question_under(klo, "Atak-2, Siła+2, damage+1", "Obrona-1, WYT-3", modifier=1)

    def measured(strikes, work):
        rungs = [step.rung for step in work.steps if isinstance(step, steps.Wounded)]
        found = {"hit": bool(rungs), "wound": any(rungs), "mean": work.sheet.box}
        return found | {f"class_{rung}": rung > 0 for rung in rungs}

    answer = registry.odds("klo", question)
    assert answer.chances["hit"] == chance
    # The points are 4 × k6 + 1, less 8 − 5 + 3 of armour and 3 of WYT. A 5 or a 6 leaves 10 or more.
    assert answer.chances["class_2"] == chance * Fraction(2, 6)
    found = answer.chances | {"mean": answer.mean_damage}
    with own_names.under(question.house):
        played = tally(registry.RULE_SETS["klo"], question, measured)
    assert {name: value for name, value in found.items() if value} == played


@pytest.mark.parametrize(
    ("damage", "line"),
    [
        ("4 R", "T-10; for 1d2 rounds; at once: T+0 or 1d2+2 E, 1 Fatigue"),
        ("0", "for 1d2-1 rounds; at once: 1 unsoakable; then: Weak, 3 I"),
    ],
)
async def test_what_an_inflicted_effect_does_at_once_counts(doombc, damage, line):
    await doombc.do(SetHouseRule("extreme_damage", "off"))
    await doombc.do(AddToLibrary("effect", "Weak", "soak-2"))
    await doombc.do(AddToLibrary("effect", "Hex", line))
    await doombc.new("Bor", "T 30 Wounds 30")
    question = (await doombc.ask(odds.ask, "Bor", f"{damage} Inflicts(Hex)", None, None, Situation())).question

    def measured(*played):
        return events(question, *played) | {"breach": 0}  # an effect's own hit is no breach of the attack

    found = figures(registry.odds("doombc", question))
    found.pop("breach", None)
    assert found == tally(registry.RULE_SETS["doombc"], question, measured)


async def test_an_inflicted_effect_acts_before_the_second_weapon(doombc):
    """The first weapon deals nothing. The second costs 4 - 3 Wounds, or 2 more if the first has hit."""
    await doombc.do(AddToLibrary("effect", "Weak", "soak-2"))
    await doombc.new("Ada", "BS 60 Wounds 12", weapon="Left: pistol 30m S/-/- 0 Inflicts(Weak)")
    await doombc.new("Bor", "T 30 Wounds 30")
    question = (await doombc.ask(odds.ask, "Bor", None, None, "Ada", Situation())).question
    question = replace(question, beside=Gear("pistol 30m S/-/- 4 I"), reacts=False)
    assert list(registry.odds("doombc", question).spread) == [0, 1, 3]


async def test_an_inflicted_wound_counts_in_klo(klo):
    """S+0 on WYT 6 marks box 4. Half the time a critical wound then adds 9 boxes, and otherwise a second hit may."""
    await klo.do(SetHouseRule("to_hit", "k2 <= Atak"))
    await klo.do(AddToLibrary("effect", "Jad", "at once: Atak+0 or K+0"))
    await klo.new("Bor", "Atak 2 WYT 6")
    found = registry.odds(
        "klo", (await klo.ask(odds.ask, "Bor", "S+0 Inflicts(Jad)", None, None, Situation())).question
    )
    assert (found.chances["mortal"], found.mean_damage) == (Fraction(1, 2), Fraction(4 + 13, 2))
    assert found.hits_to_fell == Fraction(3, 2)  # at box 7 Atak is 0, so the second test fails
