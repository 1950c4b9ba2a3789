"""This module paints a horde in ranks: those who stand, those who have fled, and the fallen."""

from itertools import accumulate
from math import ceil

from bot.render.pictures.canvas import FAINT, GOOD, GRAVE, GROUND, HURT, LARGE, MARGIN, SMALL, WIDTH, Canvas
from bot.render.pictures.figures import Crowd

_ABREAST = 20
_MOST = 120
"""Beyond this, a member in the picture stands for several."""
_PITCH = (WIDTH - 2 * MARGIN) // _ABREAST
_RANK = 54
_TOP = 76
_LEGEND = 56


def _member(canvas: Canvas, x: int, y: int, group: int) -> None:
    """The groups differ in shape as well as in colour."""
    if group == 2:
        canvas.shape((x, y + 18, x + 26, y + 44), GROUND, 4, crossed=GRAVE)
        return
    fill, outline = (GOOD, None) if group == 0 else (GROUND, HURT)
    canvas.shape((x + 5, y, x + 21, y + 16), fill, 8, outline=outline)
    canvas.shape((x, y + 18, x + 26, y + 44), fill, 9, outline=outline)


def _members(crowd: Crowd) -> list[int]:
    """Return the group of each member that is drawn."""
    ends = list(accumulate(count for _, count in crowd.groups))
    drawn = min(_MOST, ends[-1])
    return [next(group for group, end in enumerate(ends) if place * ends[-1] < end * drawn) for place in range(drawn)]


def paint(crowd: Crowd) -> Canvas:
    members = _members(crowd)
    bottom = _TOP + _RANK * ceil(len(members) / _ABREAST) + 8
    canvas = Canvas(bottom + _LEGEND + 8)
    column = (WIDTH - 2 * MARGIN) // len(crowd.groups)
    canvas.text((MARGIN, 38), crowd.title, LARGE, bold=True, room=WIDTH // 2 + 40)
    canvas.text((WIDTH - MARGIN, 38), crowd.state, colour=FAINT, align="r", room=WIDTH // 2 - 100)
    for place, group in enumerate(members):
        _member(canvas, MARGIN + _PITCH * (place % _ABREAST) + 3, _TOP + _RANK * (place // _ABREAST), group)
    canvas.line((MARGIN, bottom), (WIDTH - MARGIN, bottom))
    for group, (label, _) in enumerate(crowd.groups):
        _member(canvas, MARGIN + column * group, bottom + 8, group)
        canvas.text((MARGIN + column * group + 36, bottom + 38), label, SMALL, room=column - 44)
    return canvas
