"""A `klo` stat line with its talents is read, applied to a sheet, and written out here."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace

from rules import bonuses, limits
from rules.bonuses import Bonus, Subject, read_bonuses
from rules.bonuses_to_tests import TESTS, scan_tests, spelt_tests
from rules.changes import GEAR_KINDS, Change, Item, changed, differences, gear_items, set_gear
from rules.dice.notation import FIGURES
from rules.errors import Refusal, Term
from rules.files.importing import HEALTH, FileNote
from rules.gear import spare
from rules.klo import armour, hit, line_gear, steps, words
from rules.klo.notation import read_stats
from rules.klo.sheet import STATS, Sheet, box_name
from rules.klo.words import BONUS_WORDS, KEYWORDS, STAT_WORDS
from rules.parsing.scanner import Scanner, Vocabulary
from rules.parsing.text import fold, label
from rules.sheet import STAT_LINE, GearFinder
from rules.steps import Assumed, GearAdded, Step
from rules.work import Scene, Work

_HEADING = rf"{KEYWORDS.pattern_of('talents')} ?:"
_STORED_NAME = r"[^\W\d]+(?: [^\W\d]+)*"
_STORED_FIGURE = re.compile(rf"({_STORED_NAME}) [0-9]")
_BETWEEN_STORED_NAMES = re.compile(r"\btests(?: but)?\b|/")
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
    gear: line_gear.LineGear = field(default_factory=line_gear.LineGear)


def _figure_words(held: Collection[str] = ()) -> Vocabulary:
    """Return the words for figures. A sheet keeps its own spelling of the attributes that it holds."""
    return words.extended(STAT_WORDS, (*held, *words.attributes()))


def bonus_subject(line: Scanner, held: Collection[str] = ()) -> list[Bonus]:
    start = line.at
    if tests := scan_tests(line, _figure_words(held)):
        if any("Life" in (each.only, *each.but) for each in tests):
            raise line.refusal_at(start, "klo-bonus-subject")
        return tests
    word = line.word(_figure_words(held)) or line.word(BONUS_WORDS)
    if word in (None, "Life"):
        raise line.refusal_at(start, "klo-bonus-subject")
    return [Bonus(str(word), 0)]


def stored_subject(line: Scanner) -> list[Bonus]:
    """Read the subject of a bonus that a sheet has written, whatever attributes its table has by now."""
    subject = re.split("[+-]", line.text[line.at :])[0]
    names = (name.strip() for name in _BETWEEN_STORED_NAMES.split(subject))
    return bonus_subject(
        line, [name for name in names if re.fullmatch(_STORED_NAME, name) and not BONUS_WORDS.get(name)]
    )


def spelt_bonuses(given: tuple[Bonus, ...], word: Callable[[str], str] = str) -> str:
    """Return bonuses in their square brackets. `word` translates what is not the name of a figure."""

    def subject(bonus: Bonus) -> str:
        if bonus.to == TESTS:
            return spelt_tests(bonus, word)
        return word(bonus.to) if bonus.to in BONUS_WORDS.keys else bonus.to

    return bonuses.spelt(given, subject)


def attributes_held(sheet: Sheet) -> list[str]:
    """Return the attributes that a sheet has a figure or a bonus for."""
    raised = (name for name in sheet.named_in_bonuses if not (name in (*STATS, TESTS) or BONUS_WORDS.get(name)))
    return list(dict.fromkeys([*sheet.attributes, *raised]))


def _talent_name(figures: Vocabulary) -> str:
    """Return the pattern of a talent's name, which ends where a figure starts."""
    figure = rf"(?<![^\W\d]){figures.pattern.pattern} ?[:=]? ?(?:[+-]? ?[0-9]|(?:sm|[lsck])[0-9])"
    return rf"(?:(?!{figure}|(?<![^\W\d]){_HEADING})[^,;|\[\]])+"


def _scan_figure(line: Scanner, stats: Stats, stat: str) -> None:
    if stat == "Life":
        start = line.at - len(line.said)
        end = box.end() if (box := line.take(r"[:=]? ?(?:sm|[^\W\d])? ?[+-]?[0-9]+")) else len(line.text)
        line.once(stats.values, stat, read_stats(line.text[start:end])[stat], line.said)
    elif change := line.take(r"[:=]? ?(\+ ?[0-9]+|-[0-9]+)"):
        line.once(stats.changes, stat, limits.number(change[1]), stat)
    else:
        line.once(stats.values, stat, line.count(stat), stat)
    if stat in stats.changes and stat in stats.values:
        raise line.refusal("said-twice", word=stat)


def _scan_change_first(line: Scanner, stats: Stats, figures: Vocabulary) -> bool:
    """Read `+1 Atak` as `Atak+1`."""
    start = line.at
    change = line.take(r"\+ ?[0-9]+|-[0-9]+")
    stat = line.word(figures) if change else None
    if change is None or stat is None or stat == "Life":
        line.at = start
        return False
    if stat in stats.values:
        raise line.refusal("said-twice", word=line.said)
    line.once(stats.changes, stat, limits.number(change[0]), line.said)
    return True


def _scan_talent(line: Scanner, stats: Stats, listed: bool, figures: Vocabulary, subject: Subject) -> bool:
    """Read a talent. Outside a list, only one that has a bonus or is dropped is read."""
    start = line.at
    dropping = line.take(rf"{KEYWORDS.pattern_of('no')}(?= )")
    found = line.take(_talent_name(figures))
    given = line.take(_BRACKETS) if found else None
    if found is None or not (listed or given or dropping):
        line.at = start
        return False
    if dropping and not given:
        stats.dropped.append(label(line.text[found.start() : found.end()]))
    elif (name := line.text[start : found.end()].strip(" .")) != "-":
        stats.talents[label(name)] = read_bonuses(line.text[given.start() : given.end()], subject) if given else ()
    return True


def read(text: str, held: Collection[str] = (), stored: bool = False) -> Stats:
    """Read a stat line for a sheet that holds these attributes. In a `stored` one, any name is an attribute."""
    if stored:
        held = _STORED_FIGURE.findall(text.partition(" Talents: ")[0])
    figures = _figure_words(held)
    subject = stored_subject if stored else partial(bonus_subject, held=held)
    line = Scanner(text, limits.BLOCK)
    stats = Stats()
    listed = False
    while line.more():
        if line.take(_HEADING):
            listed = True
        elif _scan_talent(line, stats, listed, figures, subject):
            pass
        elif stat := line.word(figures):
            _scan_figure(line, stats, stat)
            listed = False
        elif not _scan_change_first(line, stats, figures):
            raise line.unknown(figures)
    return stats


def take_out_gear(
    text: str, find: GearFinder, sheet: Sheet | None = None, given: Collection[str] = ()
) -> tuple[str, line_gear.LineGear]:
    """The line is for this `sheet`, or for a new one. The `given` figures stand apart from it."""
    figures = _figure_words(attributes_held(sheet) if sheet else ())
    return line_gear.taken_out(text, figures, find, sheet.talents if sheet else (), given)


def read_with_gear(text: str, find: GearFinder, sheet: Sheet | None = None) -> Stats:
    rest, gear = take_out_gear(text, find, sheet)
    stats = read(rest, attributes_held(sheet) if sheet else ())
    stats.gear = gear
    return stats


def items(sheet: Sheet) -> list[Item]:
    figures = [Item("characteristic", stat, value) for stat, value in (sheet.stats | sheet.attributes).items()]
    named = [Item("talent", name, gives=sheet.gives.get(name, ()), own_words=True) for name in sheet.talents]
    return [*figures, *named, *gear_items(sheet)]


def derived(sheet: Sheet) -> list[Item]:
    return []


def with_losses(sheet: Sheet, steps: Sequence[Step]) -> Sheet:
    return sheet


def is_removable(item: Item) -> bool:
    return item.kind != "characteristic"


def to_take(work: Work[Sheet], filed: Sheet, assumed: Collection[str]) -> list[Item]:
    if HEALTH not in assumed and filed.box != work.sheet.box:
        work.note(FileNote("damage-kept", (box_name(filed.box),)))
    zeroed = [Item("characteristic", name) for name in work.sheet.attributes if not filed.base(name)]
    left_out = set(map(fold, assumed))
    given = [item for item in (*items(filed), *zeroed) if item.gear is None]
    return [item for item in given if is_removable(item) or fold(item.name) not in left_out]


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


def _gear_after(sheet: Sheet, given: list[Item]) -> list[Item]:
    """A piece takes the place of the one with its name, and keeps that one's training unless it has its own."""
    held = gear_items(sheet)
    for item in given:
        place = next((at for at, old in enumerate(held) if old.identity == item.identity), None)
        if place is None:
            held.append(item)
        elif item.gear and (old := held[place].gear):
            held[place] = replace(item, gear=replace(item.gear, training=item.gear.training or old.training))
    return held


def changes_of(work: Work[Sheet], stats: Stats, whole: bool) -> list[Change]:
    sheet = work.sheet
    figures = []
    typed = (name for name in (*stats.values, *stats.changes) if name != "Life")
    for stat in dict.fromkeys((*STATS, *sheet.attributes, *typed)):
        old = sheet.base(stat)
        value = stats.values.get(stat, old + stats.changes.get(stat, 0))
        if not 0 <= value <= limits.NUMBER:
            raise Refusal("change-impossible", word=stat, value=value, lowest=0, highest=limits.NUMBER)
        if value or stat in STATS:
            figures.append(Item("characteristic", stat, value))
    named = _talents_after(sheet, stats, whole)
    if idle := tuple(item.name for item in named if not item.gives and item.name not in sheet.talents):
        work.note(steps.TalentsKept(idle))
    changes = differences(items(sheet), [*figures, *named, *_gear_after(sheet, stats.gear.items)])
    work.steps += stats.gear.remarks
    if "Life" in stats.values:
        changes.append(Change(after=Item(_LIFE, value=stats.values["Life"])))
    return changes


def read_changes(work: Work[Sheet], text: str, whole: bool) -> list[Change]:
    return changes_of(work, read_with_gear(text, work.scene.find_gear, work.sheet), whole)


def new_sheet(given: Stats, scene: Scene) -> Work[Sheet]:
    for stat in given.changes:
        raise Refusal("change-on-new", word=stat)
    if "WYT" not in given.values and not scene.updated:
        refusal = Refusal("stat-required", stat="WYT")
        if any(item.kind == "armour" for item in given.gear.items):
            refusal.facts["hint"] = Term("hint", "klo-own-wyt")
        raise refusal
    work = Work(Sheet(stats=dict.fromkeys(STATS, 0), box=given.values.get("Life", 0)), scene)
    if given.values.pop("Life", None) is None and scene.updated:
        work.note(Assumed((HEALTH,), 0))
    if missing := tuple(stat for stat in (*STATS, *words.attributes()) if stat not in given.values):
        work.note(Assumed(missing, 0))
    apply(work, changes_of(work, given, whole=False))
    work.steps += [GearAdded(kind, gear) for kind in GEAR_KINDS for gear in work.sheet.carried(kind)]
    return work


def apply(work: Work[Sheet], changes: Sequence[Change]) -> None:
    held = changed(items(work.sheet), changes)
    named = [item for item in held if item.kind == "talent"]
    limits.at_most("talents", len(named), limits.EFFECTS)
    figures = {item.name: item.value for item in held if item.kind == "characteristic"}
    work.change(
        stats={stat: figures[stat] for stat in STATS},
        attributes={name: value for name, value in figures.items() if value and name not in STATS},
        talents=tuple(item.name for item in named),
        gives={item.name: item.gives for item in named if item.gives},
    )
    spare.take_out_added(work, changes)
    set_gear(work, held)
    armour.make_way(work)
    if (length := len(stat_line(work.sheet))) > STAT_LINE:
        raise Refusal("line-grows", length=length, limit=STAT_LINE)
    for item in held:
        if item.kind == _LIFE:
            hit.mark(work, item.value)


def talents(sheet: Sheet) -> str:
    return ", ".join(
        f"{name} {spelt_bonuses(sheet.gives[name])}" if name in sheet.gives else name for name in sheet.talents
    )


def stat_line(sheet: Sheet) -> str:
    figures = " ".join(f"{stat} {sheet.base(stat)}" for stat in (*STATS, *sheet.attributes))
    return f"{figures} Talents: {talents(sheet)}" if sheet.talents else figures


for _stat in STATS:
    FIGURES.add(_stat, [word for word in STAT_WORDS.spellings.values() if STAT_WORDS.get(word) == _stat])
