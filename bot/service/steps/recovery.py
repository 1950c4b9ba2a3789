"""Bringing a table back within reach."""

from rules.steps import OpenStep


class TableRecovered(OpenStep, frozen=True, tag="table-recovered"):
    rules: str
    count: int
