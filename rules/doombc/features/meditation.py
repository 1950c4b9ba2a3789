"""This talent speeds up a rest."""

from rules.doombc.feature import Example, talent
from rules.doombc.features.clauses import flag

talent(
    "meditation",
    flag("meditates"),
    words="medytacja, медитация",
    example=Example("1", target="Meditation", target_effects=("fatigue",), then="meditation"),
)
