"""A command or an option that the table's rule set has no use for is refused by name, never ignored."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from msgspec import Struct, structs

from rules.errors import Refusal
from rules.orders import Adjustment, Order, Situation
from rules.ruleset import RuleSet

_OF_EVERY_COMMAND = ("secret",)
_BUNDLES = (Situation, Order, Adjustment)


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, object, bool]]:
    return [(field.name, field.default, field.required) for field in structs.fields(kind)]


def options_given(holder: Struct, required_too: bool = False) -> Iterator[str]:
    """Yield the fields that are not at their defaults, here and in the structs that only bundle options."""
    for name, default, required in _defaults(type(holder)):
        if (value := getattr(holder, name)) == default:
            continue
        if isinstance(value, _BUNDLES):
            yield from options_given(value, required_too)
        elif required_too or not required:
            yield name


def takes(rules: RuleSet[Any], command: str, option: str, common: Collection[str] | None = None) -> bool:
    return option in (*_OF_EVERY_COMMAND, *(common or ()), *rules.uses.get(command, ()))


def require_use(
    rules: RuleSet[Any], command: str, options: Struct | None = None, common: Collection[str] | None = None
) -> None:
    """Refuse a command or an option that the rule set has no use for. `common` is as in `Request`."""
    if common is None and command not in rules.uses:
        group = command.split()[0]
        uses_group = any(each.split()[0] == group for each in rules.uses)
        raise Refusal("unused", name=f"/{command if uses_group else group}", rules=rules.key)
    for option in options_given(options) if options else ():
        if not takes(rules, command, option, common):
            raise Refusal("unused", name=option, rules=rules.key)
