"""Entries go into a table's library and out of it through these functions, so that the journal sees it."""

from collections.abc import Sequence

from bot.service.files.content import MEGABYTE
from bot.service.library.entries import Label, decode_label
from bot.service.table import LIBRARY, Table
from rules import limits
from rules.parsing.text import spelling


def library_key(rules: str, kind: str, spelt: str) -> str:
    return f"{LIBRARY} {rules} {kind} {spelt}"


def discard(table: Table, kind: str, spelt: str) -> None:
    table.put(library_key(table.settings.rules, kind, spelt), None)


def namesakes(table: Table, label: Label) -> list[Label]:
    """Return the entries that this one would replace. Two that share only their second names are different entries."""
    found = [
        decode_label(stored)
        for name in label.names
        for _, is_first_name, stored in table.library.called(label.kind, spelling(name))
        if is_first_name or name == label.name
    ]
    return list(dict.fromkeys(found))


def keep_all(table: Table, entries: Sequence[tuple[Label, str]]) -> list[Label]:
    """Store these labelled entries, and return the older ones that they have changed or replaced."""
    rules = table.settings.rules
    held = table.library.counts()
    older = dict.fromkeys(old for label, _ in entries if label.kind in held for old in namesakes(table, label))
    keys = {old: library_key(rules, old.kind, spelling(old.name)) for old in older}
    new = {library_key(rules, label.kind, spelling(label.name)): stored for label, stored in entries}
    replaced = [old for old, key in keys.items() if table.get(key) != new.get(key)]
    for key, stored in (dict.fromkeys(keys.values()) | new).items():
        table.put(key, stored)
    return replaced


def discard_early_imports(table: Table, labels: Sequence[Label]) -> list[Label]:
    """Take out and return what an earlier release imported under exactly these titles."""
    early = set(table.library.early_imports())
    found = [label for label in labels if (label.kind, spelling(label.name)) in early]
    found = [label for label in found if label in namesakes(table, label)]
    for label in found:
        discard(table, label.kind, spelling(label.name))
    return found


def require_within_limits(table: Table) -> None:
    limits.at_most("library", sum(table.library.counts().values()), limits.LIBRARY)
    limits.at_most("library-size", table.library.size() / MEGABYTE, limits.LIBRARY_BYTES // MEGABYTE)
