"""The odds of a whole attack count the own effects of both sides, as play does."""

from fractions import Fraction

import pytest

from bot.service import odds
from bot.service.care.requests import AddEffect
from bot.service.gear.requests import AddGear
from bot.service.library.requests import AddToLibrary
from bot.service.tables.requests import SetHouseRule
from rules import own_names, registry
from rules.klo import steps
from rules.orders import Situation
from tests.support.brute_force import tally
from tests.support.doombc_odds import assert_exact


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
    change = registry.odds("doombc", question).chances["hit"] - registry.odds("doombc", plain).chances["hit"]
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

    def events(strikes, work):
        rungs = [step.rung for step in work.steps if isinstance(step, steps.Wounded)]
        found = {"hit": bool(rungs), "wound": any(rungs), "mean": work.sheet.box}
        return found | {f"class_{rung}": rung > 0 for rung in rungs}

    answer = registry.odds("klo", question)
    assert answer.chances["hit"] == chance
    # The points are 4 × k6 + 1, less 8 − 5 + 3 of armour and 3 of WYT. A 5 or a 6 leaves 10 or more.
    assert answer.chances["class_2"] == chance * Fraction(2, 6)
    found = answer.chances | {"mean": answer.mean_damage}
    with own_names.under(question.house):
        played = tally(registry.RULE_SETS["klo"], question, events)
    assert {name: value for name, value in found.items() if value} == played
