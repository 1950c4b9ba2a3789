"""Some effects tie two characters together, as a grapple does, and bear only on attacks between those two.

An attack sees sheets and no ids, so both halves of a link carry the same mark, which is the id of whoever made it.
"""

from rules.doombc.character.sheet import Sheet
from rules.doombc.effects import DECLARED
from rules.doombc.effects.engine import EFFECTS
from rules.effects import Effect
from rules.work import Work

_MARK = "link"


def tie(first: Work[Sheet], kind: str, second: Work[Sheet]) -> None:
    """Give the first character this effect, and the second its counterpart."""
    counterpart = DECLARED.by_kind[kind].counterpart
    EFFECTS.impose(first, Effect(kind=kind, partner=second.who).with_count(_MARK, first.who))
    EFFECTS.impose(second, Effect(kind=counterpart, partner=first.who).with_count(_MARK, first.who))


def facts(attacker: Sheet, target: Sheet) -> list[str]:
    """Return `linked:` with the kind and with each tag of the attacker's effects that tie it to this target."""
    found = list[str]()
    for effect in attacker.effects:
        if effect.partner is None:
            continue
        declaration = DECLARED.of(effect)
        if any(each.count(_MARK) == effect.count(_MARK) for each in target.of_kind(declaration.counterpart)):
            found += (f"linked:{name}" for name in (effect.kind, *declaration.tags))
    return found
