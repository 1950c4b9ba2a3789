"""Setting the odds of `doombc` beside brute force."""

from contextlib import nullcontext
from unittest.mock import patch

from rules.doombc.damage.steps import BreachChecked, Critical, FieldRolled, Soaked
from rules.doombc.manoeuvres.steps import Contested
from rules.doombc.odds.attack import odds
from rules.registry import RULE_SETS
from rules.steps import Outcome
from tests.support.brute_force import tally
from tests.support.profiles import is_long_run

WITH_EXTRAS = ("knock_down", "disarm")


def events(question, strikes, work):
    before = question.target
    after = work.sheet
    breaches = []
    for step in work.steps:
        if isinstance(step, Outcome):
            breaches.append(False)
        elif isinstance(step, Soaked) and step.way in ("unsoakable", "ignores_armour"):
            breaches[-1] = True
        elif isinstance(step, BreachChecked):
            breaches[-1] = step.breached
        elif isinstance(step, FieldRolled) and step.roll <= step.rating:
            breaches[-1] = False
    lost = before.wounds + before.ablative - after.wounds - after.ablative
    if before.horde:
        falls = after.dead or RULE_SETS["doombc"].hordes.has_fled(after)
        return {
            "hit": bool(strikes),
            "land": bool(strikes),
            "thin": lost > 0,
            "break": falls,
            "mean": lost,
            (lost, falls): 1,
        }
    manoeuvre = question.situation.manoeuvre
    contests = [step for step in work.steps if isinstance(step, Contested)]
    return {
        "hit": bool(strikes),
        "land": bool(breaches or contests),
        "succeed": any(step.won for step in contests),
        "succeed_greatly": any(step.won and step.margin >= 5 and manoeuvre in WITH_EXTRAS for step in contests),
        "stun": manoeuvre == "stun" and after.has("stunned"),
        "wound": lost > 0,
        "breach": any(breaches),
        "critical": any(isinstance(step, Critical) for step in work.steps),
        "kill": after.dead,
        "mean": lost,
        (lost, after.dead): 1,
    }


def figures(answer):
    """An answer in the terms of `events`."""
    hits = answer.chances.get("hit", 1)
    found = {"hit": hits, "land": hits, **answer.chances, "mean": answer.mean_damage}
    found.pop("pin", None)  # the test for Pinning follows the attack, and is not played here
    if not answer.spread:
        found[0, False] = 1
    for lost, share in answer.spread.items():
        found |= {(lost, True): share.felling, (lost, False): share.chance - share.felling}
    return {name: value for name, value in found.items() if value}


def odds_but_hits_to_fell(question):
    """Brute force does not count the hits that fell a target, so only the `long` profile waits for that figure."""
    with nullcontext() if is_long_run() else patch("rules.doombc.odds.attack._hits_to_fell", lambda *_: None):
        return odds(question)


def assert_exact(question):
    played = tally(RULE_SETS["doombc"], question, lambda *outcome: events(question, *outcome))
    assert figures(odds_but_hits_to_fell(question)) == played
