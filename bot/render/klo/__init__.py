"""This package says how `klo` looks."""

import re

from bot.render.kit.step_writer import Style
from bot.render.klo import notation, picture, sheet_text

STYLE = Style(
    line=notation.line,
    brief_line=notation.line,
    stat_line=notation.stat_line,
    form_text=notation.form_text,
    item=notation.item_words,
    damage_type=notation.damage_type,
    bonuses=notation.bonuses,
    dice=lambda formula: re.sub("(?<=[0-9])d", "k", formula),
    sheet=sheet_text.sheet,
    gear_topics=lambda kind, _: ["topic-wound_line", "topic-training"] if kind == "weapon" else ["topic-klo"],
    picture=picture.life_table,
)
