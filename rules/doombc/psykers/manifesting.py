"""A power that is no attack is tested, perhaps resisted, and perhaps sustained. What it does is the table's to say."""

from collections.abc import Iterable

from rules import limits
from rules.doombc.attack import to_hit
from rules.doombc.character import skills
from rules.doombc.character.sheet import Sheet, Skill
from rules.doombc.checks import circumstances, d100, opposed
from rules.doombc.checks.steps import Tested
from rules.doombc.effects.engine import EFFECTS
from rules.doombc.infamy import pool
from rules.doombc.notation.powers import KnownPower, PowerTest, known_powers, read_test
from rules.doombc.psykers import phenomena, rating
from rules.doombc.psykers.steps import PowerEnded, PowerFaced, PowerTried
from rules.effects import Consequence
from rules.effects.run import Run
from rules.errors import Refusal
from rules.figures import Figure
from rules.parsing.scanner import nearest
from rules.parsing.text import fold, label
from rules.work import Work

_USUAL_RESISTANCE = PowerTest("W")
_BACKLASH = Consequence("harm", amount="1d10+5", text="E Warp Weapon")
"""A power that was aimed at nobody deals this when it turns on the psyker."""


def power_meant(sheet: Sheet, test: str | None, name: str | None) -> KnownPower:
    """A typed test wins over the power's own. The name of a sheet's power may stand in place of the test."""
    known = {fold(each.name): each for each in known_powers(sheet)}
    if test is not None and name is None and fold(test) in known:
        return known[fold(test)]
    power = known.get(fold(name or ""))
    if test is not None:
        typed = read_test(test)
        return power._replace(test=typed) if power else KnownPower(label(name) if name else "", typed)
    if power:
        return power
    if name and (near := nearest(name, {folded: each.name for folded, each in known.items()})):
        raise Refusal("name-near", name=name, suggestion=near)
    raise Refusal("power-needs-test")


def _roll(
    work: Work[Sheet], test: PowerTest, figures: Iterable[Figure], draw: str, about: tuple[str, ...], typed: int | None
) -> Tested:
    skill = Skill(test.skill) if test.skill else None
    of_the_skill = skills.figures(work.sheet, skill) if skill else []
    return d100.roll_test(
        work, test.characteristic, [*of_the_skill, *figures], draw=draw, typed=typed, about=about, skill=skill
    )


def _overcomes(work: Work[Sheet], test: Tested, other: Work[Sheet], resisted_by: PowerTest) -> bool:
    about = ("psychic", "opposed", "resisting")
    resistance = _roll(other, resisted_by, [Figure("", resisted_by.modifier)], "power resisted", about, None)
    verdict = opposed.verdict(opposed.result_of(work.sheet, test), opposed.result_of(other.sheet, resistance))
    work.note(verdict)
    return verdict.won


def _sustain(work: Work[Sheet], name: str) -> None:
    work.note(PowerEnded("sustained"))
    held = len(work.sheet.effects)
    EFFECTS.impose(work, rating.sustaining(name))
    limits.at_most("effects", len(work.sheet.effects), max(held, limits.EFFECTS))


def manifest(
    work: Work[Sheet], power: KnownPower, situation: str | None, roll: int | None, other: Work[Sheet] | None = None
) -> None:
    """`other` is the one who resists it."""
    words = circumstances.read(situation)
    circumstances.require_among(words, circumstances.OF_MANIFESTING)
    rating.require_able(work.sheet, words)
    if power.sustained and not power.name:
        raise Refusal("option-needs", name="sustain", other="name")
    if power.resisted_by and other is None:
        raise Refusal("power-needs-against", name=power.name)
    psy_rating = rating.effective(work.sheet, words)
    work.note(PowerTried(power.name, psy_rating))
    pool.pay_before_rolling(work, words)
    figures = [
        Figure("power", power.test.modifier),
        Figure("psy_rating", rating.PER_PR * psy_rating),
        Figure("boost", to_hit.BOOST * words.get("boost", 0)),
    ]
    test = _roll(work, power.test, figures, "power", ("power", "opposed") if other else ("power",), roll)
    if other:
        other.note(PowerFaced())
    rebounds = phenomena.follow(work, words, test)
    if not test.passed:
        work.note(PowerEnded("fails"))
    elif rebounds and other:
        work.note(PowerEnded("rebounds"))
    elif rebounds:
        Run(EFFECTS, work).run([_BACKLASH], "rebound")
    elif other and not _overcomes(work, test, other, power.resisted_by or _USUAL_RESISTANCE):
        work.note(PowerEnded("resisted"))
    elif power.sustained and not (work.sheet.dead or work.sheet.under.has("senseless")):
        _sustain(work, power.name)
    else:
        work.note(PowerEnded("works"))
