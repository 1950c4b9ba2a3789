"""Rounds, minutes, hours and days of game time are all counted in seconds on one clock."""

from typing import NamedTuple

ROUND = 5
MINUTE = 60
MINUTES_IN_AN_HOUR = 60
HOURS_IN_A_DAY = 24
MINUTES_IN_A_DAY = HOURS_IN_A_DAY * MINUTES_IN_AN_HOUR
HOUR = MINUTES_IN_AN_HOUR * MINUTE
DAY = HOURS_IN_A_DAY * HOUR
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
