"""Each bionic acts by its grade.

A weapon is taken to be in the right hand, unless that arm is disabled or the attack is made with the off hand.
"""

from collections.abc import Mapping

from rules.doombc import hooks
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.equipment import Equipment
from rules.doombc.character.sheet import Sheet
from rules.doombc.checks import d100
from rules.doombc.contexts import Blow, Score, Test
from rules.doombc.feature import Example, Rule, gear
from rules.doombc.features.aim import darkness
from rules.doombc.features.clauses import modifier
from rules.orders import Situation

_LIMB_SOAK = 2
_LEGION_STRENGTH = 4
_LEGION_AGILITY = -15
_WITH_A_WEAPON = {"poor_quality": -5, "best_quality": 5}
_BEST_LIMB = {"best_quality": 5}
_FINE_WORK = {"poor_quality": -10, "good_quality": 10, "best_quality": 10}
_GOOD = ("good_quality", "best_quality")


def _counting(pieces: list[Equipment], by_grade: Mapping[str, int]) -> int:
    """Two bionics of a kind do not add up. A penalty from either counts, and otherwise the larger bonus does."""
    amounts = [0, *(by_grade.get(piece.grade, 0) for piece in pieces)]
    return min(amounts) or max(amounts)


def _on_tests(name: str, by_grade: Mapping[str, int], *, of: tuple[str, ...], on: tuple[str, ...] = ()) -> Rule:
    """Change the tests that have one of these facts and, if any are given, one of these characteristics."""

    def amount(test: Test) -> int:
        return _counting(test.sheet.pieces(name), by_grade) if not on or test.characteristic in on else 0

    return modifier("tests", amount, of=of)


def _has(sheet: Sheet, name: str, grades: tuple[str, ...]) -> bool:
    return any(piece.grade in grades for piece in sheet.pieces(name))


def _immune(name: str, grades: tuple[str, ...], kind: str) -> Rule:
    """Keep an effect off the bearer. What a critical row does to the body is not kept off."""
    return hooks.IMMUNE.yes(
        lambda threat: threat.kind == kind and not threat.from_row and _has(threat.sheet, name, grades)
    )


def _steady_sense(name: str, grades: tuple[str, ...], kind: str) -> Rule:
    """Keep a sense working through anything, a critical row included, that does not destroy the organ."""
    return hooks.IMMUNE.yes(
        lambda threat: threat.kind == kind and not threat.for_good and _has(threat.sheet, name, grades)
    )


def _passes(name: str, fact: str) -> Rule:
    return hooks.ROLL["pass"].yes(lambda test: fact in test.about and _has(test.sheet, name, ("best_quality",)))


def _limb_soak(name: str) -> Rule:
    def covers(blow: Blow) -> bool:
        return any(piece.location == blow.location for piece in blow.sheet.pieces(name))

    return hooks.BLOW["toughness"].add(_LIMB_SOAK, when=covers)


def _arms_used(sheet: Sheet, words: Mapping[str, int]) -> list[Equipment]:
    arms = d100.usable_arms(sheet)
    if "two_hands" not in words:
        arms = arms[-1:] if "off_hand" in words else arms[:1]
    return [piece for piece in sheet.pieces("bionic_arm") if piece.location in arms]


def _grip(attack: AttackPlan) -> Mapping[str, int]:
    return {"off_hand": 1} if attack.off_hand else attack.words


def _in_an_attack(attack: AttackPlan) -> int:
    return _counting(_arms_used(attack.attacker, _grip(attack)), _WITH_A_WEAPON)


def _in_a_test_of_arms(test: Test) -> int:
    return _counting(_arms_used(test.sheet, {}), _WITH_A_WEAPON)


def _strength(sheet: Sheet, words: Mapping[str, int]) -> int:
    """Return the Unnatural S that the arm in use gives a human, or takes from a marine."""
    own = sheet.unnatural.get("S", 0)
    legion = [piece.variant == "legion" for piece in _arms_used(sheet, words)]
    if sheet.trait("astartes"):
        return 0 if all(legion) else -min(own, _LEGION_STRENGTH)
    return max(0, _LEGION_STRENGTH - own) if any(legion) else 0


def _strength_of_other_arm(attack: AttackPlan) -> int:
    """S.b is that of the main arm, so a blow with the other one makes up the difference."""
    if attack.line.flag("printed"):
        return 0
    return _strength(attack.attacker, _grip(attack)) - _strength(attack.attacker, {})


def _degrees_of_strength(test: Test) -> int:
    own = test.sheet.unnatural.get("S", 0)
    return (own + _strength(test.sheet, {})) // 2 - own // 2


def _is_too_heavy(score: Score) -> bool:
    if score.characteristic != "A" or score.sheet.trait("astartes"):
        return False
    return any(piece.variant == "legion" for piece in score.sheet.pieces("bionic_arm"))


gear(
    "bionic_arm",
    _limb_soak("bionic_arm"),
    modifier("hit", _in_an_attack, of=("melee", "shot")),
    modifier("tests", _in_a_test_of_arms, of=d100.BY_ARM, but=("attack", "with_legs")),
    _on_tests("bionic_arm", _FINE_WORK, of=("fine_work",)),
    _on_tests("bionic_arm", _BEST_LIMB, of=("with_arms", "fine_work"), on=("S", "A")),
    hooks.SCORE["bonus"].add(lambda score: _strength(score.sheet, {}), when=lambda score: score.characteristic == "S"),
    modifier("damage", _strength_of_other_arm, of="melee"),
    modifier("degrees", _degrees_of_strength, of="S"),
    hooks.SCORE["value"].add(_LEGION_AGILITY, when=_is_too_heavy),
    reads={"disables_arm"},
    example=Example("50m S/2/- 1d3+5", target="Gear: Bionic left arm", situation=Situation(called="left_arm")),
)
gear(
    "bionic_leg",
    _limb_soak("bionic_leg"),
    _on_tests("bionic_leg", dict.fromkeys(_GOOD, 20), of=("jump",)),
    _on_tests("bionic_leg", _BEST_LIMB, of=("with_legs", "jump", "dodge", "movement"), on=("WS", "S", "A")),
    reads={"lost_leg", "leg_off"},
    example=Example("50m S/2/- 1d3+5", target="Gear: Bionic left leg", situation=Situation(called="left_leg")),
)
gear(
    "bionic_eye",
    hooks.ATTACK["light"].add(
        darkness,
        when=lambda attack: _has(attack.attacker, "bionic_eye", _GOOD) and not attack.attacker.trait("dark_sight"),
    ),
    _steady_sense("bionic_eye", _GOOD, "blinded"),
    _on_tests("bionic_eye", {"best_quality": 10}, of=("sight",)),
    example=Example(attacker="Gear: Bionic eye (Good.Q)", situation=Situation(situation="dark")),
)
gear(
    "bionic_hearing",
    _on_tests("bionic_hearing", {"poor_quality": -20, **dict.fromkeys(_GOOD, 10)}, of=("hearing",)),
    _steady_sense("bionic_hearing", ("best_quality",), "deaf"),
    example=Example("5", target="Gear: Bionic hearing (Good.Q)", then="listen"),
)
gear(
    "bionic_heart",
    _on_tests("bionic_heart", dict.fromkeys(_GOOD, 10), of=("fatigue",), on=("T",)),
    hooks.BLOW["toughness"].add(
        1, when=lambda blow: blow.location == "torso" and _has(blow.sheet, "bionic_heart", _GOOD)
    ),
    example=Example("1d3+4", target="Gear: Bionic heart (Good.Q)"),
)
gear(
    "bionic_lungs",
    _on_tests("bionic_lungs", {"poor_quality": -10}, of=("stealth", "labour")),
    _on_tests("bionic_lungs", dict.fromkeys(_GOOD, 40), of=("gas",), on=("T",)),
    _passes("bionic_lungs", "gas"),
    _immune("bionic_lungs", ("best_quality",), "gas"),
    _immune("bionic_lungs", ("best_quality",), "suffocating"),
    example=Example("5", target="Gear: Bionic lungs (Good.Q)", then="gas"),
)
