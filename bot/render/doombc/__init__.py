"""How `doombc` looks."""

from bot.render.doombc import steps
from bot.render.doombc.notation import damage_type, line, stat_line
from bot.render.doombc.rows import effect_detail, row
from bot.render.doombc.sheet_text import sheet

__all__ = ["damage_type", "effect_detail", "line", "row", "sheet", "stat_line", "steps"]
