"""The one error family: a code and its facts, worded later in the reader's language."""

from typing import Any, NamedTuple


class Term(NamedTuple):
    """A word to be translated, as opposed to text that a user typed."""

    family: str
    key: str


Fact = str | int | Term | list[str] | list[int] | list[Term]


class Refusal(Exception):
    """The input or the situation does not allow this. Nothing has changed."""

    def __init__(self, code: str, /, **facts: Fact) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.code} {self.facts}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code,), self.__dict__
