"""This module takes the layout out of a block that was copied from a chat, a wiki or a document."""

import re
from collections.abc import Iterator
from itertools import groupby

from rules.doombc.character.sheet import tens_of
from rules.doombc.notation import words
from rules.parsing.splitting import masked
from rules.parsing.text import clean, skeleton

LEAST_HEADERS = 5
"""So many names of characteristics in a row are the headers of a block."""
_FENCE = re.compile(r"```(?:\w+$)?", re.MULTILINE)
_QUOTE_OR_TITLE = re.compile(r"^(?:(?:>+|#{1,6}|-#) +)+")
_STRONG = re.compile(r"(?<![\w\\])(\*\*\*?|__)(?=\S)(.+?)\1")
_EMPHASIS = re.compile(r"(?<![\w*)\\])([*_`])(?=[\w(])([^*_`]+?)(?<=\S)\1(?!\w)")
_RULE = re.compile(r"(?:\| ?:?-+:? ?){5,}\|?|(?:\| ?(?::-+:?|-+:|-{3,}) ?)+\|?|^[-:]{3,}(?=[ |]|$)|^[=_*─━]{3,}$")
_BULLET = re.compile(r"^(?:[•·▪◦‣●○■►] ?|[-*+] (?=[^\s\d|-]|[0-9]+[.)x]? [^\W\d]{3}))")
_FOOTNOTE_MARK = re.compile("[†‡]")
_NUMBER = re.compile(r"(?<![^ ])([0-9]{1,2})[.)] (?=[^\W\d]|[\"«„“])")
_HEADINGS = words.BLOCK.pattern.pattern
_LISTS = words.BLOCK.pattern_of("talents", "traits", "skills", "gear")
_WOUNDS = words.STATS.pattern_of("wounds", "magnitude")
_DASHED_HEADING = re.compile(rf"(?:(?:^|(?<=[0-9.|] )){_HEADINGS}|(?<!\w){_LISTS})( ?- )")
_BARE_HEADING = re.compile(rf"^{_HEADINGS}(\. |\.?$)")
_DASHED_WOUNDS = re.compile(rf"(?<!\w){_WOUNDS}( - )(?=[0-9])")
_LABELS = (words.BLOCK, words.STATS, words.CHARACTERISTICS)
_HEADERS = re.compile(rf"(?<!\w)(?:{words.CHARACTERISTICS.pattern.pattern}[ |*_`]+){{{LEAST_HEADERS}}}")
_WITH_BONUS = re.compile(r"(?P<value>[0-9]{2}) ?\((?P<bonus>[0-9]{1,2})\)")
_AFTER_BONUS = re.compile(r"\((?P<bonus>[0-9]{1,2})\) ?(?P<value>[0-9]{2})")


def _has_emphasised_label(text: str) -> bool:
    spans = (found[2] for pattern in (_STRONG, _EMPHASIS) for found in pattern.finditer(text))
    labels = (re.split("[:.0-9-]", span)[0] for span in spans)
    return any(vocabulary.get(label) for label in labels for vocabulary in _LABELS)


def _with_colons(line: str, pattern: re.Pattern[str]) -> str:
    """Puts a colon in place of the pattern's one group."""
    for found in reversed(list(pattern.finditer(masked(skeleton(line))))):
        line = f"{line[: found.start(1)]}: {line[found.end(1) :]}"
    return line.rstrip()


def _cells(line: str) -> list[str]:
    return [clean(cell) for cell in re.split(r"[|\t]", line.strip(" ").strip("|"))]


def _value(cell: str) -> str:
    """Within a cell it is plain whose a bonus is, so it is joined to its value as books print it: `845`."""
    found = _WITH_BONUS.fullmatch(cell) or _AFTER_BONUS.fullmatch(cell)
    if found is None:
        return cell or "-"
    is_raised = int(found["bonus"]) != tens_of(int(found["value"]))
    return found["bonus"] + found["value"] if is_raised else found["value"]


def _characteristics(titles: list[str], cells: list[str]) -> Iterator[str]:
    """Yields a row of headers, a row of values, and a line for each other column."""
    columns = list(zip(titles, cells, strict=True))
    yield " ".join(title for title, _ in columns if words.CHARACTERISTICS.get(title))
    yield " ".join(_value(cell) for title, cell in columns if words.CHARACTERISTICS.get(title))
    yield from (f"{title}: {cell}" for title, cell in columns if title and not words.CHARACTERISTICS.get(title))


def _is_a_label(title: str) -> bool:
    """Says whether the figures of this column need its header to be understood."""
    return words.LINE.get(title) in ("pen", "balance") or bool(words.UPKEEP.get(title) or words.PLACES.get(title))


def _gear(titles: list[str], cells: list[str]) -> str:
    """Return a row as books print it in a list: `Weapons: Sword (Melee; 1d10 R; Pen 2)`."""
    figures = [
        f"{title} {cell}" if _is_a_label(title) else cell
        for title, cell in zip(titles[1:], cells[1:], strict=True)
        if cell.strip("-")
    ]
    return f"{titles[0]}: {cells[0]} ({'; '.join(figures)})" if figures else f"{titles[0]}: {cells[0]}"


def _table(lines: list[str]) -> list[str]:
    """Lines with cells, as plain lines. Those whose headers mean nothing are left as they are."""
    rows = list(map(_cells, lines))
    titles = rows[0]
    if len(rows) > 1 and len(rows[1]) == len(titles):
        figures = [cell for title, cell in zip(titles, rows[1], strict=True) if words.CHARACTERISTICS.get(title)]
        has_bonus_row = len(rows) > 2 and not any(map(str.isalpha, lines[2]))
        if len(figures) >= LEAST_HEADERS and not has_bonus_row:
            return [*_characteristics(titles, rows[1]), *(_table(lines[2:]) if lines[2:] else ())]
        has_figures = any(map(str.isdecimal, lines[0]))
        lists_gear = words.BLOCK.get(titles[0]) in ("weapons", "armour") and len(titles) > 2 and not has_figures
        if lists_gear and all(len(row) == len(titles) for row in rows):
            return [_gear(titles, row) for row in rows[1:]]
    labelled = [len(row) == 2 and any(each.get(row[0].rstrip(":")) for each in _LABELS) for row in rows]
    if not any(labelled) or any(len(row) != 2 for row in rows):
        return lines
    has_header = not labelled[0] and not any(map(str.isdecimal, lines[0]))
    return [f"{label.rstrip(':')}: {value}" for label, value in rows[has_header:]]


def _without_tables(lines: list[str]) -> Iterator[str]:
    for has_cells, group in groupby(lines, key=lambda line: len(_cells(line)) > 1):
        run = list(group)
        yield from _table(run) if has_cells else run


def _without_numbers(lines: list[str]) -> Iterator[str]:
    """A list is numbered from 1, after its heading. Any other number with a full stop is a figure."""
    last = 0
    depth = 0
    for line in lines:
        kept = ""
        start = 0
        for found in _NUMBER.finditer(line):
            before = line[: found.start()].rstrip()
            number = int(found[1])
            heads_a_list = not before or re.search(rf"{_HEADINGS} ?:$", skeleton(before))
            follows = last and number == last + 1 and (not before or start or before.endswith((",", ";")))
            if depth + before.count("(") <= before.count(")") and (follows or (number == 1 and heads_a_list)):
                kept += f"{line[start : found.start()]}, "
                start = found.end()
                last = number
        depth = max(0, depth + line.count("(") - line.count(")"))
        yield kept + line[start:]


def without_markup(text: str) -> str:
    """Returns the text with its headings followed by colons, and its bullets and numbers turned into commas."""
    is_block = bool(_HEADERS.search(skeleton(clean(text)) + " "))
    # An asterisk is also a times sign and may stand in a name, so it is markup only where a label shows that.
    is_emphasised = is_block or _has_emphasised_label(text)
    lines = []
    for typed in _FENCE.sub("", text).splitlines():
        line = "\t".join(clean(cell.replace("`", "*") if is_emphasised else cell) for cell in typed.split("\t"))
        line = _QUOTE_OR_TITLE.sub("", line)
        if is_emphasised:
            line = _EMPHASIS.sub(r"\2", _STRONG.sub(r"\2", line))
        without_rule = _RULE.sub(" ", line)
        if without_rule.strip(" |") or not line:
            lines.append(without_rule)
    plain = []
    for line in map(clean, _without_tables(lines)):
        bullet = _BULLET.match(line)
        line = line[bullet.end() :] if bullet else line
        line = _FOOTNOTE_MARK.sub("", line) if is_block else line
        line = _with_colons(_with_colons(line, _DASHED_HEADING), _BARE_HEADING)
        if is_block:  # in a stat line the dash could be a minus
            line = _with_colons(line, _DASHED_WOUNDS)
        plain.append(f", {line}" if bullet else line)
    return "\n".join(_without_numbers(plain))
