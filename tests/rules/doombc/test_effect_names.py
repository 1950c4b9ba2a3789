"""The rules of `doombc` ask a sheet for a tag, a bar or a figure, and not for an effect by its name."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

import rules.doombc
from rules.doombc.effects import DECLARED

ROOT = Path(rules.doombc.__file__).parent
QUESTIONS = {"has", "having", "of_kind", "level"}
"""These are the methods by which a sheet is asked about its effects."""
EFFECT_FIELDS = {"kind", "key", "do"}
NOT_EFFECTS = {"self", "procedure"}
"""An order has a kind and a treatment has a key, which may be spelt like an effect."""

OWN_MODULES = {
    "actions/grapple.py": {"grappling", "grappled"},
    "manoeuvres/grapple.py": {"grappling", "grappled"},
}
"""Each move of a grapple belongs to one of its two sides, and a side is an effect."""


def strings(node, scope):
    """Yield the strings that an expression spells out, or takes from the constants of a module."""
    match node:
        case ast.Constant(value=str(text)):
            yield text
        case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
            for item in items:
                yield from strings(item, scope)
        case ast.Starred(value=inner) | ast.MatchValue(value=inner):
            yield from strings(inner, scope)
        case ast.Name(id=name):
            yield from strings_in(scope.get(name))
        case ast.Attribute(value=ast.Name(id=owner), attr=name) if name.isupper():
            yield from strings_in(getattr(scope.get(owner), name, None))


def strings_in(constant):
    items = constant if isinstance(constant, tuple | list | set | frozenset | dict) else [constant]
    return [item for item in items if isinstance(item, str)]


def is_question(node):
    """A damage line has a method `has` too, which asks about its qualities."""
    if not (isinstance(node, ast.Attribute) and node.attr in QUESTIONS):
        return False
    return not ast.unparse(node.value).endswith(("line", "damage"))


def is_kind(node):
    if isinstance(node, ast.Attribute):
        return node.attr in EFFECT_FIELDS and ast.unparse(node.value) not in NOT_EFFECTS
    return isinstance(node, ast.Name) and node.id == "kind"


def mentions_kind(node):
    return any(map(is_kind, ast.walk(node)))


def operands(node):
    """Return what a node asks a sheet about, or compares with an effect's kind."""
    match node:
        case ast.Call() if is_question(node.func) or any(map(is_question, node.args)):
            return node.args
        case ast.Compare() if mentions_kind(node):
            return [node.left, *node.comparators]
        case ast.Match() if mentions_kind(node.subject):
            return [case.pattern for case in node.cases]
    return []


def offered(node):
    """A button that gives or ends an effect may ask whether the character has it."""
    is_an_offer = isinstance(node, ast.Call) and ast.unparse(node.func) in ("GainEffect", "EndEffect")
    return node.args if is_an_offer else []


def effects_tested(source, scope):
    nodes = list(ast.walk(ast.parse(source)))

    def named_in(parts_of):
        return {name for node in nodes for part in parts_of(node) for name in strings(part, scope)}

    return (named_in(operands) - named_in(offered)) & DECLARED.by_kind.keys()


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('sheet.has("prone")', {"prone"}),
        ('sheet.under.having("senseless", *DOWN)', {"prone", "stunned"}),
        ('any(map(sheet.under.has, ("prone", "defenceless")))', {"prone"}),
        ("effect.kind in DOWN", {"prone", "stunned"}),
        ('match effect.key:\n case "heat": pass', {"heat"}),
        ('sheet.under.has("on_ground") or line.has("haywire")', set()),
        ('afflict(work, Effect(kind="prone")), modifier("hit", 10, of="has:prone")', set()),
        ('sheet.has("frenzy") or Offer(GainEffect("frenzy"))', set()),
    ],
)
def test_the_search_finds_what_it_is_for(source, expected):
    assert effects_tested(source, {"DOWN": ("prone", "stunned")}) == expected


def test_only_an_effects_own_rules_test_its_name():
    """If this fails, give the effect a tag and ask for that, or move the rule to `rules/doombc/effects/`."""
    found = {}
    for path in ROOT.rglob("*.py"):
        place = path.relative_to(ROOT)
        if place.parts[0] != "effects":
            module = ".".join(("rules.doombc", *place.with_suffix("").parts)).removesuffix(".__init__")
            if tested := effects_tested(path.read_text(encoding="utf-8"), vars(import_module(module))):
                found[place.as_posix()] = tested
    assert {place: rest for place, tested in found.items() if (rest := tested - OWN_MODULES.get(place, set()))} == {}
    assert OWN_MODULES.keys() - found.keys() == set(), "these entries are no longer needed"
