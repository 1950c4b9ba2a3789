"""These talents bear on manoeuvres."""

from rules.doombc.character import skills
from rules.doombc.character.sheet import Skill
from rules.doombc.checks import d100
from rules.doombc.contexts import Gaining
from rules.doombc.feature import Example, talent
from rules.doombc.features.clauses import flag, shrugs_off
from rules.doombc.features.steps import TraitActs
from rules.orders import Situation


def _roll_to_the_feet(gaining: Gaining, rating: str) -> bool:
    work = gaining.work
    if work.sheet.under.bar("move") or work.sheet.tagged("on_ground"):
        return False
    work.note(TraitActs("flip"))
    skill = skills.held(work.sheet, Skill("acrobatics")) or Skill("acrobatics")
    return d100.roll_test(work, "A", skills.figures(work.sheet, skill), draw=f"{gaining.draw} flip", skill=skill).passed


talent(
    "disarm",
    flag("disarms"),
    words="rozbrojenie, обезоружить",
    example=Example("melee 5", attacker="Disarm", situation=Situation(manoeuvre="disarm")),
)
talent(
    "takedown",
    flag("takes_down"),
    words="obezwładnienie, вырубание",
    example=Example("melee 5", attacker="Takedown", situation=Situation(manoeuvre="stun")),
)
talent(
    "flip",
    shrugs_off("prone", by=_roll_to_the_feet),
    reads={"A", "prone", "on_ground", "move"},
    words="przewrót, кувырок",
    example=Example("melee fist 5", target="Flip", situation=Situation(manoeuvre="knock_down")),
)
