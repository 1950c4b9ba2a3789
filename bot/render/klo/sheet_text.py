"""This module renders a `klo` sheet as text."""

from bot.render.kit.step_writer import Writer, describe
from bot.render.klo.notation import attribute_names, talents
from rules.klo.care_steps import BoxesMend
from rules.klo.healing import forecast
from rules.klo.sheet import CLASSES, MORTAL, STATS, Sheet, first_box


def life_boxes(box: int) -> str:
    def boxes(rung: int) -> str:
        return "".join("▰" if first_box(rung) + level <= box else "▱" for level in range(3))

    return " ".join(f"{CLASSES[rung]}\xa0{boxes(rung)}" for rung in range(1, MORTAL + 1))


def sheet(writer: Writer, sheet: Sheet) -> list[str]:
    def figure(stat: str) -> str:
        current = f"{stat}\xa0**{sheet.effective(stat)}**"
        return f"{current}/{sheet.base(stat)}" if sheet.effective(stat) != sheet.base(stat) else current

    lines = [life_boxes(sheet.box), " · ".join(map(figure, STATS))]
    if attributes := attribute_names(writer, sheet):
        lines.append(" · ".join(map(figure, attributes)))
    lines += (describe(step, writer) for step in forecast(sheet, writer.house) if isinstance(step, BoxesMend))
    if sheet.gives:
        lines.append(writer("sheet-list", heading=writer("stat-talents"), items=talents(writer, sheet.gives)))
    if idle := [name for name in sheet.talents if name not in sheet.gives]:
        lines.append(writer("sheet-not-automated", names=writer.names(idle)))
    return lines
