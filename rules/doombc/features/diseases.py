"""These talents help against disease, and to recover."""

from rules.doombc.feature import Example, talent
from rules.doombc.features.clauses import flag, modifier

talent(
    "resistance_disease",
    modifier("tests", 10, of="disease"),
    spelling="Resistance (Disease)",
    words="resistance diseases, resistance choroba, resistance choroby, resistance болезнь, resistance болезни, "
    "resistance болезням",
    example=Example("1", target="Resistance (Disease)", target_effects=("deadly_disease",), then="rest"),
)
talent(
    "meditation",
    flag("meditates"),
    words="medytacja, медитация",
    example=Example("1", target="Meditation", target_effects=("fatigue",), then="meditation"),
)
