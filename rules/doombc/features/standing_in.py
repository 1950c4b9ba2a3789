"""With these, a character spends a Reaction on a hit that was meant for an ally."""

from msgspec.structs import replace

from rules.doombc.attack import follow_ups, reactions
from rules.doombc.attack.follow_ups import FOLLOW_UPS
from rules.doombc.attack.manoeuvre import MANOEUVRES
from rules.doombc.attack.strike import Strike
from rules.doombc.character.sheet import Sheet
from rules.doombc.feature import Example, talent, trait
from rules.doombc.notation import read_damage
from rules.errors import Term
from rules.follow_ups import FollowUp, StandIn
from rules.work import Work


def _can_parry(sheet: Sheet, strike: Strike) -> bool:
    return bool(sheet.trait("bodyguard")) and "parry" in reactions.available(sheet, replace(strike, sender=""))


def _parry(work: Work[Sheet], strike: Strike) -> Strike:
    left = reactions.evade(work, replace(strike, sender=""), "parry", in_fight=True)
    return replace(left, sender=strike.sender)


def _can_step_in(sheet: Sheet, strike: Strike) -> bool:
    """Nobody can stand between an ally and an area, an attack that is not seen coming, or a move that is no hit."""
    is_a_move = strike.effort is not None or (strike.manoeuvre and not MANOEUVRES[strike.manoeuvre].rolled)
    in_its_way = not (is_a_move or strike.unseen or read_damage(strike.line).covers_area)
    able = reactions.can_move(sheet) and follow_ups.has_a_reaction(sheet)
    return bool(sheet.trait("fanatic")) and in_its_way and able


def _step_in(work: Work[Sheet], strike: Strike) -> Strike:
    """The ally's cover and helplessness are no longer of any account."""
    follow_ups.spend_a_reaction(work)
    return replace(strike, evadable=False, doubled=False, cover=0, clear_cover=False, meets_cover=False)


FOLLOW_UPS.add(FollowUp("bodyguard", Term("trait", "bodyguard"), stand_in=StandIn("evades", _can_parry, _parry)))
FOLLOW_UPS.add(FollowUp("fanatic", Term("trait", "fanatic"), stand_in=StandIn("takes", _can_step_in, _step_in)))
talent("bodyguard", words="ochroniarz, телохранитель", example=Example(target="Bodyguard"))
trait("fanatic", words="fanatyk, фанатик", example=Example(target="Fanatic"))
