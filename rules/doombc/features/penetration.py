"""These qualities change what soaks a hit."""

from rules.doombc.contexts import Blow
from rules.doombc.feature import COUNT, Example, quality
from rules.doombc.features.clauses import flag
from rules.doombc.hooks import (
    BLOW,
    SUCCESS,
)
from rules.orders import Situation

_DEGREES_TO_DOUBLE_PEN = 3
_PRIMITIVE_BONUS_CAP = 6
_LANCE_CAP = 20


def _doubled(context: object, value: int, rating: int) -> int:
    return 2 * value


def _felled(blow: Blow, bonus: int, rating: int) -> int:
    return bonus - min(rating, blow.sheet.unnatural_rating("T"))


quality(
    "razor_sharp",
    SUCCESS["pen_times"].change(_doubled, when=lambda success: success.degrees >= _DEGREES_TO_DOUBLE_PEN),
    words="ostra jak brzytwa, ostry jak brzytwa, бритвенно острое, бритвенно острый, бритвенно острая",
    example=Example("melee 5 Pen 2 Razor Sharp", target="AP 4"),
)
quality(
    "melta",
    SUCCESS["pen_times"].change(_doubled, when=lambda success: success.attack.close),
    words="termiczna, мельта",
    example=Example("20m S/-/- 8 Pen 2 Melta", target="AP 4", situation=Situation(range="short")),
)
quality(
    "primitive",
    BLOW["armour"].change(
        lambda _, points, __: points + min(points, _PRIMITIVE_BONUS_CAP),
        when=lambda blow: not blow.piece_flag("matches_primitive"),
    ),
    words="prymitywna, prymitywny, примитивное, примитивный, примитивная",
    example=Example("1d4+6 Primitive", target="AP 2"),
)
quality(
    "lance",
    BLOW["armour_and_cover"].change(lambda _, points, __: min(points, _LANCE_CAP)),
    words="lanca, копьё, пика",
    example=Example("1d4+24 Lance", target="AP 25"),
)
quality(
    "felling",
    BLOW["toughness"].change(_felled),
    rating=COUNT,
    words="powalająca, druzgocząca, druzgoczący, разящее, разящий, разящая",
    example=Example("1d4+5 Felling(2)", target="Unnatural T(4)"),
)
quality(
    "unsoakable",
    flag("skips_soak"),
    words="bez redukcji, nieredukowalne, непоглощаемый, непоглощаемого, непоглощаемое",
    example=Example("1d4 unsoakable", target="AP 4"),
)
quality(
    "ignores_armour",
    flag("skips_armour"),
    words="ignores armor, ignoruje pancerz, ignorują pancerz, игнорирует броню, игнорирующий броню",
    example=Example("1d4+2 ignores armour", target="AP 4"),
)
quality(
    "ignores_natural_armour",
    flag("skips_natural_armour"),
    words="ignoruje naturalny pancerz, игнорирует естественную броню, ignores natural armor",
    example=Example("1d4+2 ignores natural armour", target="Natural Armour(2)"),
)
quality(
    "flush",
    BLOW["cover"].set(0),
    flag("flows_round"),
    words="omijająca osłonę, омывание",
    example=Example("1d4+2 Flush", situation=Situation(cover=2)),
)
