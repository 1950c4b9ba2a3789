"""The Life Table has a row for each class, with the boxes passed striped and the marked one filled."""

from bot.render.pictures.canvas import (
    FAINT,
    GRAVE,
    GROUND,
    HURT,
    INK,
    LARGE,
    MARGIN,
    PANEL,
    PLAIN,
    SMALL,
    WIDTH,
    Canvas,
)
from bot.render.pictures.figures import LifeRow, LifeTable

_TOP = 78
_ROW = 68
_BOXES_AT = 254
_BOX = 104
_PENALTY_AT = 632
_GRAVE_FROM = 10
_PASSED = "#7d6228"


def _row(canvas: Canvas, row: LifeRow, first: int, marked: int, y: int) -> None:
    current = first <= marked < first + len(row.boxes)
    ink = INK if current else FAINT
    if current:
        canvas.shape((10, y - _ROW // 2, WIDTH - 10, y + _ROW // 2), GROUND, 12, outline=INK)
    canvas.text((MARGIN, y), row.name, PLAIN, ink, bold=current, room=_BOXES_AT - MARGIN - 10)
    canvas.text((_PENALTY_AT, y), row.penalty, LARGE if current else PLAIN, ink, bold=current, align="m")
    for place, name in enumerate(row.boxes):
        x = _BOXES_AT + _BOX * place
        number = first + place
        box = (x, y - 26, x + _BOX - 10, y + 26)
        middle = (x + _BOX // 2 - 5, y)
        if number == marked:
            canvas.shape(box, GRAVE if marked >= _GRAVE_FROM else HURT, 8, outline=INK)
            canvas.text(middle, name, LARGE, GROUND, bold=True, align="m")
        else:
            canvas.shape(box, PANEL, 8, stripes=_PASSED if number < marked else None)
            canvas.text(middle, name, PLAIN, INK if number < marked else FAINT, align="m")


def paint(table: LifeTable) -> Canvas:
    bottom = _TOP + _ROW * len(table.rows)
    canvas = Canvas(bottom + 112)
    canvas.text((MARGIN, 40), table.title, LARGE, bold=True, room=_PENALTY_AT - 70 - MARGIN)
    canvas.text((_PENALTY_AT, 44), table.penalty_title, SMALL, FAINT, align="m")
    for place, row in enumerate(table.rows):
        _row(canvas, row, len(row.boxes) * place + 1, table.marked, _TOP + _ROW * place + _ROW // 2)
    column = (WIDTH - 2 * MARGIN) // len(table.stats)
    for place, (name, figure) in enumerate(table.stats):
        x = MARGIN + column * place + column // 2
        canvas.text((x, bottom + 34), name, SMALL, FAINT, align="m")
        canvas.text((x, bottom + 72), figure, LARGE, bold=True, align="m", room=column - 8)
    return canvas
