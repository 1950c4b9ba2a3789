"""This module says what the picture of a `klo` sheet shows. Its alt text tells the same."""

from bot.render.kit.step_writer import Writer
from bot.render.kit.text import signed
from bot.render.pictures.figures import LifeRow, LifeTable
from rules.klo.sheet import MORTAL, PENALTIES, STATS, Sheet, box_name, first_box


def _figure(sheet: Sheet, stat: str) -> str:
    current = signed(sheet.effective(stat))
    return f"{current}/{sheet.stats[stat]}" if sheet.penalty else current


def life_table(writer: Writer, sheet: Sheet) -> LifeTable:
    rows = tuple(
        LifeRow(
            writer(f"picture-class-{rung}"),
            tuple(box_name(first_box(rung) + level) for level in range(3)),
            signed(-PENALTIES[rung]),
        )
        for rung in range(1, MORTAL + 1)
    )
    state = box_name(sheet.box) if sheet.box else writer.term("look", "unhurt")
    title = writer("picture-life-table", state=writer.term("look", "dead") if sheet.dead else state)
    stats = tuple((stat, _figure(sheet, stat)) for stat in STATS)
    penalty = writer("picture-penalty")
    alt = ". ".join([title, f"{penalty}: {signed(-sheet.penalty)}", ", ".join(map(" ".join, stats))])
    return LifeTable(alt, title, penalty, rows, sheet.box, stats)
