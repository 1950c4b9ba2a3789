"""A form writes an effect with a field for each kind of clause. Discord allows five fields, so it has two pages."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from rules.effects.declaration import INSTANT, Declaration
from rules.effects.notation.dialect import HEADS, MOMENTS, ending_test
from rules.effects.notation.phrases import cut, scan
from rules.errors import Refusal
from rules.parsing.text import clean

Page = Literal["state", "events"]
BONUSES = "bonuses"
BARRED = "no"
FIELDS: dict[Page, tuple[str, ...]] = {
    "state": (BONUSES, BARRED, "immune", "for", "until"),
    "events": ("at_once", "each_turn", "at_turn_start", "every", "then"),
}
"""Each field but the bonuses has the key of the word that begins its clauses."""
KEYS = tuple(key for keys in FIELDS.values() for key in keys)
_WITHOUT_COLON = (BARRED, "for", "until", "every")


def parts_of(declaration: Declaration) -> dict[str, Declaration]:
    """Return, by field, a declaration with that field's clauses alone."""
    ending = tuple(filter(ending_test, declaration.triggers))
    others = [trigger for trigger in declaration.triggers if trigger not in ending]
    at_moments = {
        head: Declaration(triggers=tuple(trigger for trigger in others if trigger.on == moment))
        for head, moment in MOMENTS.items()
    }
    return at_moments | {
        BONUSES: Declaration(modifiers=declaration.modifiers),
        BARRED: Declaration(bars=declaration.bars),
        "immune": Declaration(immune=declaration.immune),
        "for": Declaration(lasts="" if declaration.lasts == INSTANT else declaration.lasts),
        "until": Declaration(triggers=ending),
        "every": Declaration(triggers=tuple(declaration.periodic)),
        "then": Declaration(afterwards=declaration.afterwards),
    }


def text_of(key: str, line: str) -> str:
    """Return a field's text from the line of its part: a row for each clause, without the words that begin it."""
    if key in (BONUSES, "every"):  # a period may be one word with its head
        return "\n".join(cut(line, ";"))
    rows = []
    for clause in filter(None, cut(line, ";")):
        scanner = scan(clause)
        scanner.word(HEADS)
        scanner.take(":")
        rows.append(scanner.text[scanner.at :].strip())
    return "\n".join(rows)


def _head(key: str) -> str:
    return key.replace("_", " ") + ("" if key in _WITHOUT_COLON else ":")


def _clauses(key: str, rows: Iterable[str]) -> Iterator[str]:
    head = _head(key)
    for clause in (clause for row in rows for clause in cut(clean(row), ";") if clause):
        has_its_head = key == BONUSES or scan(clause).word(HEADS) == key
        yield clause if has_its_head else f"{head} {clause}"


def line_of(values: Mapping[str, str | list[str]]) -> str:
    """Return the line that these fields say. A field is text, or the values that were picked from a list."""
    clauses: list[str] = []
    for key in KEYS:
        value = values.get(key, "")
        clauses += _clauses(key, value.splitlines() if isinstance(value, str) else value)
    return "; ".join(clauses)


def name_the_field(fault: Refusal, page: Page) -> None:
    """Make a fault in a form's line name its field, and not quote the English head that `line_of` has added."""
    clause = str(fault.facts.get("whole_clause", ""))
    key = scan(clause).word(HEADS) or BONUSES
    if not clause or key not in FIELDS[page]:
        return
    fault.facts["form_field"] = f"effect-field-{key}"
    before, pointer, after = str(fault.facts["spot"]).partition("▸")
    head = f"{_head(key)} "
    fault.facts["spot"] = before.removeprefix(head) + pointer + (after if before else after.removeprefix(head))
