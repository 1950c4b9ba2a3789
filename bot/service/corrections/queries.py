"""This query fills the Adjust panel."""

from msgspec import Struct

from bot.service import parts
from bot.service.access import About, Access, about
from bot.service.attacks.requests import Attack
from bot.service.corrections.requests import Adjust
from bot.service.corrections.rulings import adjustable, amount_of, attack_dice
from bot.service.journal.entry import Landed
from bot.service.options import takes
from rules.orders import Adjustment


class AdjustPanel(Struct, frozen=True):
    about: About
    entry: int
    index: int | None
    """This is the strike being adjusted, or None for all of them."""
    places: list[int]
    landed: Landed | None
    ruled: Adjustment
    amount: str | None
    waivable: tuple[str, ...]
    types: list[str]
    fields: list[str]
    """This rule set lets a GM rule on these parts of a hit."""
    rolls: dict[int, tuple[str, list[int]]]
    """Each attacker's id leads to their name, and to the dice that decided whether they hit."""
    modifier: int | None
    """This is the attack's modifier, in a rule set that takes one."""
    missable: bool = False


def adjust_panel(access: Access, number: int, index: int | None) -> AdjustPanel:
    entry = adjustable(access, number)
    body = entry.body
    names = {section.character: section.name for section in entry.body.sections}
    if len(body.landed) == 1:
        index = next(iter(body.landed))
    elif index not in body.landed:
        index = None
    chosen = [each for place, each in body.landed.items() if index in (None, place)]
    waivable = tuple(dict.fromkeys(kind for each in chosen for kind in (*each.waivable, *each.strike.waived)))
    ruled = body.adjustments.get(index or 0, Adjustment())
    first = next(iter(chosen), None)
    amount = amount_of(body.request)
    rules = access.rules
    modifier = None
    if isinstance(body.request, Attack) and takes(rules, "attack", "modifier"):
        modifier = body.request.situation.modifier or 0
    return AdjustPanel(
        about=about(access),
        entry=entry.number,
        index=index,
        places=list(body.landed),
        landed=first,
        ruled=ruled,
        amount=amount,
        waivable=waivable,
        types=list(rules.damage_types),
        fields=[name for name in Adjustment.__struct_fields__ if takes(rules, "adjust", name, Adjust.common)],
        rolls={who: (names.get(who, ""), [die.value for die in dice]) for who, dice in attack_dice(body).items()},
        modifier=modifier,
        missable=any(parts.may_miss(rules, each.strike) for each in chosen),
    )
