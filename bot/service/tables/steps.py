"""These steps tell what `/table` changed."""

from bot.locales import Language
from rules.steps import OpenStep


class TableSet(OpenStep, frozen=True, tag="table-set"):
    rules: str
    language: Language
    new: bool
    gm_role: int | None = None


class GmSet(OpenStep, frozen=True, tag="gm-set"):
    user: int
    removed: bool


class HouseRuleSet(OpenStep, frozen=True, tag="house-rule-set"):
    rule: str
    value: str


class Linked(OpenStep, frozen=True, tag="linked"):
    channel: int


class Unlinked(OpenStep, frozen=True, tag="unlinked"):
    pass


class TableRecovered(OpenStep, frozen=True, tag="table-recovered"):
    rules: str
    count: int
