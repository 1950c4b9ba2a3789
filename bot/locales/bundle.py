"""This module adapts Fluent's bundle, so that it takes little memory and prints a whole number quickly."""

from functools import cache

from babel import Locale, localedata
from babel.plural import PluralRule
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import CurrentEnvironment, Pattern, ResolverEnvironment
from fluent.runtime.types import FluentInt


class WholeNumber(FluentInt):
    """A number prints as the notation is typed, so 1000 has no space or comma in it."""

    def format(self, locale: Locale) -> str:
        return str(int(self))


@cache
def _plural_rule(language: str) -> PluralRule:
    """Babel would keep all that it knows of calendars and currencies, which is 6 MB for three languages."""
    rule: PluralRule = localedata.load(language, merge_inherited=False)["plural_form"]
    localedata._cache.pop(language, None)
    return rule


class _PluralsOnly(Locale):
    """The rest of a locale's data is loaded only if a message asks for it."""

    @property
    def plural_form(self) -> PluralRule:
        return _plural_rule(self.language)


class Bundle(FluentBundle):
    def _get_babel_locale(self) -> Locale:
        return _PluralsOnly(self.locales[0])

    def write(self, pattern: Pattern, arguments: dict[str, str | WholeNumber]) -> tuple[str, list[Exception]]:
        """Return the text and its faults. `format_pattern` would make each number over into one that Babel prints."""
        errors: list[Exception] = []
        environment = ResolverEnvironment(context=self, current=CurrentEnvironment(args=arguments), errors=errors)
        try:
            return str(pattern(environment)), errors
        except ValueError as error:
            return "{???}", [*errors, error]
