"""This talent hardens a character against poison."""

from rules.doombc.character.sheet import half_up
from rules.doombc.feature import Example, talent
from rules.doombc.features.clauses import flag, halves
from rules.doombc.hooks import BLOW

talent(
    "snake_eater",
    BLOW["damage_taken"].change(lambda _, damage, __: half_up(damage), when=lambda blow: blow.line.subtype == "Tx"),
    flag("halves_poison"),
    halves("poison", "poisoned", "comedown"),
    words="pożeracz węży, пожиратель змей",
    example=Example("1d4+8 C(Tx) Toxic", target="Snake Eater"),
)
