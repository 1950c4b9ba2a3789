"""This module finds the built-in effects that a line can say in full, for a GM to copy."""

from msgspec.structs import replace

from rules.effects.declaration import NOTHING, Declaration
from rules.effects.notation.dialect import HEAD_OF, EffectNotation, as_bonuses, as_modifier
from rules.effects.notation.printing import standard_line
from rules.effects.notation.reading import read_effect
from rules.errors import Refusal


def _without_labels(declaration: Declaration) -> Declaration:
    """Leave out what only names an effect, and give each modifier one figure, as a line does."""
    modifiers = (
        replace(as_modifier(bonus), when=modifier.when, per_level=modifier.per_level)
        for modifier in declaration.modifiers
        for bonus in as_bonuses(modifier)
    )
    return replace(declaration, words=(), by_hand=NOTHING.by_hand, modifiers=tuple(modifiers))


def _acts_by_its_name(notation: EffectNotation, kind: str) -> bool:
    ends_another = any(kind in other.ended_by for other in notation.declared.by_kind.values())
    return ends_another or kind in notation.with_further_rules


def as_own_effect(notation: EffectNotation, kind: str) -> Declaration | None:
    """Return what the line of a built-in effect is read into, or None if a line would lose anything of it.

    A tag is a loss too, since it brings rules that a line cannot say.
    """
    wanted = _without_labels(notation.declared.by_kind[kind])
    has_heads = all(trigger.every or trigger.on in HEAD_OF for trigger in wanted.triggers)
    if wanted.tags or not has_heads or _acts_by_its_name(notation, kind):
        return None
    try:
        copy = read_effect(notation, standard_line(notation, wanted))
    except Refusal:
        return None
    return copy if copy == wanted else None
