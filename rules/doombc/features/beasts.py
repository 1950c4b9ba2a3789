"""These talents and traits are rarer in the bestiary. Most of them are a part of their bearer's body."""

from msgspec.structs import replace

from rules.doombc.attack import follow_ups
from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.gear import DamageLine
from rules.doombc.contexts import Test
from rules.doombc.feature import POSITIVE, Example, talent, trait
from rules.doombc.features.clauses import immune, modifier, roll_rule
from rules.doombc.hooks import HARMLESS, LINE_USED, MOMENT, ROLL
from rules.orders import Situation


def _is_natural(attack: AttackPlan) -> bool:
    return bool(attack.line.flag("natural"))


def _gaining(attack: AttackPlan, quality: str, rating: str = "") -> DamageLine:
    """A line that has the quality already keeps its own rating."""
    return (
        attack.line
        if attack.line.has(quality)
        else replace(attack.line, qualities=attack.line.qualities | {quality: rating})
    )


trait(
    "toxic_body",
    LINE_USED.do(lambda attack, rating: _gaining(attack, "toxic", str(rating)), when=_is_natural),
    rating=POSITIVE,
    spelling="Toxic",
    words="toxic, jadowity, jadowita, токсичный",
    example=Example("melee 5 Natural", attacker="Toxic(1)"),
)
trait(
    "warp_body",
    LINE_USED.do(lambda attack, _: _gaining(attack, "warp_weapon"), when=_is_natural),
    spelling="Warp Weapon",
    words="warp weapon, broń osnowy, варп-оружие",
    example=Example("melee 5 Natural", attacker="Warp Weapon", target="AP 4"),
)
talent(
    "blazing_body",
    HARMLESS.yes(lambda blow: blow.line.subtype == "Fl"),
    immune("burning"),
    words="płonące ciało, пылающее тело",
    example=Example("1d4+3 E(Fl)", target="Blazing Body"),
)


def _may_wrestle_again(test: Test) -> bool:
    return "grapple" in test.about and "opposed" in test.about and not follow_ups.uses(test.sheet, "wrestler")


follow_ups.COUNTED_REROLLS.add("wrestler")
talent(
    "wrestler",
    ROLL["reroll"].yes(_may_wrestle_again),
    MOMENT["turn_end"].do(lambda work, _: follow_ups.renew_use(work, "wrestler")),
    words="zapaśnik, борец",
    example=Example("melee fist 5", target="Wrestler", situation=Situation(manoeuvre="grab")),
)
talent(
    "defiance",
    roll_rule("pass", of="fear"),
    words="nieugiętość, непокорность",
    example=Example("1", target="Defiance", then="fear"),
)
talent(
    "resistance_radiation",
    modifier("tests", 10, of="radiation_sickness"),
    spelling="Resistance (Radiation)",
    words="resistance promieniowanie, resistance радиация, resistance радиации",
    example=Example("1", target="Resistance (Radiation)", then="threats"),
)
