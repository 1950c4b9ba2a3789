"""This module counts the odds of a manoeuvre that a test other than the attack's decides."""

from collections import Counter
from fractions import Fraction

from msgspec.structs import replace

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100, opposed
from rules.doombc.contexts import Test
from rules.doombc.manoeuvres import contest, grapple
from rules.effects.steps import Opposed
from rules.odds.question import Odds, Share

_OF_REACHING = ("hit", "land")
_THROWING_ALL = -30


def _results(sheet: Sheet, attempt: contest.Attempt) -> Counter[opposed.Result]:
    test = Test(sheet, attempt.characteristic, attempt.purpose, attempt.about)
    if d100.passes_unrolled(test):
        unrolled = opposed.Result(1, sheet.value(attempt.characteristic), sheet.is_unnatural(attempt.characteristic))
        return Counter([unrolled])
    judged = [
        d100.judge(sheet, attempt.characteristic, attempt.figures, face, attempt.purpose, about=attempt.about)
        for face in d100.FACES
    ]
    found = Counter[opposed.Result]()
    for each, weight in zip(judged, d100.weights(judged, test), strict=True):
        found[opposed.result_of(sheet, each)] += weight
    return found


def _verdicts(attack: AttackPlan) -> Counter[Opposed]:
    own = _results(attack.attacker, contest.attackers_attempt(attack))
    found = Counter[Opposed]()
    if attack.target.under.has("defenceless"):
        for result, weight in own.items():
            found[contest.unresisted(result)] += weight
        return found
    theirs = _results(attack.target, contest.targets_attempt(attack.target, attack.strike(0, 0)))
    for result, weight in own.items():
        for other, other_weight in theirs.items():
            found[opposed.verdict(result, other)] += weight * other_weight
    return found


def after_contest(attack: AttackPlan, unopposed: Odds) -> Odds:
    """Return the odds of a contest, given those that its strike would have if it always won."""
    verdicts = _verdicts(attack)
    wins = Fraction(sum(weight for each, weight in verdicts.items() if each.won), verdicts.total())
    chances = {event: chance for event, chance in unopposed.chances.items() if event in _OF_REACHING}
    reaches = chances.get("land", chances.get("hit", Fraction(1)))
    chances["succeed"] = reaches * wins
    if contest.CONTESTS[attack.situation.manoeuvre or ""].extras:
        great = sum(weight for each, weight in verdicts.items() if each.won and each.margin >= contest.EXTRAS_FROM)
        chances["succeed_greatly"] = reaches * Fraction(great, verdicts.total())
    if not contest.wounds(attack.strike(0, 0)):
        notes = tuple(note for note in unopposed.notes if note in ("dodge", "parry", "nothing_bought"))
        return Odds(chances=chances, mean_damage=Fraction(0), spread={}, hits_to_fell=None, notes=notes)
    chances |= {event: chance * wins for event, chance in unopposed.chances.items() if event not in _OF_REACHING}
    spread = {amount: Share(share.chance * wins, share.felling * wins) for amount, share in unopposed.spread.items()}
    unharmed = spread.get(0, Share(Fraction(0), Fraction(0)))
    spread[0] = Share(unharmed.chance + 1 - wins, unharmed.felling)
    spread = {amount: share for amount, share in sorted(spread.items()) if share.chance}
    return replace(unopposed, chances=chances, mean_damage=unopposed.mean_damage * wins, spread=spread)


def _of_a_squeeze(attack: AttackPlan) -> Odds:
    return Odds(chances={"succeed": Fraction(1)}, mean_damage=Fraction(0), spread={}, hits_to_fell=None)


def _of_a_throw(attack: AttackPlan) -> Odds:
    """The bot knows no weights, so it gives the chance for each of those that call for a test."""
    chances = {}
    for event, penalty in (("throw_half", 0), ("throw_whole", _THROWING_ALL)):
        results = _results(attack.attacker, grapple.throwing(attack, penalty))
        chances[event] = Fraction(sum(weight for each, weight in results.items() if each.score > 0), results.total())
    return Odds(chances=chances, mean_damage=Fraction(0), spread={}, hits_to_fell=None)


OF_ONE_SIDE = {"squeeze": _of_a_squeeze, "throw": _of_a_throw}
"""The target does not resist these."""
