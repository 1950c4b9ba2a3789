"""`woundkeeper tables`"""

import math
from datetime import date

from bot.cli.terminal import words
from db.directory import Listed


def _cells(table: Listed) -> list[str]:
    used = date.fromtimestamp(table.last_used) if table.last_used else "-"
    present = words("cli-tables-left", date=str(date.fromtimestamp(table.left_at))) if table.left_at else None
    figures = (table.table, table.guild, table.rules, table.characters, table.entries, math.ceil(table.size / 1000))
    return [*map(str, figures), str(used), present or words("cli-tables-present")]


def as_text(tables: list[Listed]) -> str:
    rows = [words("cli-tables-heading").split(" | "), *map(_cells, tables)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
