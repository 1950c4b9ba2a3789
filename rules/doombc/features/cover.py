"""These features bear on cover and surprise."""

from rules.doombc.contexts import Blow
from rules.doombc.effects import cover
from rules.doombc.feature import Example, Rating, quality, talent, trait
from rules.doombc.features.clauses import flag
from rules.doombc.hooks import BLOW, SUCCESS
from rules.orders import Situation


def _hunkered_behind_it(blow: Blow) -> bool:
    """A bare place gains the cover's AP only once."""
    met = cover.met_by(blow)
    return cover.is_hunkered(blow.sheet) and not (met and blow.location in cover.bare_places(met))


def _wrecks(blow: Blow) -> bool:
    met = cover.met_by(blow)
    direct = not blow.line.covers_area or blow.line.flag("direct_hit")
    return bool(met and direct and cover.material_of(met).brittle)


talent(
    "hunker_down",
    BLOW["cover"].change(lambda _, points, __: 2 * points, when=_hunkered_behind_it),
    reads={"hunkered", cover.COVER},
    words="przyczajenie, залегание",
    example=Example("1d4+6", target="Hunker Down", target_effects=("hunkered",), situation=Situation(cover=2)),
)
talent(
    "rapid_reaction",
    flag("escapes_surprise"),
    words="szybka reakcja, быстрая реакция",
    example=Example("1", target="Rapid Reaction", then="surprise"),
)
trait(
    "soulless",
    BLOW["pen"].add(lambda blow: blow.line.rating("change")),
    words="bezduszny, bezduszna, бездушный, бездушная",
    example=Example("1d4+4 Change(2)", target="AP 3 Soulless"),
)
quality(
    "change",
    BLOW["cover"].add(lambda blow: -blow.line.rating("change")),
    rating=Rating(),
    words="przemiana, перемены",
    example=Example("1d4+4 Change(2)", situation=Situation(cover=3)),
)
quality(
    "wrecker",
    BLOW["cover"].change(lambda _, points, __: points - points // 2, when=_wrecks),
    SUCCESS["extra_dice"].add(when=lambda success: "stone_target" in success.attack.words),
    rating=Rating(),
    reads={cover.COVER},
    words="burząca, burzący, крушитель",
    example=Example("melee 1 Wrecker(1)", situation=Situation(situation="stone target")),
)
