"""These tags change how a piece of armour protects."""

from rules.doombc.contexts import Blow, Placing, Score
from rules.doombc.feature import ANY_AMOUNT, Example, quality, tag
from rules.doombc.features.clauses import flag
from rules.doombc.features.steps import Deflected
from rules.doombc.hooks import (
    BLOW,
    LOCATION,
    SCORE,
)
from rules.doombc.notation import read_armour
from rules.orders import Situation


def _fragments(blow: Blow) -> bool:
    return blow.line.subtype == "Fr" and not blow.line.flag("direct_hit")


tag(
    "soft",
    BLOW["piece"].set(0, when=lambda blow: blow.line.subtype == "Cr"),
    flag("jointless"),
    words="miękki, miękka, мягкая, мягкий",
    example=Example("1d4+4 I(Cr)", target="AP 3 Soft"),
)
tag(
    "flak",
    BLOW["piece"].change(lambda _, points, __: 2 * points, when=_fragments),
    words="przeciwodłamkowy, przeciwodłamkowa, флак, флак-броня",
    example=Example("1d4+6 X(Fr)", target="AP 2 Flak"),
)
quality(
    "direct",
    flag("direct_hit"),
    words="bezpośrednie, bezpośrednie trafienie, прямое, прямое попадание",
    example=Example("1d4+6 X(Fr) direct", target="AP 2 Flak"),
)
tag(
    "conductive",
    BLOW["piece"].set(0, when=lambda blow: blow.line.subtype == "El"),
    words="przewodzący, przewodząca, проводящая, проводящий, электропроводящая",
    example=Example("1d4+4 E(El)", target="AP 3 Conductive"),
)
tag(
    "primitive",
    flag("matches_primitive"),
    words="prymitywny, prymitywna, примитивная, примитивный",
    example=Example("1d4+6 Primitive", target="AP 2 Primitive"),
)
tag(
    "sealed",
    flag("seals"),
    words="szczelny, szczelna, hermetyczny, герметичная, герметичный, закрытая",
    example=Example("13 C", target="Wounds 0/9 AP 2 Sealed"),
)
tag(
    "void",
    flag("holds_air"),
    words="próżniowy, пустотная",
    example=Example("1", target="AP 2 Void", then="vacuum"),
)
tag(
    "open",
    flag("never_seals"),
    words="otwarty, otwarta, открытая, открытый",
    example=Example("13 C", target="Wounds 0/9 AP 2 Sealed, Open"),
)
# The opposite of Soft, and what a piece is without either word.
tag("hard", words="twardy, twarda, твёрдая, твёрдый, жёсткая", example=Example("1d4+4 I(Cr)", target="AP 3 Hard"))
tag(
    "stacks",
    flag("stacks"),
    words="sumuje się, складывается, stacking",
    example=Example("1d4+5", target="AP 2", worn="2 stacks"),
)


def _deflect(placing: Placing, rating: str) -> str:
    rolled = placing.work.dice.roll(10, "gorget")
    placing.work.note(Deflected(rolled, int(rating), rolled >= int(rating)))
    return "torso" if rolled >= int(rating) else "head"


def _stray_head_hit(placing: Placing) -> bool:
    """A gorget that was stored without its figure can do nothing."""
    return placing.location == "head" and not placing.strike.called and placing.tags["gorget"].isdecimal()


tag(
    "gorget",
    LOCATION.do(_deflect, when=_stray_head_hit),
    rating=ANY_AMOUNT,
    words="obojczyk, горжет",
    example=Example("1d2+5", target="AP 1/3/0/0 Gorget(7)", situation=Situation(location="head")),
)


def raised_by_armour(score: Score) -> int:
    return sum(read_armour(gear.line).raises.get(score.characteristic, 0) for gear in score.sheet.armour)


def _capped(score: Score, agility: int, rating: int) -> int:
    caps = (read_armour(gear.line).max_agility for gear in score.sheet.armour)
    return min([agility, *(cap for cap in caps if cap is not None)])


tag("raises", SCORE["value"].add(raised_by_armour), apart=True, example=Example(attacker="AP 8 S+20"))
tag(
    "max_agility",
    SCORE["value"].change(_capped, when=lambda score: score.characteristic == "A"),
    apart=True,
    example=Example(target="A 60 AP 1 Max.A 40", reacts=True),
)
