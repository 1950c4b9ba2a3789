"""Strategies for the lines of own effects that are sound, built from the notation's grammar."""

from hypothesis import strategies as st

from rules.doombc.notation import words
from rules.effects.notation.dialect import UNITS
from rules.registry import RULE_SETS

OWN = ["Rot", "Gnicie i smród", 'The "Shakes"; or worse', "Stunned", "Чума*2"]


def joined(*parts):
    return st.tuples(*(st.sampled_from(part) if isinstance(part, list) else part for part in parts)).map("".join)


def listed(item, most, separator=", "):
    return st.lists(item, min_size=1, max_size=most).map(separator.join)


def _can_be_left(declaration):
    needs_more = declaration.needs_part or declaration.needs or declaration.counterpart or declaration.level_is_penalty
    return declaration.by_hand != "refused" and not needs_more


def effect_lines(rules):
    declared = RULE_SETS[rules].effects.declared.by_kind
    is_klo = rules == "klo"
    figures = ["Atak", "Obrona", "IN", "WYT"] if is_klo else list(words.CHARACTERISTICS.keys)
    numbers = ["1", "2", "5", "21", "1000"]
    amounts = [*numbers, "1d5", "2d10+1", "(1d5+1)*2", "2d10kh1", "WYT" if is_klo else "1d5+T.b"]
    signed = ["+0", "-10", "+5", "+1000"]
    units = [f" {unit}s" for unit in UNITS.keys]
    own = ['"' + name.replace('"', '""') + '"' for name in OWN]
    left = [kind for kind, declaration in declared.items() if _can_be_left(declaration)]
    lasting = st.one_of(st.just(""), joined([" for "], amounts, units))
    test = joined(figures, signed)
    subjects = ["tests", *figures, *(f"{name} tests" for name in figures), f"tests but {figures[3]}/{figures[0]}"]
    happenings = [
        joined(left, lasting),
        joined(own, lasting),
        joined(amounts, [" "], [kind for kind in left if declared[kind].levels], lasting),
        joined(["heal "], amounts),
    ]
    if is_klo:
        subjects += ["damage"]
        harm = joined(["L+", "S+", "Ś+"], ["3", "k6", "(k6+1)x2"], ["", " slashing", " blunt/piercing"])
        happenings += [harm, joined(harm, [" ignores armour"])]
    else:
        subjects += ["to be hit", "melee to be hit", "shot hit", "melee damage", "Pen", "soak", "Dodge", "Trade (Cook)"]
        qualities = ["", " Pen 2", " Tearing", " Pen 3 Flame, Toxic(2)", " unsoakable", " Haywire(2), Shocking"]
        happenings += [
            joined(["5", "1d10+2", "2d10+T.b"], [" I", " R", " E(Fl)", " C(Tx)", " X"], qualities),
            joined(amounts, [" damage to "], listed(st.sampled_from(figures), 2, "/")),
        ]
    happening = joined(st.one_of(st.just(""), joined(test, [" or "])), st.one_of(happenings))
    heads = st.one_of(
        st.sampled_from(["at once", "each turn", "at turn start", "then"]), joined(["every "], numbers, units)
    )
    bonus_clause = st.lists(st.sampled_from(subjects), min_size=1, max_size=3, unique=True).flatmap(
        lambda picked: st.tuples(*(joined([subject], signed) for subject in picked)).map(", ".join)
    )
    once_only = [bonus_clause, joined(["for "], amounts, units), joined(["until "], test)]
    repeatable = st.one_of(
        joined(heads, [": "], listed(happening, 2)),
        joined(["no "], list(RULE_SETS[rules].effect_notation({}).bars)),
        joined(["immune: "], listed(st.sampled_from([*declared, *own]), 2)),
    )
    clauses = st.tuples(st.tuples(*(st.one_of(st.just(""), each) for each in once_only)), listed(repeatable, 2, "; "))
    return clauses.map(lambda drawn: "; ".join(filter(None, (*drawn[0], drawn[1]))))
