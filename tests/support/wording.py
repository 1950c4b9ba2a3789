"""What the Fluent files hold, and what the source asks of them."""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent

from bot import locales

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "cogs", "db", "rules")
_SPEAKERS = {"words", "writer", "self", "say"}
"""The names under which the source calls a `Words`."""


@cache
def entries(language):
    parser = FluentParser(with_spans=False)
    found = [entry for source in locales.sources(language) for entry in parser.parse(source).body]
    return [entry for entry in found if not isinstance(entry, fluent.BaseComment)]


@cache
def patterns(language):
    """By `message` or `message.attribute`."""
    messages = [entry for entry in entries(language) if isinstance(entry, fluent.Message)]
    found = {each.id.name: each.value for each in messages if each.value}
    return found | {f"{each.id.name}.{part.id.name}": part.value for each in messages for part in each.attributes}


def nodes(node, kind):
    if isinstance(node, kind):
        yield node
    for child in node if isinstance(node, list) else vars(node).values():
        if isinstance(child, list | fluent.BaseNode):
            yield from nodes(child, kind)


def variables(pattern):
    return {reference.id.name for reference in nodes(pattern, fluent.VariableReference)}


def selectors(pattern):
    """For each variable that picks a variant, the keys of each choice that it makes."""
    found = defaultdict(list)
    for select in nodes(pattern, fluent.SelectExpression):
        keys = {getattr(variant.key, "name", None) or variant.key.value for variant in select.variants}
        found[select.selector.id.name].append(keys)
    return found


@dataclass
class Source:
    literals: set[str] = field(default_factory=set)
    """Every string in the code, and every word in its TOML tables."""
    prefixes: set[str] = field(default_factory=set)
    """What ids are built on, such as `effect-`."""
    asked: list[tuple[str, set[str] | None]] = field(default_factory=list)
    """Each id that is spelt out in a call, with the facts given, or None if they cannot be told."""


def _strings(node):
    if isinstance(node, ast.IfExp):
        return _strings(node.body) + _strings(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _read_call(call, source):
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
    first, second, *_ = [*map(_strings, call.args), [], []]
    given = {keyword.arg for keyword in call.keywords}
    facts = None if None in given else given
    if name in ("Refusal", "refusal", "refusal_at"):
        source.asked += [(f"error-{code}", facts) for code in (second if name == "refusal_at" else first)]
    elif name in ("Term", "term"):
        source.prefixes |= {f"{family}-" for family in first}
        source.asked += [(f"{family}-{key}", set()) for family in first for key in second]
    elif name == "at_most":
        source.asked += [(f"limit-{what}", set()) for what in first]
    elif name == "text" and ast.unparse(call.func) == "locales.text":
        source.asked += [(message, facts) for message in second]
    elif name in _SPEAKERS and isinstance(call.func, ast.Name):
        source.asked += [(message, facts) for message in first]


@cache
def source():
    found = Source()
    for package in PACKAGES:
        for path in (ROOT / package).rglob("*.toml"):
            found.literals |= set(re.findall(r"\w+", path.read_text(encoding="utf-8")))
        for path in (ROOT / package).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Call):
                    _read_call(node, found)
                elif isinstance(node, ast.Constant):
                    found.literals.update(_strings(node))
    found.prefixes |= {literal for literal in found.literals if re.fullmatch(r"(?:[a-z_]+-)+", literal)}
    return found
