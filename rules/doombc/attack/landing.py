"""A strike is changed by a GM's ruling, and lands on a person or a horde."""

from contextlib import suppress

from msgspec.structs import replace

from rules.dice import parse
from rules.doombc.attack.manoeuvre import MANOEUVRES
from rules.doombc.attack.reactions import evade
from rules.doombc.attack.steps import HitsFlyOver
from rules.doombc.attack.strike import Strike
from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import hit
from rules.doombc.damage.steps import Hurt
from rules.doombc.hordes import hit as hordes_hit
from rules.doombc.notation import read_damage
from rules.errors import Refusal
from rules.orders import Adjustment, Reaction
from rules.parsing.text import typed_line
from rules.work import Work


def adjust(strike: Strike, adjustment: Adjustment) -> Strike:
    line = read_damage(strike.line)
    if adjustment.damage:
        new = read_damage(typed_line(adjustment.damage))
        with suppress(Refusal):  # dice or a number alone leave the rest of the line as it was
            new = replace(line, dice=parse(adjustment.damage))
        line = new
        if not (line.dice.pools or line.dice.names):  # a number is the whole damage, so nothing is added to it
            others = tuple(bonus for bonus in strike.bonuses if bonus.of not in ("damage", "dropped", "later_hits"))
            strike = replace(strike, added=0, extra_dice=0, first_hit_dice=0, doubled=False, bonuses=others)
    if adjustment.type:
        typed = read_damage(f"0 {adjustment.type}")
        line = replace(line, type=typed.type, subtype=typed.subtype)
    moved = adjustment.location not in (None, strike.locations[0])
    return replace(
        strike,
        line=str(line),
        locations=(adjustment.location,) * len(strike.locations) if adjustment.location else strike.locations,
        weak_spot=None if moved and strike.weak_spot == "eye" else strike.weak_spot,
        cover=strike.cover if adjustment.cover is None else adjustment.cover,
        cover_ruled=adjustment.cover is not None,
        meets_cover=strike.meets_cover and adjustment.cover is None,
        called=strike.called or adjustment.location is not None,
        waived=adjustment.waive or (),
        row=adjustment.row,
    )


def within_limit(work: Work[Sheet], strike: Strike) -> Strike:
    """Return the strike without the hits beyond the most that can land."""
    if not 0 < strike.most_hits < len(strike.locations):
        return strike
    work.note(HitsFlyOver(len(strike.locations) - strike.most_hits))
    return replace(strike, locations=strike.locations[: strike.most_hits])


def inflicts(strike: Strike, before: Sheet, work: Work[Sheet]) -> bool:
    """A strike must cost Wounds, unless its line has no damage to deal. Then any hit will do."""
    if read_damage(strike.line).deals_nothing:
        return any(isinstance(step, Hurt) for step in work.steps)
    return work.sheet.wounds + work.sheet.ablative < before.wounds + before.ablative


def land(work: Work[Sheet], strike: Strike, reaction: Reaction, in_fight: bool) -> None:
    if work.sheet.horde:
        hordes_hit.land(work, strike)
        return
    manoeuvre = MANOEUVRES.get(strike.manoeuvre)
    lands = manoeuvre.land if manoeuvre and manoeuvre.land else hit.land
    lands(work, within_limit(work, evade(work, strike, reaction, in_fight)))
    if work.sheet.counts and not in_fight:  # no turn would clear them
        work.change(counts={})
