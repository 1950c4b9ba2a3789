"""These are the requests of `/crit`, and the step that tells of them."""

from bot.service.model import Request
from rules.orders import (
    BodyPart,
    DamageType,
    RowRuling,
)
from rules.steps import OpenStep


class SetRow(Request, frozen=True, tag="crit set"):
    type: DamageType
    location: BodyPart
    level: int
    character: str | None = None
    text: str | None = None
    use_level: int | None = None
    without: str | None = None


class ResetRow(Request, frozen=True, tag="crit reset"):
    type: DamageType
    location: BodyPart
    level: int
    character: str | None = None


class RowRuled(OpenStep, frozen=True, tag="row-ruled"):
    ruling: RowRuling
    reset: bool
