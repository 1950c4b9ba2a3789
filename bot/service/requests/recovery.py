"""Bringing a table back within reach."""

from bot.service.requests import Request


class Recover(Request, frozen=True, tag="table recover"):
    common = ()
    table: int
    deleted_channels: tuple[int, ...]
