"""These checks decide whether effects may enter a library, be they typed or read from a file."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from bot.service.library.entries import Label, LibraryEntry
from bot.service.library.index import NO_LIBRARY, LibraryIndex
from bot.service.names import LISTED
from bot.service.own_effects.finding import OwnEffects
from rules import limits, own_names
from rules.effects import Declaration, Effect, chains, inflicting, own
from rules.effects.consequence import walk
from rules.effects.forms import split_form
from rules.effects.notation import read_effect, standard_line
from rules.effects.notation.dialect import HEADS
from rules.effects.notation.phrases import cut, scan
from rules.errors import Refusal, Term
from rules.files.faults import Faults
from rules.parsing.text import clean, spelling
from rules.registry import RULE_SETS
from rules.ruleset import RuleSet


def require_free_name(rules: RuleSet[Any], label: Label) -> None:
    for name in label.names:
        if not inflicting.can_be_named(clean(name)):
            raise Refusal("effect-name-unfit", name=name)
        if kind := split_form(rules.effects.declared, name)[0]:
            raise Refusal("effect-name-built-in", name=name, effect=Term("effect", kind))


def seems_an_effect(rules: RuleSet[Any], line: str) -> bool:
    """Tell whether a line of no stated kind is meant as an effect, even if it has a fault."""
    with suppress(Refusal):
        return bool(read_effect(rules.effect_notation(own_names.house_in_force()), line, own=None))
    return any(scan(clause).word(HEADS) for row in line.splitlines() for clause in cut(clean(row), ";"))


def under_its_old_name(held: OwnEffects, entry: LibraryEntry) -> LibraryEntry:
    """Sheets and other effects know an effect by its first name, so one that replaces it keeps that name."""
    older = next(filter(None, map(held.entry, entry.names)), None)
    if older is None:
        return entry
    other_name = next((name for name in entry.names if spelling(name) != spelling(older.name)), older.other_name)
    return replace(entry, name=older.name, other_name=other_name)


def read(held: OwnEffects, entry: LibraryEntry, names: Collection[str] | None) -> tuple[LibraryEntry, Declaration]:
    """Read a typed line that may lead to the effects of these names, and put it in standard spelling."""
    rules = RULE_SETS[held.rules]
    require_free_name(rules, entry)
    with own_names.under(held.house):
        notation = rules.effect_notation(held.house)
        declaration = read_effect(notation, entry.line, own=names)
        line = standard_line(notation, declaration)
    for consequence in walk(declaration.consequences()):
        for name in inflicting.names_in(consequence.text):
            raise Refusal("effect-inflicts", name=name)
    return replace(entry, line=line, sheet=None), declaration


def require_sound(declarations: Mapping[str, Declaration], first: Sequence[str] = ()) -> None:
    """Check a whole library's effects. A refusal is about one of `first` if it can be."""
    limits.at_most("own-effects", len(declarations), limits.OWN_EFFECTS)
    chains.require_bounded(declarations, (*first, *declarations))


def require_unneeded(held: OwnEffects, name: str) -> None:
    """Refuse to remove an effect that the line of another names."""
    key = Effect(kind=name, own_words=True).key
    declarations = held.declarations().items()
    naming = [other for other, each in declarations if name in own.named_in(each) or key in each.immune]
    if others := [other for other in naming if other != name]:
        raise Refusal("effect-still-named", name=name, names=others[:LISTED])


def admit(held: OwnEffects, typed: LibraryEntry) -> tuple[LibraryEntry, Declaration]:
    """Return one effect as the library is to keep it, with what it does."""
    entry = under_its_old_name(held, typed)
    require_free_name(RULE_SETS[held.rules], typed)
    entry, declaration = read(held, entry, [entry.name, *(each.name for each in held.entries())])
    require_sound(held.declarations() | {entry.name: declaration}, [entry.name])
    return entry, declaration


def of_a_table(rules: str, house: Mapping[str, str], entries: Sequence[LibraryEntry]) -> list[LibraryEntry]:
    """Return the effects of a table's export, which come all or not at all."""
    faults = Faults()
    found = []
    for entry in entries:
        with faults.gathering(part="library", character=entry.name):
            found.append(read(OwnEffects(rules, house, NO_LIBRARY), entry, None))
    faults.refuse()
    require_sound({entry.name: declaration for entry, declaration in found})
    return [entry for entry, _ in found]


def admit_all(
    rules: str, index: LibraryIndex, arrived: Sequence[LibraryEntry]
) -> tuple[list[LibraryEntry], list[Refusal]]:
    """Return those of a file's effects that can be kept, and why the others cannot. They may come in any order."""
    held = OwnEffects(rules, own_names.house_in_force(), index)
    entries = [under_its_old_name(held, each) for each in arrived]
    names = list(dict.fromkeys(each.name for each in (*held.entries(), *entries)))
    limits.at_most("own-effects", len(names), limits.OWN_EFFECTS)
    faults = Faults()
    waiting: dict[str, tuple[LibraryEntry, Declaration]] = {}
    for entry in entries:
        with faults.gathering(character=entry.name):
            if entry.name in waiting:
                raise Refusal("file-name-twice", name=entry.name)
            waiting[entry.name] = read(held, entry, names)
    known = held.declarations()
    while unsound := _unsound(known, {name: each for name, (_, each) in waiting.items()}, faults):
        for name in unsound:
            del waiting[name]
    return [entry for entry, _ in waiting.values()], faults.found


def _unsound(known: Mapping[str, Declaration], new: Mapping[str, Declaration], faults: Faults) -> list[str]:
    """Return the new effects that cannot stay beside the others, and note why."""
    together = {**known, **new}
    unsound = []
    for name, declaration in new.items():
        count = len(faults.found)
        with faults.gathering(character=name):
            for other in own.named_in(declaration):
                if other not in together:
                    raise Refusal("effect-leads-nowhere", name=name, other=other)
            chains.require_bounded(together, [name])
        if len(faults.found) > count:
            unsound.append(name)
    return unsound
