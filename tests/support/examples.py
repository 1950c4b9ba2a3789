"""Every command that the Fluent files and the manual show."""

import itertools
import re
from typing import NamedTuple

from bot import locales
from rules.registry import RULE_SETS
from tests.support import wording

FACT = "⟨fact⟩"
"""Stands in an example for what its message is given."""
_QUOTED = re.compile(r"`(/[^`\s][^`\n]*)`|^(/[a-z][^`\n]*)$", re.MULTILINE)


class Example(NamedTuple):
    source: str
    language: str
    line: str
    rules: tuple[str, ...]
    """It must work under one of these."""
    earlier: tuple[str, ...]
    """The lines before it in its message or page."""


def _examples_in(source, language, text, rules):
    lines = [(quoted or alone).replace("\\|", "|") for quoted, alone in _QUOTED.findall(text)]
    return [Example(source, language, line, rules, tuple(lines[:place])) for place, line in enumerate(lines)]


def in_messages(language):
    """In every variant of every message."""
    found = {}
    for message, pattern in wording.patterns(language).items():
        if not any("/" in each.value for each in wording.nodes(pattern, wording.fluent.TextElement)):
            continue
        choices = {fact: sorted(set.union(*keys)) for fact, keys in wording.selectors(pattern).items()}
        if message.startswith("example-"):
            choices["rules"] = list(RULE_SETS)
        for keys in itertools.product(*choices.values()):
            picked = {fact: int(key) if key.isdigit() else key for fact, key in zip(choices, keys, strict=True)}
            text = locales.text(language, message, **dict.fromkeys(wording.variables(pattern), FACT) | picked)
            rules = (picked["rules"],) if picked.get("rules") in RULE_SETS else tuple(RULE_SETS)
            for example in _examples_in(message, language, text, rules):
                found.setdefault((example.line, rules), example)
    return [example for example in found.values() if not example.source.startswith("cli-")]


def in_manual(language):
    """A page in another language than English says so in its name: `quick-start.pl.md`."""
    pages = [wording.ROOT / "README.md", *sorted((wording.ROOT / "docs").glob("*.md"))]
    return [
        example
        for page in pages
        if (page.stem.partition(".")[2] or "en") == language
        for example in _examples_in(page.name, language, page.read_text(encoding="utf-8"), tuple(RULE_SETS))
    ]
