"""These qualities change the dice of a hit, or what is added to them."""

from rules.doombc.feature import ANY_AMOUNT, COUNT, POSITIVE, Example, quality
from rules.doombc.features.clauses import flag
from rules.doombc.hooks import (
    LINE,
    WIELDING,
)
from rules.orders import Situation

quality(
    "tearing",
    LINE["dropped_dice"].add(1),
    words="rozrywająca, rozrywający, rozdzierająca, терзающее, терзающий, терзающая, разрывное",
    example=Example("2d4+1 Tearing"),
)
quality(
    "proven",
    LINE["lowest_face"].add(),
    rating=COUNT,
    words="sprawdzona, sprawdzony, проверенное, проверенный, проверенная",
    example=Example("2d4+1 Proven(3)"),
)
quality(
    "extreme",
    LINE["extreme_from"].add(),
    rating=POSITIVE,
    words="ekstremalna, экстремальное",
    example=Example("1d4 X Extreme(3)", target="T 99", situation=Situation(location="left_leg"), house={}),
)
quality("mighty", WIELDING["strength_times"].add(1), words="potężna, могучее", example=Example("melee 2 Mighty"))
quality(
    "contained",
    WIELDING["strength_times"].set(0),
    words="samodzielna, samoczynna, автономное, сдержанное",
    example=Example("melee 5 Contained"),
)
quality("printed", flag("printed"), words="z bloku, из блока", example=Example("melee 5 printed"))
quality(
    "tainted",
    WIELDING["damage"].add(lambda wielding: wielding.sheet.bonus("Cor")),
    rating=ANY_AMOUNT,
    words="splugawiona, запятнанное, осквернённое",
    example=Example("melee 5 Tainted", attacker="Cor 34"),
)
