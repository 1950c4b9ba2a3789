"""Each grade of craftsmanship is a quality of weapons and a tag of armour."""

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.craftsmanship import GRADES, grade_of
from rules.doombc.character.sheet import Sheet
from rules.doombc.contexts import Blow, Test
from rules.doombc.damage import soak
from rules.doombc.feature import TAGS, Example, Rule, quality, tag
from rules.doombc.features.clauses import modifier
from rules.doombc.hooks import ATTACK, BLOW, LINE, TEST, WIELDING
from rules.doombc.notation import read_armour
from rules.doombc.notation.craftsmanship import spellings_of
from rules.orders import Situation

_AT_A_JOINT = Situation(weak_spot="joint")


def _wears(sheet: Sheet, key: str) -> bool:
    """A piece that is only a force field does not count."""
    return any(key in (piece := read_armour(gear.line)).tags and any(piece.points) for gear in sheet.armour)


def _by_hand(attack: AttackPlan) -> bool:
    return attack.weapon.reach in ("melee", "thrown")


def _of_a_weapon(key: str, spelling: str) -> None:
    grade = GRADES[key]
    quality(
        key,
        modifier("reliability", grade.reliability),
        ATTACK["hit"].add(grade.melee_tests, when=_by_hand),
        LINE["parry"].add(grade.melee_tests),
        WIELDING["damage_by_hand"].add(grade.melee_damage),
        words=", ".join(spellings_of(key)),
        spelling=spelling,
        example=Example(f"melee 5 {spelling}"),
    )


def _of_armour(key: str, *rules: Rule, example: Example) -> None:
    """Its rules look through all that is worn, so that two such pieces count once."""
    tag(key, *rules, apart=True, example=example)
    TAGS.add(key, spellings_of(key))


def _hampered(test: Test) -> bool:
    return test.characteristic == "A" and _wears(test.sheet, "poor_quality")


def _guarded_by_best(attack: AttackPlan) -> bool:
    return bool(attack.situation.weak_spot) and _wears(attack.target, "best_quality")


def _guarded_by_good(attack: AttackPlan) -> bool:
    return bool(attack.situation.weak_spot) and _wears(attack.target, "good_quality") and not _guarded_by_best(attack)


def _at_a_weak_spot(blow: Blow) -> int:
    """No piece counts at an eye, so there any helmet of the grade does."""
    if blow.strike.weak_spot == "eye":
        return max((grade_of(piece.tags).weak_spot_armour for piece in soak.pieces_on(blow.sheet, "head")), default=0)
    return 0 if blow.piece_flag("jointless") else grade_of(blow.tags).weak_spot_armour


_of_a_weapon("poor_quality", "Poor.Q")
_of_a_weapon("good_quality", "Good.Q")
_of_a_weapon("best_quality", "Best.Q")
_of_armour(
    "poor_quality",
    TEST["tests"].add(GRADES["poor_quality"].agility_tests, when=_hampered),
    example=Example(target="A 60 AP 1 Poor.Q", reacts=True),
)
_of_armour(
    "good_quality",
    ATTACK["to_be_hit"].add(GRADES["good_quality"].weak_spot_shots, when=_guarded_by_good),
    example=Example(target="AP 3 Good.Q", situation=_AT_A_JOINT),
)
_of_armour(
    "best_quality",
    ATTACK["to_be_hit"].add(GRADES["best_quality"].weak_spot_shots, when=_guarded_by_best),
    BLOW["armour"].add(_at_a_weak_spot, when=lambda blow: blow.strike.weak_spot),
    example=Example("melee 8", target="AP 3 Best.Q", situation=_AT_A_JOINT),
)
