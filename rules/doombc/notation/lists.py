"""Lists of talents, traits and skills. A name that the bot does not carry out is kept as it is written."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal, cast

from msgspec.structs import replace

from rules import limits
from rules.doombc.character.equipment import Equipment
from rules.doombc.character.sheet import Skill
from rules.doombc.notation import equipment, words
from rules.doombc.notation.craftsmanship import grade_named, without_grade
from rules.doombc.notation.items import Stats, scan_gives, scan_stat
from rules.doombc.notation.powers import known_power
from rules.doombc.notation.skill_figures import has_own_rank, own_skill
from rules.doombc.notation.steps import NameNearlyKnown, RatingMissing, SideMissing
from rules.errors import Refusal
from rules.parsing.scanner import Scanner, nearest
from rules.parsing.splitting import QUOTED, enclosures, masked, parts, unquoted
from rules.parsing.text import fold
from rules.steps import Step

Heading = Literal["talents", "traits", "skills", "gear"]
_START = r"(?<![^\W\d])"
_NUMBER = r" ?[:=]? ?[+-]? ?[0-9]"
_HEADING = rf"({words.LISTS.pattern.pattern}) ?:"
_WOUNDS = words.STATS.pattern_of("wounds", "magnitude")
_ENDS_ANYWHERE = re.compile(
    rf"{_START}(?:{_HEADING}|{words.STATS.pattern_of('immune')} ?:"
    rf"|{words.STATS.pattern_of('patron')} ?:? ?{words.PATRONS.pattern.pattern}"
    rf"|(?:ws|bs|inf|cor|ap|[staipwf]|{_WOUNDS}){_NUMBER})"
)
_ENDS_AT_AN_ITEM = re.compile(rf"(?:{words.CHARACTERISTICS.pattern.pattern}|{words.STATS.pattern_of('AP')}){_NUMBER}")
_UNNATURAL = re.compile(rf"{words.STATS.pattern_of('unnatural')} {words.CHARACTERISTICS.pattern.pattern}")
_ITEM = re.compile(r"[^,;|•]+")
_BETWEEN_HALVES = re.compile(" / ")
_KNOWN = (words.PLAIN_TRAITS, words.RATED_TRAITS, words.SKILLS)


def _masked(shape: str) -> str:
    """Letter for letter, with all hidden in which a comma or a figure ends nothing."""
    return _UNNATURAL.sub(lambda found: "x" * len(found[0]), masked(shape))


def scan_heading(line: Scanner) -> Heading | None:
    found = line.take(_HEADING)
    return cast(Heading, words.LISTS.get(found[1])) if found else None


def _reads_whole(text: str, held_ratings: Mapping[str, int] = {}) -> Refusal | None:
    """Return why the text is not all made of what the bot knows, or None if it is."""
    line = Scanner(text, limits.BLOCK)
    trial = Stats(held_ratings=held_ratings)
    try:
        while line.more() and scan_stat(line, trial):
            pass
    except Refusal as refusal:
        return refusal
    return line.unknown(*_KNOWN) if line.more() else None


def _stem(name: str) -> str:
    return re.split(r" ?[(\[+0-9]", name)[0]


def _check_unknown(item: str, fault: Refusal) -> None:
    """A known name with a faulty rating, or one typo from a known name, is more likely a slip than something else."""
    stem = _stem(item)
    if any(each.get(stem) for each in (*_KNOWN, words.STATS)) or _UNNATURAL.fullmatch(fold(stem)):
        raise fault
    spellings = {folded: word for each in _KNOWN for folded, word in each.spellings.items()}
    if near := nearest(stem, spellings, typos=1):
        raise Refusal("name-misspelt", word=stem, suggestion=near, spot=f"▸{item}")


def _keep(item: str, stats: Stats, heading: Heading) -> None:
    enclosed = [start for start, end in enclosures(item) if item[start] == "[" and end == len(item)]
    bonuses = item[enclosed[0] :] if enclosed else ""
    written = item.removesuffix(bonuses).strip()
    skill = own_skill(written) if heading == "skills" else None
    name = skill.name if skill else unquoted(written) or written
    if stats.lenient:
        name = name[: limits.NAME].strip()
    limits.at_most("name", len(name), limits.NAME)
    if not fold(name):
        raise Refusal("name-empty")
    if skill:
        stats.skills.append(replace(skill, name=name))
        if not has_own_rank(written):
            stats.bare_skills.append(stats.skills[-1])
    else:
        (stats.other_talents if heading == "talents" else stats.other_traits).append(name)
    if bonuses:
        scan_gives(Scanner(bonuses), stats, name)


def skill_near(name: str) -> str | None:
    """Return the known skill that a name begins with, or is one typo away from."""
    stem = _stem(name).strip(" :-")
    return stem if words.SKILLS.get(stem) else nearest(stem, words.SKILLS.spellings, typos=1)


def note_near_names(stats: Stats) -> None:
    """Say why a name that looks known is only kept as text, where it is not refused."""
    spellings = words.PLAIN_TRAITS.spellings | words.RATED_TRAITS.spellings
    notes: list[Step] = []
    for name in (*stats.other_traits, *stats.other_talents):
        if known_power(name):
            continue
        stem = _stem(name)
        if words.RATED_TRAITS.get(stem) or _UNNATURAL.fullmatch(fold(stem)):
            notes.append(RatingMissing(name, stem))
        elif not words.PLAIN_TRAITS.get(stem) and (near := nearest(stem, spellings, typos=1)):
            notes.append(NameNearlyKnown(name, near))
    for skill in stats.skills:
        if skill.own_words and (near := skill_near(skill.name)):
            notes.append(NameNearlyKnown(skill.name, near))
    stats.remarks += [note for note in notes if note not in stats.remarks]


def _is_a_faulty_skill(item: str) -> bool:
    """Kept as text, `Dodge 5O` would leave Dodge untrained."""
    return bool(words.SKILLS.get(_stem(item).strip(" :-")) and re.search("[0-9]", item))


def _read_equipment(item: str, stats: Stats) -> None:
    """Read one name under `Gear:`. Books also list a force field or a trait there, and that counts as what it is."""
    literal = unquoted(item)
    if literal is None:
        if grade_named(item) and stats.equipment and not stats.equipment[-1].own_words:  # as in `Medkit, Good.Q`
            last = stats.equipment.pop()
            item = f"{last.key.replace('_', ' ')} {last.variant} ({item})"
        try:
            known = equipment.read_equipment(item)
        except Refusal as refusal:
            if not stats.lenient:
                raise
            known = []
            stats.remarks += [SideMissing(item[: limits.NAME])] if refusal.code == "bionic-side-missing" else []
        if known:
            stats.equipment += known
            if without_grade(item)[1] == "common_quality":
                stats.common_equipment.update(piece.key for piece in known)
            return
        first, _, rest = item.partition(" ")
        if rest and words.NEGATION.get(first) and not stats.lenient:
            stats.dropped.append(unquoted(rest) or rest)
            return
        if _reads_whole(item, stats.held_ratings) is None:
            read_item(item, stats, "traits")
            return
        if near := equipment.near_name(item):
            if not stats.lenient:
                raise Refusal("name-misspelt", word=item, suggestion=near, spot=f"▸{item}")
            stats.remarks.append(NameNearlyKnown(item, near))
    name = item if literal is None else literal
    if stats.lenient:
        name = name[: limits.NAME].strip()
    limits.at_most("name", len(name), limits.NAME)
    if not fold(name):
        raise Refusal("name-empty")
    stats.equipment.append(Equipment(name, own_words=True))


def is_plain_equipment(name: str) -> bool:
    """Tell whether a name that is not automated can stand under `Gear:` without quotation marks."""
    if re.search(r'[()\[\]"“”„«»:]', masked(name)) or grade_named(name):
        return False
    stats = Stats()
    line = Scanner(name, limits.BLOCK)
    try:
        scan_list(line, stats, "gear")
    except Refusal:
        return False
    return not line.more() and stats == Stats(equipment=[Equipment(name, own_words=True)])


def read_item(item: str, stats: Stats, heading: Heading) -> None:
    """Read one name, which may be `English / Русское`."""
    if heading == "gear":
        _read_equipment(item, stats)
        return
    if known_power(item):  # A power may share its name with a trait, as Regeneration does.
        _keep(item, stats, heading)
        return
    readings = (item, *(half for _, half in parts(item, _BETWEEN_HALVES)))
    faults = {half: _reads_whole(half, stats.held_ratings) for half in readings}
    for half, fault in faults.items():
        if fault is None:
            line = Scanner(half, limits.BLOCK)
            while line.more():
                scan_stat(line, stats, "talents" if heading == "talents" else "traits")
            return
    is_mistyped = stats.typed_skills and heading == "skills" and skill_near(item)
    if (not stats.lenient or is_mistyped or _is_a_faulty_skill(item)) and not re.match(QUOTED, item):
        _check_unknown(item, cast(Refusal, faults[item]))
    _keep(item, stats, heading)


def reads_as_itself(name: str, ranked: bool = False) -> bool:
    """Tell whether a name that is not automated can stand in a list without quotation marks.

    A skill's rank follows its name, and would make Agility of the end of `Pilot A`.
    """
    if re.search(r'[()\[\]"“”„«»]', masked(name)):  # It could pair with a bracket of the next name.
        return False
    stats = Stats()
    line = Scanner(f"{name}+0" if ranked else name, limits.BLOCK)
    try:
        scan_list(line, stats, "skills" if ranked else "traits")
    except Refusal:
        return False
    as_skill = Stats(skills=[Skill(name, own_words=True)], lists={"skills"})
    return not line.more() and stats == (as_skill if ranked else Stats(other_traits=[name]))


def _items(line: Scanner) -> Iterator[str]:
    """Yield the items up to the next heading or figure. A new line ends an item, unless it breaks a known name."""
    shape = "#" * line.at + _masked(line.shape[line.at :])
    end = found.start() if (found := _ENDS_ANYWHERE.search(shape, line.at)) else len(shape)
    for span in _ITEM.finditer(shape, line.at, end):
        starts = [span.start()]
        breaks = [at for at in line.breaks if span.start() < at < span.end() and shape[at] != "#"]
        if breaks and _reads_whole(line.text[span.start() : span.end()]):
            starts += breaks
        for start, stop in zip(starts, [*starts[1:], span.end()], strict=True):
            line.at = start
            line.more()
            if _ENDS_AT_AN_ITEM.match(shape, line.at):
                return
            if item := line.text[start:stop].strip(" ."):
                yield line.as_typed(item)
    line.at = end


def scan_list(line: Scanner, stats: Stats, heading: Heading) -> None:
    if heading == "talents" or heading == "skills":
        stats.lists.add(heading)
    for item in _items(line):
        if item != "-" and not words.NEGATION.get(item):
            read_item(item, stats, heading)


def read_list(text: str, stats: Stats, heading: Heading) -> str:
    """Returns whatever follows the list."""
    line = Scanner(text, limits.BLOCK)
    scan_list(line, stats, heading)
    return line.text[line.at :].strip(" .")


def _begins_with_known(text: str) -> bool:
    """`Nimble Iron Arm [S+5]` does. `Machine Spirit [I+5]` and `no Daemonic Presence` do not."""
    line = Scanner(text, limits.BLOCK)
    try:
        known = scan_stat(line, Stats())
        if known and words.NEGATION.pattern.match(line.shape) and line.more():
            return _reads_whole(text) is None or "]" in text
        return known
    except Refusal:
        stem = re.sub(rf"^{words.NEGATION.pattern.pattern} ", "", fold(_stem(text)))
        return not ("]" in text or stem != fold(_stem(text))) or any(each.get(stem) for each in _KNOWN)


def scan_unlisted(line: Scanner, stats: Stats) -> bool:
    """Without a heading, a name that is not known can only be given a bonus, or be dropped."""
    start = line.at
    shape = "#" * line.at + _masked(line.shape[line.at :])
    end = found.start() if (found := _ENDS_ANYWHERE.search(shape, start)) else len(shape)
    span = _ITEM.match(shape, start, end)
    item = line.text[start : span.end()].strip(" .") if span else ""
    first = item[: item.index("]") + 1] if "]" in item else item
    if not first or _begins_with_known(first):
        return False
    if dropped := re.fullmatch(rf"{words.NEGATION.pattern.pattern} .+", line.shape[start : start + len(item)]):
        stats.dropped.append(item[dropped[0].index(" ") :].strip(' "“”„«»'))
    elif "]" in item:
        item = first
        read_item(item, stats, "traits")
    else:
        return False
    line.at = start + len(item)
    return True
