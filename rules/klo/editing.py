"""A `klo` stat line with its talents is read, applied to a sheet, and written out here."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from rules import bonuses, limits
from rules.bonuses import Bonus, read_bonuses
from rules.changes import Change, Item, changed, differences, gear_items, set_gear
from rules.dice.notation import FIGURES
from rules.errors import Refusal
from rules.klo import hit, steps
from rules.klo.notation import STAT_WORDS, read_stats
from rules.klo.sheet import STATS, Sheet
from rules.packaged import vocabularies
from rules.parsing.scanner import Scanner
from rules.parsing.text import fold, label
from rules.sheet import STAT_LINE
from rules.steps import Step
from rules.work import Work

_WORDS = vocabularies("rules.klo")
KEYWORDS = _WORDS["keywords"]
BONUS_WORDS = _WORDS["bonuses"]
_FIGURE = rf"(?<![^\W\d]){STAT_WORDS.pattern.pattern} ?[:=]? ?(?:[+-]? ?[0-9]|(?:sm|[lsck])[0-9])"
_HEADING = rf"{KEYWORDS.pattern_of('talents')} ?:"
_NAME = rf"(?:(?!{_FIGURE}|(?<![^\W\d]){_HEADING})[^,;|\[\]])+"
_BRACKETS = r"\[[^\[\]]*\]"
_LIFE = "life"
"""This is the kind of item that `Life S2` sets. It is a matter of play, so no sheet lists one."""
loss_marks: tuple[str, ...] = ()
"""Nothing is lost for good in these rules."""


@dataclass
class Stats:
    values: dict[str, int] = field(default_factory=dict)
    changes: dict[str, int] = field(default_factory=dict)
    talents: dict[str, tuple[Bonus, ...]] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)


def bonus_subject(line: Scanner) -> list[Bonus]:
    start = line.at
    word = line.word(STAT_WORDS) or line.word(BONUS_WORDS)
    if word in (None, "Life"):
        raise line.refusal_at(start, "klo-bonus-subject")
    return [Bonus(str(word), 0)]


def _scan_figure(line: Scanner, stats: Stats, stat: str) -> None:
    if stat == "Life":
        start = line.at - len(line.said)
        end = box.end() if (box := line.take(r"[:=]? ?(?:sm|[^\W\d])? ?[+-]?[0-9]+")) else len(line.text)
        line.once(stats.values, stat, read_stats(line.text[start:end])[stat], stat)
    elif change := line.take(r"[:=]? ?(\+ ?[0-9]+|-[0-9]+)"):
        line.once(stats.changes, stat, limits.number(change[1]), stat)
    else:
        line.once(stats.values, stat, line.count(stat), stat)
    if stat in stats.changes and stat in stats.values:
        raise line.refusal("said-twice", word=stat)


def _scan_talent(line: Scanner, stats: Stats, listed: bool) -> bool:
    """Read a talent. Outside a list, only one that has a bonus or is dropped is read."""
    start = line.at
    dropping = line.take(rf"{KEYWORDS.pattern_of('no')}(?= )")
    found = line.take(_NAME)
    given = line.take(_BRACKETS) if found else None
    if found is None or not (listed or given or dropping):
        line.at = start
        return False
    if dropping and not given:
        stats.dropped.append(label(line.text[found.start() : found.end()]))
    elif (name := line.text[start : found.end()].strip(" .")) != "-":
        stats.talents[label(name)] = (
            read_bonuses(line.text[given.start() : given.end()], bonus_subject) if given else ()
        )
    return True


def read(text: str) -> Stats:
    line = Scanner(text, limits.BLOCK)
    stats = Stats()
    listed = False
    while line.more():
        if line.take(_HEADING):
            listed = True
        elif _scan_talent(line, stats, listed):
            pass
        elif stat := line.word(STAT_WORDS):
            _scan_figure(line, stats, stat)
            listed = False
        else:
            raise line.unknown(STAT_WORDS)
    return stats


def items(sheet: Sheet) -> list[Item]:
    figures = [Item("characteristic", stat, value) for stat, value in sheet.stats.items()]
    named = [Item("talent", name, gives=sheet.gives.get(name, ()), own_words=True) for name in sheet.talents]
    return [*figures, *named, *gear_items(sheet)]


def derived(sheet: Sheet) -> list[Item]:
    return []


def with_losses(sheet: Sheet, steps: Sequence[Step]) -> Sheet:
    return sheet


def is_removable(item: Item) -> bool:
    return item.kind != "characteristic"


def to_take(work: Work[Sheet], filed: Sheet, assumed: Collection[str]) -> list[Item]:
    return [item for item in items(filed) if item.gear is None and (is_removable(item) or item.name not in assumed)]


def implied(sheet: Sheet, filed: Sheet) -> list[Item]:
    return []


def _talents_after(sheet: Sheet, stats: Stats, whole: bool) -> list[Item]:
    held = {} if whole else {fold(item.name): item for item in items(sheet) if item.kind == "talent"}
    for name in stats.dropped:
        if not held.pop(fold(name), None):
            raise Refusal("not-listed", name=name)
    for name, given in stats.talents.items():
        old = held.get(fold(name))
        held[fold(name)] = Item("talent", name, gives=given or (old.gives if old else ()), own_words=True)
    return list(held.values())


def changes_of(work: Work[Sheet], stats: Stats, whole: bool) -> list[Change]:
    sheet = work.sheet
    figures = []
    for stat, old in sheet.stats.items():
        value = stats.values.get(stat, old + stats.changes.get(stat, 0))
        if not 0 <= value <= limits.NUMBER:
            raise Refusal("change-impossible", word=stat, value=value, lowest=0, highest=limits.NUMBER)
        figures.append(Item("characteristic", stat, value))
    named = _talents_after(sheet, stats, whole)
    if idle := tuple(item.name for item in named if not item.gives and item.name not in sheet.talents):
        work.note(steps.TalentsKept(idle))
    changes = differences(items(sheet), [*figures, *named, *gear_items(sheet)])
    if "Life" in stats.values:
        changes.append(Change(after=Item(_LIFE, value=stats.values["Life"])))
    return changes


def read_changes(work: Work[Sheet], text: str, whole: bool) -> list[Change]:
    return changes_of(work, read(text), whole)


def apply(work: Work[Sheet], changes: Sequence[Change]) -> None:
    held = changed(items(work.sheet), changes)
    named = [item for item in held if item.kind == "talent"]
    limits.at_most("talents", len(named), limits.EFFECTS)
    work.change(
        stats={item.name: item.value for item in held if item.kind == "characteristic"},
        talents=tuple(item.name for item in named),
        gives={item.name: item.gives for item in named if item.gives},
    )
    set_gear(work, held)
    work.change(armour=work.sheet.armour[-1:])  # one is worn at a time
    if (length := len(stat_line(work.sheet))) > STAT_LINE:
        raise Refusal("line-grows", length=length, limit=STAT_LINE)
    for item in held:
        if item.kind == _LIFE:
            hit.mark(work, item.value)


def talents(sheet: Sheet) -> str:
    return ", ".join(
        f"{name} {bonuses.spelt(sheet.gives[name], lambda bonus: bonus.to)}" if name in sheet.gives else name
        for name in sheet.talents
    )


def stat_line(sheet: Sheet) -> str:
    figures = " ".join(f"{stat} {sheet.stats[stat]}" for stat in STATS)
    return f"{figures} Talents: {talents(sheet)}" if sheet.talents else figures


for _stat in STATS:
    FIGURES.add(_stat, [word for word in STAT_WORDS.spellings.values() if STAT_WORDS.get(word) == _stat])
