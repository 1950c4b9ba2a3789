"""A GM's menu of cover makes this request."""

from bot.service.model import Request


class PickCover(Request, frozen=True, tag="cover pick"):
    common = ()
    amount: str
    characters: tuple[int, ...]
