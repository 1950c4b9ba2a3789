"""This package says how `doombc` looks."""

from bot.render.doombc import effects, notation, picture, rows, sheet_items, sheet_text
from bot.render.kit.step_writer import Style

STYLE = Style(
    line=notation.line,
    brief_line=notation.brief_line,
    stat_line=notation.stat_line,
    form_text=notation.form_text,
    item=sheet_items.item_words,
    damage_type=notation.damage_type,
    bonuses=notation.bonuses,
    figure_name=notation.figure_name,
    sheet=sheet_text.sheet,
    gear_topics=notation.gear_topics,
    picture=picture.body,
    effect_detail=rows.effect_detail,
    ends_sooner=rows.ends_sooner,
    effect_mark=effects.mark,
    row=rows.row,
)
