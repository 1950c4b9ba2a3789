"""All that leans on Fluent's private parts. A new minor version of it needs a look here."""

from collections.abc import Mapping
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import CurrentEnvironment, ResolverEnvironment
from fluent.runtime.resolver import Pattern as Pattern
from fluent.runtime.types import FluentType


class _Plain(int, FluentType):
    """Picks its plural like any number, but prints without grouping, as the notation is typed."""

    def format(self, locale: Any) -> str:
        return str(int(self))


def resolve(bundle: FluentBundle, pattern: Pattern, facts: Mapping[str, str | int]) -> tuple[str, list[Exception]]:
    """As `format_pattern`, which sends every number through Babel: that groups digits, and costs much."""
    arguments = {key: value if isinstance(value, str) else _Plain(value) for key, value in facts.items()}
    scope = ResolverEnvironment(context=bundle, current=CurrentEnvironment(args=arguments), errors=[])
    return str(pattern(scope)), scope.errors
