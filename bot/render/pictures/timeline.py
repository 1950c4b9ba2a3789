"""The chart of a fight's report has a row for each character, with a column of health for each round."""

from bot.render.pictures.canvas import (
    FAINT,
    GOOD,
    GRAVE,
    HURT,
    LARGE,
    MARGIN,
    PANEL,
    PLAIN,
    SMALL,
    WIDTH,
    Canvas,
    width_of,
)
from bot.render.pictures.figures import Timeline, TimelineCell

_TOP = 116
_ROW = 96
_COLUMN = 52
_WIDEST_NAME = 170
_WIDEST_CELL = 110
_GAP = 8


def _column(canvas: Canvas, cell: TimelineCell, left: int, right: int, top: int) -> None:
    """Below nothing there is no height to show, so the column is striped."""
    bottom = top + _COLUMN
    canvas.shape((left, top, right, bottom), PANEL, 4, stripes=GRAVE if cell.share <= 0 else None)
    if cell.share > 0:
        height = max(4, round(_COLUMN * min(1, cell.share)))
        colour = GOOD if cell.share > 2 / 3 else HURT if cell.share > 1 / 3 else GRAVE
        canvas.shape((left, bottom - height, right, bottom), colour, 4)


def paint(timeline: Timeline) -> Canvas:
    canvas = Canvas(_TOP + _ROW * len(timeline.rows) + 4)
    canvas.text((MARGIN, 40), timeline.title, LARGE, bold=True)
    names = min(_WIDEST_NAME, max(width_of(name, PLAIN, bold=True) for name, _ in timeline.rows))
    start = MARGIN + names + 2 * _GAP
    width = min(_WIDEST_CELL, (WIDTH - MARGIN - start + _GAP) // len(timeline.rounds))
    for place, label in enumerate(timeline.rounds):
        canvas.text((start + place * width + (width - _GAP) // 2, _TOP - 24), label, SMALL, FAINT, align="m")
    for row, (name, cells) in enumerate(timeline.rows):
        top = _TOP + row * _ROW
        canvas.text((MARGIN, top + _COLUMN // 2), name, bold=True, room=names)
        for place, cell in enumerate(cells):
            left = start + place * width
            _column(canvas, cell, left, left + width - _GAP, top)
            if not place or cell != cells[place - 1]:
                middle = left + (width - _GAP) // 2
                canvas.text((middle, top + _COLUMN + 18), cell.label, SMALL, bold=True, align="m")
    return canvas
