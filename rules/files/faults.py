"""This module says where in a file a refusal belongs, and gathers several for one reply."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.errors import Refusal


def each_fault(refusal: Refusal) -> list[Refusal]:
    return [refusal, *refusal.further]


@contextmanager
def located(**place: str | int) -> Iterator[None]:
    """Tells a refusal the `part`, `row`, `character` or `column` of the file that it is about."""
    try:
        yield
    except Refusal as refusal:
        for fault in each_fault(refusal):
            fault.facts = {f"file_{name}": value for name, value in place.items() if value} | fault.facts
        raise


class Faults:
    """Lets reading go on past a fault, so that one reply can name them all."""

    def __init__(self) -> None:
        self.found: list[Refusal] = []

    @contextmanager
    def gathering(self, **place: str | int) -> Iterator[None]:
        try:
            with located(**place):
                yield
        except Refusal as refusal:
            self.found += each_fault(refusal)
            refusal.further = ()

    def refuse(self) -> None:
        """Raises the first, if there is one, with the others after it."""
        if self.found:
            self.found[0].further = tuple(self.found[1:])
            raise self.found[0]
