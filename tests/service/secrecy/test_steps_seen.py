"""No step shows a number or a working of a hidden character unless it is listed here, with the reason."""

import pytest
from msgspec import Struct, inspect

import bot.service.journal.entry  # noqa: F401  It imports every module that has steps.
from rules.figures import Figure
from rules.registry import step_types

NUMBER = 7919
TEXT = "working 7919"
_TEXTS_WITH_FIGURES = ("working", "notation", "line", "rating", "attack", "defence")
_OF_AN_EFFECT = "what an effect is and how long it lasts is seen"
_OF_THE_TABLE = "it is about the table, and no sheet has a part in it"

SEEN = {
    "attacks": ("weapon off_hand", "the weapon is seen in use"),
    "weapon-dropped": ("weapon", "the weapon is seen to fall, and its line is taken out"),
    "incoming": ("weapon", "the weapon is seen in use"),
    "jam-tried": ("weapon", "the weapon is seen in use"),
    "hand-used": ("weapon", "the weapon is seen in use"),
    "attacks-again": ("weapon", "the weapon is seen in use"),
    "damage-rolled": ("line working total bonuses", "they are the attacker's, and `without_foreign` hides those"),
    "klo-strength": ("line working rung points bonuses", "they are the attacker's, and `without_foreign` hides those"),
    "klo-wound-die": ("sides", "in a hit it is the attacker's, and `without_foreign` hides that"),
    "damage-unseen": ("line", "it is the attacker's, and `without_foreign` hides that"),
    "moved": ("entry", _OF_THE_TABLE),
    "passed-over": ("entries", _OF_THE_TABLE),
    "hits": ("hits", "hits are seen"),
    "awaits": ("hits", "hits are seen"),
    "cover-worn": ("left", "cover stands in plain sight, and is no part of a sheet"),
    "exposed": ("level", "the height of a fall is seen"),
    "hits-dropped": ("count", "hits are seen"),
    "hits-fly-over": ("hits", "hits are seen"),
    "evaded": ("cancelled left", "hits are seen"),
    "effect-gained": ("effect", _OF_AN_EFFECT),
    "effect-acts": ("effect", _OF_AN_EFFECT),
    "effect-ended": ("effect", _OF_AN_EFFECT),
    "still-under": ("effects", _OF_AN_EFFECT),
    "mind": ("effect", _OF_AN_EFFECT),
    "triggered": ("rating", "it counts the rounds of an effect that is seen"),
    "reminder": ("consequence", "the table has to carry it out on the map"),
    "warp-stirs": ("metres amount", "they are dice alone"),
    "nearby": ("then metres", "it befalls others, who see what comes of it"),
    "awaits-ally": ("hits", "hits are seen"),
    "burst": ("then metres", "it befalls others, who see what comes of it"),
    "confronts": ("then rank", "Fear is seen"),
    "fear-faced": ("rating", "it is the rating of a source that was seen"),
    "prompted": ("value", "the players have to roll with it"),
    "phenomena": ("roll", "it is compared with nothing on a sheet"),
    "weapon-clash": ("roll", "it is compared with nothing on a sheet"),
    "limb-caught": ("roll", "it is compared with nothing on a sheet"),
    "test-seen": ("skill", "its rank is taken out when it is made"),
    "row-ruled": ("ruling", "an entry that rules on a hidden character's row is secret"),
    "created": ("user", _OF_THE_TABLE),
    "owner-set": ("user", _OF_THE_TABLE),
    "owner-lost": ("user", _OF_THE_TABLE),
    "table-set": ("gm_role", _OF_THE_TABLE),
    "gm-role-back": ("role", _OF_THE_TABLE),
    "gm-set": ("user", _OF_THE_TABLE),
    "linked": ("channel", _OF_THE_TABLE),
    "time-passed": ("minutes", _OF_THE_TABLE),
    "rest-stopped": ("minutes", "a rest that stops for a hidden character is secret"),
    "turn-began": ("round", _OF_THE_TABLE),
    "fight-ended": ("round spawned", _OF_THE_TABLE),
    "report-begins": ("round", _OF_THE_TABLE),
    "see-to": ("characters", _OF_THE_TABLE),
    "undid": ("entry user", _OF_THE_TABLE),
    "rejected": ("entry", _OF_THE_TABLE),
    "revised": ("entry user", _OF_THE_TABLE),
    "rest-kept": ("changed dropped", _OF_THE_TABLE),
    "asked-under": ("entry", _OF_THE_TABLE),
    "attack-ruled": ("dice modifier", "the view of an entry leaves it out for a hidden attacker"),
    "purchase-asked": ("entry", _OF_THE_TABLE),
    "import-asked": ("count replaced", _OF_THE_TABLE),
    "sheets-imported": ("count", _OF_THE_TABLE),
    "table-recovered": ("count", _OF_THE_TABLE),
}
"""By a step's tag: the fields with figures that players see of it on a hidden character, and why they may."""

_PLAIN_WORDS = {"purpose": "attack", "effect": "burning"}
"""Values with which a step takes its most telling form."""


def _example(kind, name="", depth=0):
    """A value of this type with the telltale number wherever one fits."""
    match kind:
        case inspect.IntType() | inspect.FloatType():
            return NUMBER
        case inspect.BoolType():
            return True
        case inspect.StrType():
            return TEXT if name in _TEXTS_WITH_FIGURES else _PLAIN_WORDS.get(name, "word")
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.UnionType():
            return _example(next(each for each in kind.types if not isinstance(each, inspect.NoneType)), name, depth)
        case inspect.TupleType():
            return tuple(_example(each, name, depth) for each in kind.item_types)
        case inspect.DictType():
            return {"word": _example(kind.value_type, name, depth)}
        case inspect.CollectionType():
            return (_example(kind.item_type, name, depth),) if depth < 3 else ()
        case inspect.StructType():
            return kind.cls(**{each.name: _example(each.type, each.name, depth + 1) for each in kind.fields})
    raise NotImplementedError(kind)


def _within(value):
    yield value
    if isinstance(value, Struct):
        value = [getattr(value, name) for name in value.__struct_fields__]
    elif isinstance(value, dict):
        value = list(value.values())
    for each in value if isinstance(value, list | tuple) else ():
        yield from _within(each)


def _fields_with_figures(step):
    fields = step.__struct_fields__ if step else ()
    return {name for name in fields if any(each in (NUMBER, TEXT) for each in _within(getattr(step, name)))}


@pytest.fixture(scope="module")
def examples():
    types = inspect.multi_type_info(list(step_types()))
    return {kind.tag: _example(kind) for kind in types}


def test_a_step_shows_no_figure_of_a_hidden_character_unless_it_is_listed(examples):
    shown = {tag: fields for tag, step in examples.items() if (fields := _fields_with_figures(step.veiled()))}
    listed = {tag: set(fields.split()) for tag, (fields, _) in SEEN.items()}
    unlisted = {tag: more for tag, fields in shown.items() if (more := fields - listed.get(tag, set()))}
    assert not unlisted, "Derive the step from Step and not OpenStep, blank the field in veiled(), or list it in SEEN."


def test_no_step_shows_what_a_hidden_opponent_adds(examples):
    telling = [
        tag
        for tag, step in examples.items()
        if any(isinstance(each, Figure) and each.reason == "word" for each in _within(step.without_foreign()))
    ]
    assert not telling
