"""What makes a daemon hard to hurt, and the weapons that get past it."""

from rules.doombc.contexts import Threat
from rules.doombc.feature import COUNT, Example, quality, trait
from rules.doombc.hooks import BONUS, BYPASSES_DAEMONS, IMMUNE, SOAKED_BY_WILL, TOUGHNESS

_NIGHTMARE_IMMUNITIES = frozenset({"stunned", "bleeding", "blood_loss", "fatigue", "poisoned", "rad"})


def _nothing_to_a_nightmare(threat: Threat) -> bool:
    return not threat.bypass and (threat.kind in _NIGHTMARE_IMMUNITIES or (threat.from_row and threat.kind != "death"))


trait(
    "daemonic",
    BONUS.add(when=lambda score: score.characteristic == "T"),
    TOUGHNESS.change(lambda _, bonus, rating: bonus - rating, when=lambda blow: blow.line.bypasses_daemons),
    IMMUNE.yes(lambda threat: threat.kind in ("poisoned", "rad") and not threat.bypass),
    rating=COUNT,
    words="demonic, demoniczny, demoniczna, демонический, демоническое, демоническая",
    example=Example("1d4+5 Toxic", target="Daemonic(3)"),
)
trait(
    "stuff_of_nightmares",
    IMMUNE.yes(_nothing_to_a_nightmare),
    words="istota z koszmaru, istota z koszmarów, порождение кошмаров, порождение кошмара",
    example=Example("1d3+4 Concussive(0)", target="Stuff of Nightmares"),
)
quality(
    "warp_weapon",
    SOAKED_BY_WILL.yes(),
    BYPASSES_DAEMONS.yes(),
    reads={"W"},
    words="broń osnowy, варп-оружие",
    example=Example("1d4+3 Warp Weapon", target="W 45 AP 4"),
)
quality(
    "force",
    BYPASSES_DAEMONS.yes(),
    words="psioniczna, психосиловое",
    example=Example("1d4+4 Force", target="Daemonic(3)"),
)
quality(
    "sanctified",
    BYPASSES_DAEMONS.yes(),
    words="uświęcona, освящённое",
    example=Example("1d4+4 Sanctified", target="Daemonic(3)"),
)
