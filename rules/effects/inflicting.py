"""`Inflicts(name)` in a damage line names an own effect that a hit leaves. It is read alike in every rule set."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from rules.errors import Refusal
from rules.parsing.scanner import Scanner, Vocabulary
from rules.parsing.splitting import masked
from rules.parsing.text import label, skeleton, spelling

WORD = "Inflicts"
_WORDS = Vocabulary({"inflicts": ["inflict", "nakłada", "wywołuje", "накладывает", "вызывает"]})
_NAME = r"(?:[^()]|\([^()]*\))*"
"""A name may have brackets of its own, as `Venom (weak)` has."""
TYPED = re.compile(rf"{_WORDS.pattern.pattern} ?\(({_NAME})\)")
STANDARD = re.compile(rf'(?<!["\w]){WORD}\(({_NAME})\)')


def scan(line: Scanner) -> str | None:
    """Read one `Inflicts(name)`, if that comes next, and return the name."""
    start = line.at
    if found := line.take(TYPED):
        # What cannot be a name is left unread, since a stored weapon may hold it as a remark.
        with suppress(Refusal):
            return label(line.text[found.start(1) : found.end(1)].strip(' "„“”«»'))
    line.at = start
    return None


def taken_out(text: str) -> tuple[str, tuple[str, ...]]:
    """Return a cleaned text without each `Inflicts(name)` that stands outside brackets and quotes, and the names."""
    outside = masked(skeleton(text))
    names = []
    for found in reversed(list(TYPED.finditer(skeleton(text)))):
        stands_alone = outside[found.start()] == found[0][0] and not text[: found.start()][-1:].isalpha()
        if stands_alone and (name := scan(Scanner(text[found.start() : found.end()]))):
            names.append(name)
            text = text[: found.start()].rstrip(" ,;") + text[found.end() :]
    return text.strip(" ,;"), tuple(reversed(names))


def joined(*names: str) -> tuple[str, ...]:
    """Return each of these names once, however it is spelt."""
    found: dict[str, str] = {}
    for name in names:
        found.setdefault(spelling(name), name)
    return tuple(found.values())


def spelt(names: Iterable[str], word: str = WORD, quote: Callable[[str], str] = str) -> list[str]:
    return [f"{word}({quote(name)})" for name in names]


def names_in(line: str) -> list[str]:
    """Return the names of the effects that a line in standard spelling inflicts."""
    return STANDARD.findall(line) if WORD in line else []


def can_be_named(name: str) -> bool:
    """Tell whether a name can stand in `Inflicts(name)` and in the line of another effect."""
    return bool(re.fullmatch(_NAME, name)) and not re.search('[;:|"„“”«»]', name)
