"""This module paints the chart of /odds: a bar for each amount of harm, striped where the target falls."""

from bot.render.pictures.canvas import (
    FAINT,
    GRAVE,
    GROUND,
    LARGE,
    MARGIN,
    PLAIN,
    SHIELD,
    SMALL,
    WIDTH,
    Canvas,
    width_of,
)
from bot.render.pictures.figures import Chart

_TOP = 78
_ROW = 44
_GAP = 14


def _legend(canvas: Canvas, chart: Chart, y: int) -> None:
    x = MARGIN
    for label, colour, stripes in ((chart.standing, SHIELD, None), (chart.felling, GRAVE, GROUND)):
        canvas.shape((x, y - 13, x + 40, y + 13), colour, stripes=stripes)
        canvas.text((x + 50, y), label, SMALL, FAINT)
        x += 90 + width_of(label, SMALL)


def paint(chart: Chart) -> Canvas:
    bottom = _TOP + _ROW * len(chart.rows)
    fells = any(row.felling for row in chart.rows)
    canvas = Canvas(bottom + (66 if fells else 18))
    canvas.text((MARGIN, 40), chart.title, LARGE, bold=True)
    left = MARGIN + max(width_of(row.label, PLAIN, bold=True) for row in chart.rows) + _GAP
    room = WIDTH - MARGIN - left - _GAP - max(width_of(row.figure, PLAIN) for row in chart.rows)
    scale = room / max(row.chance for row in chart.rows)
    canvas.line((left - 2, _TOP), (left - 2, bottom))
    for place, row in enumerate(chart.rows):
        y = _TOP + _ROW * place + _ROW // 2
        end = left + max(round(row.chance * scale), 3 if row.chance > 0 else 0)
        split = end - round((end - left) * row.felling / (row.chance or 1))
        canvas.text((left - _GAP, y), row.label, bold=True, align="r")
        canvas.shape((left, y - 16, split, y + 16), SHIELD, 2)
        canvas.shape((split, y - 16, end, y + 16), GRAVE, 2, stripes=GROUND)
        canvas.text((end + _GAP, y), row.figure)
    if fells:
        _legend(canvas, chart, bottom + 32)
    return canvas
