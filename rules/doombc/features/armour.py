"""Armour tags."""

from rules.doombc.contexts import Blow
from rules.doombc.feature import Example, quality, tag
from rules.doombc.hooks import DIRECT_HIT, JOINTLESS, MATCHES_PRIMITIVE, PIECE, SEALS


def _fragments(blow: Blow) -> bool:
    return blow.line.subtype == "Fr" and not DIRECT_HIT.by(blow.line)


tag(
    "soft",
    PIECE.set(0, when=lambda blow: blow.line.subtype == "Cr"),
    JOINTLESS.yes(),
    words="miękki, miękka, мягкая, мягкий",
    example=Example("1d4+4 I(Cr)", target="AP 3 Soft"),
)
tag(
    "flak",
    PIECE.change(lambda _, points, __: 2 * points, when=_fragments),
    words="przeciwodłamkowy, przeciwodłamkowa, флак, флак-броня",
    example=Example("1d4+6 X(Fr)", target="AP 2 Flak"),
)
quality(
    "direct",
    DIRECT_HIT.yes(),
    words="bezpośrednie, bezpośrednie trafienie, прямое, прямое попадание",
    example=Example("1d4+6 X(Fr) direct", target="AP 2 Flak"),
)
tag(
    "conductive",
    PIECE.set(0, when=lambda blow: blow.line.subtype == "El"),
    words="przewodzący, przewodząca, проводящая, проводящий, электропроводящая",
    example=Example("1d4+4 E(El)", target="AP 3 Conductive"),
)
tag(
    "primitive",
    MATCHES_PRIMITIVE.yes(),
    words="prymitywny, prymitywna, примитивная, примитивный",
    example=Example("1d4+6 Primitive", target="AP 2 Primitive"),
)
tag(
    "sealed",
    SEALS.add(1),
    words="szczelny, szczelna, hermetyczny, герметичная, герметичный",
    example=Example("13 C", target="Wounds 0/9 AP 2 Sealed"),
)
tag(
    "open",
    SEALS.set(0),
    words="otwarty, otwarta, открытая, открытый",
    example=Example("13 C", target="Wounds 0/9 AP 2 Sealed, Open"),
)
# The opposite of Soft, and what a piece is without either word.
tag("hard", words="twardy, twarda, твёрдая, твёрдый", example=Example("1d4+4 I(Cr)", target="AP 3 Hard"))
