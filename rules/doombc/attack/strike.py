"""A strike of `doombc` carries all that its hits need to know of the attack that sent them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules import orders
from rules.doombc.attack.aiming import WeakSpot

PERFECT_ROLL = "perfect_roll"


class OpposedRoll(Struct, frozen=True, omit_defaults=True):
    """This is the attacker's half of an opposed test, with the words of the situation in which it was made."""

    score: int
    target: int
    unnatural: bool = False
    words: tuple[str, ...] = ()
    resisted: Annotated[int, Meta(ge=1, le=100)] | None = None
    """This is the target's d100, if it was rolled at the table."""


class Strike(orders.Strike, frozen=True, kw_only=True):
    """It is stored, so a new field needs a default, and bounds in `check_strike` if it is a number."""

    # The damage
    figures: dict[str, int] = {}
    """These are the attacker's bonuses that the line names."""
    added: int = 0
    extra_dice: int = 0
    first_hit_dice: int = 0
    """This many of the extra dice are only for the first hit."""
    extreme_dice: int = 0
    """This many of the first hit's dice can be Extreme, whatever the line says of extra dice."""
    rerolls_damage: bool = False
    """The better of two damage rolls counts."""
    pen_factor: int = 1
    doubled: bool = False
    minor: bool = False
    degrees: int = 0
    shares_roll: Literal["", "first", "later"] = ""
    """Under a blast on several, only the first target's die may be swapped for the degrees."""
    own_figures: bool = False
    """Its line was worked out from its target's figures or degrees, as a fall's is."""
    jams_on: tuple[int, ...] = ()
    """These faces of its first damage die jam the weapon."""

    # What protects the target
    clear_cover: bool = False
    meets_cover: bool = False
    """It meets whatever cover its target is in as each hit lands, in place of `cover`."""
    cover_ruled: bool = False
    """A GM has ruled on `cover`, which a dive then does not change."""
    flanks: bool = False
    """It comes from outside the arc of a hand shield."""
    called: bool = False
    weak_spot: WeakSpot | None = None
    bypass: bool = False
    """It gets past daemonic traits, whatever its line."""
    no_psyker: bool = False
    past_fields: bool = False

    # The target's reaction
    evade_modifier: int = 0
    melee: bool = False
    unarmed: bool = False
    """It is an unarmed blow, and not an Unarmed Warrior's."""
    single_blow: bool = False
    """It is struck in melee, and is neither swift nor lightning."""
    most_hits: int = 0
    """Of the hits that are left after evasion, only so many land. At 0, all do."""
    unseen: bool = False
    dive: str = ""
    """The target's Dodge is a dive behind this material, or out of reach."""
    size: int = 0
    """This is the attacker's Size."""
    sprayed: bool = False
    metres: int = 0
    """This is the range of a spray."""

    # What follows from it
    manoeuvre: str = ""
    """This manoeuvre lands it in its own way."""
    by: int = 0
    """This is the attacker's id, for such a manoeuvre."""
    effort: OpposedRoll | None = None
    widened: bool = False
    """A small room widens the radius of its Blast, which the line still gives as it was written."""
    stuns: bool = False
    """What gets through the soak stuns, and takes no Wounds."""
    follow_up: str = ""
    """It was sent by this free attack."""
    again: orders.Situation | None = None
    """Its attacker may repeat it in this way if it comes to nothing."""
    row: int | None = None
    """A GM has ruled that its critical effect is this row."""
    source: str = ""
    """This condition or trait deals it, where no attacker does."""

    @property
    def was_perfect(self) -> bool:
        return any(bonus.reason == PERFECT_ROLL for bonus in self.bonuses)

    @property
    def is_a_hit(self) -> bool:
        return not (self.manoeuvre and self.line.startswith("0 "))

    @property
    def own_cover(self) -> bool:
        return self.meets_cover
