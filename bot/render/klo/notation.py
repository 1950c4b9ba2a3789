"""Lines of notation with their words translated. They can be typed back in."""

import re

from bot.render.step_writer import Writer
from rules.klo.notation import TYPES
from rules.sheet import GearKind

_TYPE = re.compile("|".join(TYPES.keys))


def line(writer: Writer, kind: GearKind | None, line: str) -> str:
    return _TYPE.sub(lambda found: writer.term("type", found[0]), line)


def stat_line(writer: Writer, line: str) -> str:
    return line


def damage_type(writer: Writer, name: str) -> str:
    return writer.term("type", name)
