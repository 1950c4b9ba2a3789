"""These are the rules that come with a melee weapon's type."""

from rules.doombc.feature import Example, melee_type
from rules.doombc.features.clauses import modifier

melee_type(
    "mace",
    modifier("hit", 10, but="called"),
    example=Example("melee mace 5"),
)
