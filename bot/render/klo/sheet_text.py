"""A `klo` sheet as text."""

from bot.render.step_writer import Writer
from rules.klo.sheet import CLASSES, MORTAL, STATS, Sheet, first_box


def life_boxes(box: int) -> str:
    def boxes(rung: int) -> str:
        return "".join("▰" if first_box(rung) + level <= box else "▱" for level in range(3))

    return " ".join(f"{CLASSES[rung]}\xa0{boxes(rung)}" for rung in range(1, MORTAL + 1))


def sheet(writer: Writer, sheet: Sheet) -> list[str]:
    def figure(stat: str) -> str:
        current = f"{stat}\xa0**{sheet.value(stat)}**"
        return f"{current}/{sheet.stats[stat]}" if sheet.penalty else current

    return [life_boxes(sheet.box), " · ".join(map(figure, STATS))]
