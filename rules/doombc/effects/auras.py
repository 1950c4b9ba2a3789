"""A fighter's mere presence acts on the others. The bot has no map, so all in the fight count as in range."""

import re
from collections.abc import Sequence

from rules import limits
from rules.doombc.character.sheet import Sheet
from rules.doombc.effects.engine import EFFECTS
from rules.effects import Effect
from rules.parts import Auras
from rules.work import Work

_USUAL_PRESENCE = 10
_PENALTY = re.compile(r"(?:^|,)\D*([0-9]{1,9})")
"""This is the X of `X/Y`. A sheet that has been updated may hold several such pairs."""
_UNMOVED = ("daemonic", "from_beyond", "machine", "stuff_of_nightmares")
LEADERS = {"led_into_hell": "into_the_jaws_of_hell", "disciplined": "iron_discipline"}
"""Each of these effects is given by a leader with this talent."""
FROM_A_LEADER = "leader"


def presence(sheet: Sheet) -> int:
    """Return what this character's Daemonic Presence takes off the W tests of its foes."""
    if not sheet.trait("daemonic_presence"):
        return 0
    ratings = map(int, _PENALTY.findall(sheet.remarks.get("daemonic_presence", "")))
    return min(limits.NUMBER, max(ratings, default=_USUAL_PRESENCE))


class DoomAuras(Auras[Sheet]):
    def concern(self, sheet: Sheet) -> bool:
        return sheet.under.has("from_aura") or any(map(sheet.trait, ("daemonic_presence", *LEADERS.values())))

    def expose(self, work: Work[Sheet], allies: Sequence[Sheet], foes: Sequence[Sheet]) -> None:
        leaderless = [kind for kind, talent in LEADERS.items() if not any(ally.trait(talent) for ally in allies)]
        EFFECTS.end(work, lambda effect: effect.cause == FROM_A_LEADER and effect.key in leaderless)
        penalty = 0 if any(map(work.sheet.trait, _UNMOVED)) else max(map(presence, foes), default=0)
        if -penalty != work.sheet.level("daemon_near"):
            EFFECTS.end(work, lambda effect: effect.key == "daemon_near")
            if penalty:
                EFFECTS.impose(work, Effect(kind="daemon_near", level=-penalty))
