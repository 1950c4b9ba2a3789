"""The service and the generic renderers name no rule set and no effect."""

import ast
import re
from pathlib import Path

from rules.registry import RULE_SETS

BOT = Path(__file__).parent.parent / "bot"
GENERIC = [
    path
    for folder in ("service", "render")
    for path in sorted((BOT / folder).rglob("*.py"))
    if path.relative_to(BOT / folder).parts[0] not in RULE_SETS
]
EFFECTS = {kind for rules in RULE_SETS.values() for kind in rules.effects.declared.by_kind} - {"cover", "absent"}
"""Generic code does name the option and command `cover`, and the refusal `effect-absent`."""


def rule_sets_named(source):
    return set(re.findall(r"[a-z]+", source.lower())) & set(RULE_SETS)


def effects_named(source):
    """Find an effect's kind as a string, alone or as the key of its message."""
    constants = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return {text.removeprefix("effect-") for text in constants if isinstance(text, str)} & EFFECTS


def test_the_search_finds_what_it_is_for():
    assert BOT / "service" / "draft.py" in GENERIC
    assert rule_sets_named('KLO_STEPS = ["doombc-hit"]') == {"klo", "doombc"}
    assert effects_named('sheet.has("frenzy") and words("effect-prone")') == {"frenzy", "prone"}


def test_generic_code_names_no_rule_set_and_no_effect():
    found = {}
    for path in GENERIC:
        source = path.read_text(encoding="utf-8")
        if names := rule_sets_named(source) | effects_named(source):
            found[str(path.relative_to(BOT))] = names
    assert found == {}
