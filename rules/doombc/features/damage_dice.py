"""Qualities that change the dice of a hit, or what is added to them."""

from rules.doombc.feature import ANY_AMOUNT, COUNT, POSITIVE, Example, quality
from rules.doombc.hooks import DROPPED_DICE, EXTREME_FROM, LOWEST_FACE, PRINTED, STRENGTH_TIMES, WIELDED_DAMAGE
from rules.orders import Situation

quality(
    "tearing",
    DROPPED_DICE.add(1),
    words="rozrywająca, rozrywający, rozdzierająca, терзающее, терзающий, терзающая, разрывное",
    example=Example("2d4+1 Tearing"),
)
quality(
    "proven",
    LOWEST_FACE.add(),
    rating=COUNT,
    words="sprawdzona, sprawdzony, проверенное, проверенный, проверенная",
    example=Example("2d4+1 Proven(3)"),
)
quality(
    "extreme",
    EXTREME_FROM.add(),
    rating=POSITIVE,
    words="ekstremalna, экстремальное",
    example=Example("1d4 X Extreme(3)", target="T 99", situation=Situation(location="left_leg"), house={}),
)
quality("mighty", STRENGTH_TIMES.add(1), words="potężna, могучее", example=Example("melee 2 Mighty"))
quality(
    "contained",
    STRENGTH_TIMES.set(0),
    words="samodzielna, samoczynna, автономное, сдержанное",
    example=Example("melee 5 Contained"),
)
quality("printed", PRINTED.yes(), words="z bloku, из блока", example=Example("melee 5 printed"))
quality(
    "tainted",
    WIELDED_DAMAGE.add(lambda wielding: wielding.sheet.bonus("Cor")),
    rating=ANY_AMOUNT,
    words="splugawiona, запятнанное, осквернённое",
    example=Example("melee 5 Tainted", attacker="Cor 34"),
)
