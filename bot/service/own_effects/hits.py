"""A strike takes along a copy of each own effect that its line inflicts, and leaves it once it has landed."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from bot.service import parts
from bot.service.draft import Draft
from bot.service.library.entries import decode_entry
from bot.service.library.index import StoredIndex
from bot.service.names import gear_name
from bot.service.own_effects.steps import HordeUnaffected, NothingToInflict
from rules import limits
from rules.effects import inflicting, own
from rules.effects.run import Run
from rules.orders import Strike
from rules.parsing.text import spelling
from rules.sheet import Gear
from rules.steps import Step
from rules.work import Work


def require_known(draft: Draft, line: str) -> None:
    """Refuse a typed damage line that names an effect which the library cannot give."""
    for name in inflicting.names_in(line):
        draft.own_effects.required(name)


def unknown_in(draft: Draft, line: str) -> list[Step]:
    """Warn of the effects that a new weapon names and the library lacks. They may still be added later."""
    return [NothingToInflict(name) for name in inflicting.names_in(line) if draft.own_effects.entry(name) is None]


def weapons_inflicting(draft: Draft, names: Iterable[str]) -> list[str]:
    """Name the weapons of the library and of the sheets that inflict any of these effects."""
    spellings = set(map(spelling, names))

    def is_affected(gear: Gear) -> bool:
        return not spellings.isdisjoint(map(spelling, inflicting.names_in(gear.line)))

    found = []
    for entry in map(decode_entry, draft.table.library.holding(f"{inflicting.WORD}(")):
        if any(map(is_affected, entry.sheet.weapons if entry.sheet else [entry.gear("")])):
            found.append(entry.name)
    language = draft.table.settings.language
    for character in draft.table.everyone():
        affected = filter(is_affected, character.sheet.weapons)
        found += (f"{character.name}: {gear_name('weapon', gear, language)}" for gear in affected)
    return found


def recall_for_ruling(draft: Draft, line: str) -> None:
    """An entry that is played again knows only the effects that it met, but a GM's new line may name another."""
    met = list(draft.script.library)
    library = draft.own_effects._replace(library_index=StoredIndex(draft.table.library, met))
    for name in inflicting.names_in(line):
        if draft.own_effects.entry(name) is None:
            library.required(name)
    draft.script = replace(draft.script, library=(*met[len(draft.script.library) :], *draft.script.library))


def loaded(draft: Draft, strike: Strike) -> Strike:
    """Return the strike with its copies. One that has waited keeps those that it set out with."""
    held = dict(strike.inflicts)
    copies = []
    for name in inflicting.names_in(strike.line):
        if effect := held.get(spelling(name)) or draft.own_effects.usable(name):
            copies.append((spelling(name), effect))
    return replace(strike, inflicts=tuple(copies)) if copies or held else strike


def inflict(draft: Draft, work: Work[Any], before: Any, strike: Strike) -> None:
    """Leave the strike's effects on a target whom it has just hurt. `before` is the sheet that it met."""
    rules = draft.rules
    names = inflicting.names_in(strike.line)
    if not names or work.sheet.dead:
        return
    if parts.is_horde(rules, work.sheet):
        work.note(HordeUnaffected())
        return
    if not rules.inflicts(strike, before, work):
        return
    copies = dict(strike.inflicts)
    for name in names:
        if effect := copies.get(spelling(name)):
            own.afflict(Run(rules.effects, work), effect)
        else:
            work.note(NothingToInflict(name))
    limits.at_most("effects", sum(effect.own_words for effect in work.sheet.effects), limits.EFFECTS)
