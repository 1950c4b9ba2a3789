"""Rounds, minutes, hours and days of game time are all counted in seconds on one clock."""

from typing import NamedTuple

ROUND = 5
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
SECONDS_IN = {"turn": ROUND, "round": ROUND, "minute": MINUTE, "hour": HOUR, "day": DAY, "week": 7 * DAY}


class Duration(NamedTuple):
    formula: str
    unit: str


def duration(text: str) -> Duration:
    """Split a declared duration, such as `1d5+T.b minutes`, into its formula and its unit."""
    formula, _, unit = text.rpartition(" ")
    unit = unit.removesuffix("s")
    if not formula or unit not in SECONDS_IN:
        raise ValueError(f"{text!r} is not a duration")
    return Duration(formula, unit)
