"""There is one family of errors: a code and its facts, worded later in the reader's language."""

from typing import Any, NamedTuple, Self


class Term(NamedTuple):
    """A term is a word to be translated, as opposed to text that a user typed."""

    family: str
    key: str


Fact = str | int | Term | list[str] | list[int] | list[Term]


class Refusal(Exception):
    """The input or the situation does not allow this. Nothing has changed."""

    further: tuple["Refusal", ...] = ()
    """These are the other faults of the same file."""

    def __init__(self, code: str, /, **facts: Fact) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def at_table(self, rules: str, language: str) -> Self:
        """Say where it happened, so that it is worded and illustrated for that table."""
        self.facts |= {"table_rules": rules, "table_language": language}
        return self

    def __str__(self) -> str:
        return f"{self.code} {self.facts}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code,), self.__dict__
