"""A table may name further damage types and attributes, and every reader of typed text then knows them.

The readers lie deep under commands, lists and files, so the table's house rules reach them through a context.
The service sets it for each request and query, and hands it to the worker process with `call_under`.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import TypeVar

OFF = "off"
TYPES = "types"
ATTRIBUTES = "attributes"
RULES = (TYPES, ATTRIBUTES)
"""Each of these house rules is a list of names."""

T = TypeVar("T")
_HOUSE: ContextVar[Callable[[], Mapping[str, str]]] = ContextVar("house", default=dict)


@contextmanager
def following(house: Callable[[], Mapping[str, str]]) -> Iterator[None]:
    """Read text by a table's house rules, which may change meanwhile, as when its entries are played again."""
    token = _HOUSE.set(house)
    try:
        yield
    finally:
        _HOUSE.reset(token)


def under(house: Mapping[str, str]) -> AbstractContextManager[None]:
    """Read text as the table with these house rules does."""
    return following(lambda: house)


def call_under(house: Mapping[str, str], function: Callable[..., T], *arguments: object) -> T:
    with under(house):
        return function(*arguments)


def house_in_force() -> Mapping[str, str]:
    return _HOUSE.get()()


def listed(rule: str, house: Mapping[str, str] | None = None) -> tuple[str, ...]:
    """Return the names that a rule lists, in these house rules or else in those in force."""
    value = (house_in_force() if house is None else house).get(rule, OFF)
    return () if value == OFF else tuple(value.split(", "))
