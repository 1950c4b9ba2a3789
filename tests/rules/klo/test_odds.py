from fractions import Fraction

import pytest

from rules.klo import Sheet, steps
from rules.klo.odds import odds
from rules.odds.question import Question
from rules.orders import Situation
from rules.registry import RULE_SETS
from rules.sheet import Gear
from tests.support.brute_force import tally

RULES = RULE_SETS["klo"]


def sheet(box=0, armour=None):
    worn = (RULES.catalogue.gear("armour", armour),) if armour else ()
    return Sheet(stats={"Atak": 5, "Obrona": 4, "IN": 3, "WYT": 6}, box=box, armour=worn)


@pytest.mark.parametrize("house", [{}, {"class_step": "4", "negative_points": "lower"}])
@pytest.mark.parametrize("target", [sheet(), sheet(8, "mail"), sheet(4, "studded_leather")])
@pytest.mark.parametrize("line", [*RULES.catalogue.weapon.values(), "L+(?x?-3k3kh2) blunt"])
def test_odds_equal_brute_force_through_the_rules(line, target, house):
    def events(_, work):
        (rung,) = (step.rung for step in work.steps if isinstance(step, steps.Wounded))
        found = {"wound": rung > 0, "mortal": work.sheet.box >= 13, "mean": work.sheet.box - target.box}
        return found | {f"class_{rung}": rung > 0}

    weapon = Gear(line, training="untrained" if "kh" in line else "master")
    question = Question(target=target, attacker=sheet(), blow=weapon, house=house)
    answer = odds(question)
    found = answer.chances | {"mean": answer.mean_damage}
    assert {name: value for name, value in found.items() if value} == tally(RULES, question, events)


def test_a_sword_worked_by_hand():
    """3 x k8 + 10 - 6 is 7, 10, 13, 16, 19, 22, 25 or 28: one stays S, four rise to C and three to K."""
    answer = odds(Question(target=sheet(), blow="S+(?x3)", situation=Situation(training="specialist")))
    assert [answer.chances[f"class_{rung}"] * 8 for rung in range(1, 6)] == [0, 1, 4, 3, 0]
    assert answer.mean_damage == Fraction(4 + 4 * 7 + 3 * 10, 8)


@pytest.mark.parametrize(
    ("line", "target", "hits", "note"),
    [
        ("S+0", sheet(), 4, None),  # boxes 4, 7, 10, 13
        ("L+5", sheet(), 7, None),  # boxes 1 to 4; then at -1 WYT the 9 points are 10, which makes it S: 7, 10, 13
        ("L+0", sheet(0, "mail"), None, "never_falls"),
        ("L+0", sheet(13), None, "already_mortal"),
    ],
)
def test_hits_to_fell(line, target, hits, note):
    answer = odds(Question(target=target, blow=line))
    assert (answer.hits_to_fell, answer.notes) == (hits, (note,) if note else ())
