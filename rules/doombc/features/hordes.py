"""These features do nothing but cut hordes down."""

from rules.doombc.attack.plan import AttackPlan
from rules.doombc.character.sheet import half_up
from rules.doombc.feature import AMOUNT, Example, quality, talent
from rules.doombc.features.clauses import modifier
from rules.doombc.hooks import (
    ATTACK,
    HORDE_TOLL,
)
from rules.orders import Situation

_CROWD = "Magnitude 40"


def _sweeping(attack: AttackPlan) -> bool:
    return not attack.melee and (attack.burst or attack.line.covers_area)


quality(
    "devastating",
    HORDE_TOLL["soaked_or_not"].do(lambda _, rating: rating),
    rating=AMOUNT,
    words="niszczycielska, опустошительное",
    example=Example("1d4+2 Devastating(3)", target=_CROWD),
)
talent(
    "whirlwind_of_death",
    modifier("magnitude", lambda attack: half_up(attack.attacker.bonus("WS")), of="single_blow"),
    words="wir śmierci, ураган смерти",
    example=Example(attacker="Whirlwind of Death", target=_CROWD),
)
talent(
    "storm_of_lead",
    ATTACK["magnitude"].add(lambda attack: half_up(attack.attacker.bonus("BS")), when=_sweeping),
    words="burza ołowiu, свинцовый дождь",
    example=Example("50m S/2/- 5", attacker="Storm of Lead", target=_CROWD, situation=Situation(mode="semi")),
)
