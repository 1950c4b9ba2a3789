"""A `klo` stat line with its talents: reading it, changing a sheet by it, and writing it out."""

from dataclasses import dataclass, field

from rules import bonuses, limits
from rules.bonuses import Bonus, read_bonuses
from rules.dice.notation import FIGURES
from rules.errors import Refusal
from rules.klo import hit, steps
from rules.klo.notation import STAT_WORDS, read_stats
from rules.klo.sheet import STATS, Sheet
from rules.packaged import vocabularies
from rules.scanner import Scanner
from rules.sheet import STAT_LINE
from rules.text import fold, label
from rules.work import Work

_WORDS = vocabularies("rules.klo")
KEYWORDS, BONUS_WORDS = _WORDS["keywords"], _WORDS["bonuses"]
_FIGURE = rf"(?<![^\W\d]){STAT_WORDS.pattern.pattern} ?[:=]? ?(?:[+-]? ?[0-9]|(?:sm|[lsck])[0-9])"
_HEADING = rf"{KEYWORDS.pattern_of('talents')} ?:"
_NAME = rf"(?:(?!{_FIGURE}|(?<![^\W\d]){_HEADING})[^,;|\[\]])+"
_BRACKETS = r"\[[^\[\]]*\]"


@dataclass
class Stats:
    values: dict[str, int] = field(default_factory=dict)
    changes: dict[str, int] = field(default_factory=dict)
    talents: dict[str, tuple[Bonus, ...]] = field(default_factory=dict)
    dropped: list[str] = field(default_factory=list)


def bonus_subject(line: Scanner) -> tuple[str, str]:
    start = line.at
    word = line.word(STAT_WORDS) or line.word(BONUS_WORDS)
    if word in (None, "Life"):
        raise line.refusal_at(start, "klo-bonus-subject")
    return str(word), ""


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
    """Outside a list, only one that has a bonus or is dropped."""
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
    line, stats, listed = Scanner(text, limits.BLOCK), Stats(), False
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


def _edit_talents(work: Work[Sheet], stats: Stats, whole: bool) -> None:
    sheet = work.sheet
    held = {} if whole else {fold(name): (name, sheet.gives.get(name, ())) for name in sheet.talents}
    for name in stats.dropped:
        if not held.pop(fold(name), None):
            raise Refusal("not-listed", name=name)
    for name, given in stats.talents.items():
        held[fold(name)] = name, given or held.get(fold(name), ("", ()))[1]
    limits.at_most("talents", len(held), limits.EFFECTS)
    work.change(
        talents=tuple(name for name, _ in held.values()), gives={name: given for name, given in held.values() if given}
    )
    if idle := tuple(name for name, given in held.values() if not given and name not in sheet.talents):
        work.note(steps.TalentsKept(idle))


def edit(work: Work[Sheet], stats: Stats, whole: bool) -> None:
    values = {
        stat: stats.values.get(stat, value + stats.changes.get(stat, 0)) for stat, value in work.sheet.stats.items()
    }
    for stat, value in values.items():
        if not 0 <= value <= limits.NUMBER:
            raise Refusal("change-impossible", word=stat, value=value, lowest=0, highest=limits.NUMBER)
    work.change(stats=values)
    _edit_talents(work, stats, whole)
    if (length := len(stat_line(work.sheet))) > STAT_LINE:
        raise Refusal("line-grows", length=length, limit=STAT_LINE)
    if "Life" in stats.values:
        hit.mark(work, stats.values["Life"])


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
