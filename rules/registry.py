"""The rule sets on offer. A new one is a package, and a place in the lists below."""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, Union

from rules import doombc, klo
from rules.changes import Editor
from rules.doombc.attack import aiming, manoeuvre, modes, strike
from rules.doombc.character import editor as doombc_editor
from rules.klo import editing as klo_editor
from rules.odds.question import Odds, Question
from rules.orders import Order, Strike
from rules.packaged import tagged_subclasses
from rules.ruleset import RuleSet
from rules.steps import Step

RulesKey = Literal["doombc", "klo"]
DEFAULT_RULES: RulesKey = "doombc"
"""For examples and the demo, where no table says otherwise."""
AnySheet = doombc.Sheet | klo.Sheet
AnyMode = modes.Mode
"""A command is the same at every table, so it offers the modes of every rule set, and likewise the four below."""
AnyManoeuvre = manoeuvre.ManoeuvreKey
AnyAim = aiming.Aim
AnyRange = aiming.Range
AnyWeakSpot = aiming.WeakSpot
USUAL_RANGE = aiming.USUAL_RANGE
RULE_SETS: dict[str, RuleSet[Any]] = {"doombc": doombc.DoomBC(), "klo": klo.Klo()}
EDITORS: dict[str, Editor[Any]] = {"doombc": doombc_editor, "klo": klo_editor}
ODDS_MODULES = {"doombc": "rules.doombc.odds.attack", "klo": "rules.klo.odds"}
"""Each has a function `odds`. Only the worker process loads them."""
_ORDERS = {order.command(): order for order in tagged_subclasses(Order)}

if TYPE_CHECKING:
    AnyOrder = Order
    AnyStrike = Strike
else:
    AnyOrder = Union[tuple(_ORDERS.values())]  # noqa: UP007
    # A stored strike has no tag, so one type reads them all. Only `doombc` adds fields to the common strike.
    AnyStrike = strike.Strike


def order_of(command: str, **options: object) -> Order:
    """Return the order that a command gives, so that whoever takes the command need not know its rule set."""
    return _ORDERS[command](**options)


def odds(key: RulesKey, question: Question[Any]) -> Odds:
    answer: Odds = import_module(ODDS_MODULES[key]).odds(question)
    return answer


def step_types() -> Iterator[type[Step]]:
    return tagged_subclasses(Step)


def rules_of(sheet: AnySheet) -> RuleSet[Any]:
    return RULE_SETS[str(sheet.__struct_config__.tag)]
