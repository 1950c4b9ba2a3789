"""These features bear on psychic powers."""

from rules.doombc.feature import Example, talent
from rules.doombc.features.clauses import modifier

talent(
    "resistance_psychic_powers",
    modifier("tests", 10, of="psychic"),
    spelling="Resistance (Psychic Powers)",
    words="resistance psychic, resistance psychic power, resistance moce psioniczne, resistance психосилы, "
    "resistance психосилам, resistance психические силы",
    example=Example("1", target="Resistance (Psychic Powers)", then="power"),
)
