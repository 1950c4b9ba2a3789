"""This module reads a printed NPC block, copied as text: a row of headers, a row of values, then headed lists."""

import re
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import cast, get_args

from rules import limits
from rules.doombc.character.sheet import tens_of
from rules.doombc.notation import block_gear, block_values, lists, words
from rules.doombc.notation.markup import LEAST_HEADERS, without_markup
from rules.doombc.notation.stats import Stats, read_stats, scan_stat
from rules.doombc.notation.steps import NotRead, SizeConverted, SoakDiffers
from rules.errors import Refusal
from rules.parsing.scanner import Scanner
from rules.parsing.splitting import masked, split
from rules.parsing.text import clean, skeleton
from rules.sheet import GearFinder, no_gear

_NAME = words.CHARACTERISTICS.pattern.pattern
_WOUNDS = words.STATS.pattern_of("wounds", "magnitude")
_OTHER_COLUMN = rf"(?:{_WOUNDS}|{words.UNUSED.pattern.pattern})"
_HEADER = re.compile(
    rf"(?<!\w)(?:{_NAME}[ |]+){{{LEAST_HEADERS},12}}(?:{_OTHER_COLUMN}[ |]+){{0,4}}(?=[0-9-]|\( ?[0-9])"
)
_LABEL = re.compile(r"(?:^|(?<=[^\W\d]{2}\. )|(?<=#\. ))(?:, )?([^\W\d][\w' #-]{1,40}):(.*)", re.MULTILINE)
_GEAR_FIGURES = re.compile(rf" ?(?:$|[0-9#-]|{words.PLACES.pattern.pattern}|ap\b)|.*[dkд][0-9]")
_OTHER_EDITIONS_HEADERS = re.compile(r"\b(?:ag|wp|fel|ogd)\b")
_HEADING = re.compile(rf"(?<!\w)({words.BLOCK.pattern.pattern}) ?:")
_OTHER_WOUNDS = re.compile(rf"{words.OTHER_WOUNDS.pattern.pattern} $")
_FIGURE_OF_WOUNDS = re.compile(rf"(?<!\w){_WOUNDS} ?:? ?-?[0-9]+(?: ?/ ?[0-9]+)?(?![0-9+]|[dkд][0-9])")
_UNUSED = re.compile(
    rf"(?<!\w){words.UNUSED.pattern.pattern}(?: ?: ?| (?=[0-9-]+/))[+-]?[0-9-]+(?: ?/ ?[0-9-]+)*(?!\w)"
)
_BY_LOCATION = r"(?<![0-9])(?:[0-9]+|-)(?:/(?:[0-9]+|-)){3}"
_PRINTED_SUMS = re.compile(rf"(?<!\w)(?:t ?\. ?b|{words.SOAK.pattern.pattern})")
_PRINTED_SOAK = re.compile(rf"{words.SOAK.pattern.pattern}[.: ]*([0-9]{{1,4}})/([0-9]{{1,4}})")
_GEAR_IN_A_LINE = re.compile(
    rf"(?<!\w)(?:(?P<weapons>{words.BLOCK.pattern_of('weapons')}) ?:"
    rf"|{words.BLOCK.pattern_of('armour')} ?:(?! ?(?:[0-9(-]|{words.PLACES.pattern.pattern})))"
)
_AVERAGE_ELSEWHERE = 4
"""This is the Size of a human in the game's English-language relatives. Here it is 0."""


def read_sheet_text(text: str, find: GearFinder = no_gear, held_ratings: Mapping[str, int] = {}) -> Stats:
    """Read a printed block if the text has a row of headers, and otherwise a stat line.

    `find` knows gear by its name, and `held_ratings` are those of the sheet that the text adds to.
    """
    limits.at_most("line", len(clean(text)), limits.BLOCK)
    text, unused = _without_unused(without_markup(text))
    block = Scanner(text, limits.BLOCK)
    header = _HEADER.search(block.shape)
    stats = _read_block(block, header, find, held_ratings) if header else _read_line(block, find, held_ratings)
    stats.remarks += [NotRead(each) for each in unused if not (header and _gives_a_rating(each, stats))]
    return stats


def _gives_a_rating(unused: str, stats: Stats) -> bool:
    """`Total TB: 8` raises T.b as a bonus printed above the value does, where no trait accounts for it."""
    label, _, figure = unused.partition(":")
    if words.UNUSED.get(label) != "total_TB" or not figure.strip().isdecimal():
        return False
    if "T" not in stats.values or "T" in stats.unnatural:
        return False
    block_values.read_bonus_beside(stats, "T", limits.number(figure.strip()))
    return "T" in stats.unnatural


def _without_unused(text: str) -> tuple[str, list[str]]:
    """Figures such as `Movement: 4/8/12/24` stand anywhere, and have no use here."""
    lines = []
    unused = list[str]()
    for line in map(clean, text.splitlines()):
        spans = [found.span() for found in _UNUSED.finditer(skeleton(line))]
        unused += [line[start:end][: limits.NAME] for start, end in spans]
        for start, end in reversed(spans):
            line = f"{line[:start]}, {line[end:]}"
        lines.append(line)
    return "\n".join(lines), unused


def _with_breaks(block: Scanner) -> str:
    letters = list(block.text)
    for at in block.breaks:
        letters[at] = "\n"
    return "".join(letters)


def _read_line(line: Scanner, find: GearFinder, held_ratings: Mapping[str, int]) -> Stats:
    """A list of gear in a stat line runs to the next heading, or to the end of its line."""
    text = _with_breaks(line)
    gear = list[tuple[bool, str]]()
    for found in reversed(list(_GEAR_IN_A_LINE.finditer(line.shape))):
        following = _HEADING.search(line.shape, found.end()), _FIGURE_OF_WOUNDS.search(line.shape, found.end())
        ends = [*(each.start() for each in following if each), *(at for at in line.breaks if at > found.end())]
        end = min(ends, default=len(line.text))
        gear.insert(0, (bool(found["weapons"]), line.text[found.end() : end]))
        text = f"{text[: found.start()]}, {text[end:]}"
    stats = read_stats(text, held_ratings=held_ratings)
    for are_weapons, listed in gear:
        if are_weapons:
            block_gear.read_weapons(listed, stats, find, as_printed=False)
        else:
            _read_armour(listed, stats, find)
    return stats


def _sections(text: str) -> tuple[str, list[tuple[str | None, str]]]:
    """Returns what stands before the first heading, and each heading with its list."""
    headings = list(_HEADING.finditer(skeleton(text.replace("\n", " "))))
    ends = [*(heading.start() for heading in headings), len(text)]
    listed = [(words.BLOCK.get(each[1]), text[each.end() : end]) for each, end in zip(headings, ends[1:], strict=True)]
    return text[: ends[0]], listed


def _read_block(block: Scanner, header: re.Match[str], find: GearFinder, held_ratings: Mapping[str, int]) -> Stats:
    stats = Stats(lenient=True, held_ratings=held_ratings)
    text = _with_breaks(block)
    block.at = header.start()
    row = block_values.read_row(block, header.end())
    title, above = _sections(text[: header.start()])
    unheaded, below = _sections(text[block.at :])
    _pick_out(title, stats)
    _read_items(", ".join([*row.others, unheaded]), stats)
    for heading, listed in sorted([*above, *below], key=lambda section: section[0] in ("armour", "weapons")):
        listed, remarks = _up_to_a_remark(heading, listed)
        _read_list(heading, listed, stats, find)
        _read_remarks(remarks, stats)
    _read_remarks("\n".join(line for line in title.splitlines()[1:] if ":" in line), stats)
    block_values.apply(block, row, stats)
    _compare_soak(block, stats)
    lists.note_near_names(stats)
    if _OTHER_EDITIONS_HEADERS.search(header[0]):
        _convert_size(stats)
    return stats


def _names_a_figure(label: str, rest: str) -> bool:
    """Says whether the label and what follows its colon are a stat, as in `Patron: Khorne`."""
    line = Scanner(f"{label}:{rest}", limits.BLOCK)
    with suppress(Refusal):
        scan_stat(line, Stats())
    return line.at > len(label) + 1 or bool(words.SKILLS.get(label))


def _up_to_a_remark(heading: str | None, text: str) -> tuple[str, str]:
    """A label that means nothing here, such as `Special rules:`, ends a list. Returns the list and the rest."""
    for found in _LABEL.finditer(masked(text)):
        rest = text[found.start(2) : found.end(2)]
        is_gear = heading in ("weapons", "armour") and _GEAR_FIGURES.match(skeleton(masked(rest)))
        if found.start() and not is_gear and not _names_a_figure(text[found.start(1) : found.end(1)], rest):
            return text[: found.start()], text[found.start() :]
    return text, ""


def _read_remarks(text: str, stats: Stats) -> None:
    """Reads lines of prose. One may be a stat, or begin with the name of a talent that it describes."""
    for line in (each.strip(" ,.|") for each in text.splitlines()):
        label, _, description = line.partition(":")
        if _read_whole(line, stats):
            continue
        if _read_whole(label, stats):
            line = description
        for part in filter(None, (each.strip(" ,.|") for each in _around_wounds(line))):
            if not (_FIGURE_OF_WOUNDS.fullmatch(skeleton(part)) and _read_whole(part, stats)):
                stats.remarks.append(NotRead(part[: limits.NAME]))


def _pick_out(text: str, stats: Stats) -> None:
    """Find Wounds, Size and a row of AP among words that mean nothing to the rules, such as the creature's name."""
    line = Scanner(text, limits.BLOCK)
    for start in re.finditer(r"(?<!\w)\w", line.shape):
        line.at = start.start()
        word = line.word(words.STATS) or line.word(words.RATED_TRAITS)
        if (word in ("wounds", "magnitude", "size") and line.optional_number() is not None) or (
            word == "AP" and line.take(rf"[:=]? ?{_BY_LOCATION}")
        ):
            line.at = start.start()
            scan_stat(line, stats)


def _read_whole(item: str, stats: Stats) -> bool:
    """Reads all of it, or nothing."""
    line = Scanner(item, limits.BLOCK)
    trial = deepcopy(stats)
    with suppress(Refusal):
        while line.more() and scan_stat(line, trial):
            pass
        if not line.more():
            vars(stats).update(vars(trial))
            return True
    return False


def _around_wounds(text: str) -> list[str]:
    """Books print Wounds on one line with whatever else fits there."""
    shape = skeleton(text.replace("\n", " "))
    for found in _FIGURE_OF_WOUNDS.finditer(shape):
        if not _OTHER_WOUNDS.search(shape[: found.start()]) and shape.count("(", 0, found.start()) == shape.count(
            ")", 0, found.start()
        ):
            return [text[: found.start()], text[found.start() : found.end()], text[found.end() :]]
    return [text]


def _read_items(text: str, stats: Stats) -> None:
    """Items that the rules do not know are reported as not read."""
    for item in filter(None, (found.strip(" .|\n") for found in split(text, ",;•"))):
        if _read_whole(item, stats):
            continue
        parts = [part.strip(" .|") for line in item.splitlines() for part in _around_wounds(line)]
        for part in (each for each in parts if each and not (parts[1:] and _read_whole(each, stats))):
            stats.remarks.append(NotRead(part[: limits.NAME]))


def _read_list(heading: str | None, text: str, stats: Stats, find: GearFinder) -> None:
    if heading in get_args(lists.Heading):
        _read_items(lists.read_list(text, stats, cast(lists.Heading, heading)), stats)
        return
    text, *after = _around_wounds(text)
    if heading == "armour":
        _read_armour(text, stats, find)
    else:
        block_gear.read_weapons(text, stats, find, as_printed=True)
    _read_items(" ".join(after), stats)


def _is_a_stat(item: str) -> bool:
    """Not a hide, which is armour as well."""
    trial = Stats()
    return _read_whole(item, trial) and trial.traits.keys().isdisjoint(block_gear.OF_THE_BODY)


def _read_armour(text: str, stats: Stats, find: GearFinder) -> None:
    if sums := _PRINTED_SUMS.search(skeleton(text.replace("\n", " "))):
        _pick_out(text[sums.start() :], stats)
        text = text[: sums.start()]
    _read_items(block_gear.read_pieces(text, stats, find, _is_a_stat), stats)


def _compare_soak(block: Scanner, stats: Stats) -> None:
    """The block's own soak figure catches a misread, or natural armour counted twice."""
    if (printed := _PRINTED_SOAK.search(block.shape)) and "T" in stats.values and not stats.worn:
        natural = max(stats.traits.get(each, 0) for each in block_gear.OF_THE_BODY)
        soak = tens_of(stats.values["T"]) + stats.unnatural.get("T", 0) + stats.traits.get("daemonic", 0) + natural
        soak += stats.armour.at("torso") if stats.armour else 0
        if soak != int(printed[2]):
            stats.remarks.append(SoakDiffers(int(printed[2]), soak))


def _convert_size(stats: Stats) -> None:
    """Those editions have no Size below 1, and no marine or giant is smaller than a human: such a Size is ours."""
    size = stats.traits.get("size", 0)
    is_large = "astartes" in stats.traits or "S" in stats.unnatural
    if not stats.size_named and size >= (_AVERAGE_ELSEWHERE if is_large else 1):
        stats.traits["size"] = size - _AVERAGE_ELSEWHERE
        stats.remarks.append(SizeConverted(size, stats.traits["size"]))
