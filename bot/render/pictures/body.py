"""This module paints a body, facing the reader, under its Wounds and over its damaged characteristics."""

from math import ceil
from typing import NamedTuple

from bot.render.pictures.canvas import (
    FAINT,
    GOOD,
    GRAVE,
    GROUND,
    HURT,
    INK,
    LARGE,
    MARGIN,
    PANEL,
    PLAIN,
    SHIELD,
    SMALL,
    WIDTH,
    Box,
    Canvas,
    width_of,
    wrapped,
)
from bot.render.pictures.figures import Body, Harm, Meter, Part

_MIDDLE = WIDTH // 2
_LABEL_ROOM = 208
_LINE = 26
_INJURY_LINES = 4
_BODY_ENDS = 556
_METER_ROW = 46
_GUTTER = 48
_LEADER = "#687083"
_ARMOURED = "#3d6a96"
_METAL = "#7fd6e0"
_BAND = 14
_LAST_ROW = 10
"""Negative Wounds fill the bar at the last row of the critical tables."""


class _Place(NamedTuple):
    box: Box
    radius: int
    end: Box | None
    side: int
    """-1 for the reader's left, which is the character's right."""
    label_y: int


def _mirrored(place: _Place) -> _Place:
    def flipped(box: Box) -> Box:
        return WIDTH - box[2], box[1], WIDTH - box[0], box[3]

    return _Place(flipped(place.box), place.radius, place.end and flipped(place.end), -place.side, place.label_y)


_RIGHT_ARM = _Place((246, 216, 300, 340), 24, (251, 344, 295, 384), -1, 272)
_RIGHT_LEG = _Place((304, 366, 358, 510), 20, (290, 514, 358, 544), -1, 418)
_PLACES = {
    "head": _Place((319, 120, 401, 208), 40, None, -1, 130),
    "torso": _Place((304, 212, 416, 362), 20, None, 1, 130),
    "right_arm": _RIGHT_ARM,
    "left_arm": _mirrored(_RIGHT_ARM),
    "right_leg": _RIGHT_LEG,
    "left_leg": _mirrored(_RIGHT_LEG),
}


def _bar(canvas: Canvas, box: Box, meter: Meter) -> None:
    """Negative Wounds are striped from the left, and ablative ones on the right."""
    left, top, right, bottom = box
    extra = round((right - left) * meter.extra / (meter.maximum + meter.extra or 1))
    if meter.extra:
        extra = min(max(extra, 24), (right - left) * 3 // 4)
        canvas.shape((right - extra + 4, top, right, bottom), SHIELD, stripes=GROUND, outline=SHIELD)
    right -= extra
    canvas.shape((left, top, right, bottom), PANEL)
    share = min(1, -meter.value / _LAST_ROW) if meter.value < 0 else min(1, meter.value / (meter.maximum or 1))
    filled = (left, top, left + max(round((right - left) * share), 6 if share > 0 else 0), bottom)
    if meter.value < 0:
        canvas.shape(filled, GROUND, stripes=GRAVE, outline=GRAVE)
    else:
        canvas.shape(filled, GOOD if share > 2 / 3 else HURT if share > 1 / 3 else GRAVE)


def _limb(canvas: Canvas, box: Box, radius: int, harm: Harm, armoured: bool) -> None:
    if harm == "lost":
        canvas.shape(box, GROUND, radius, outline=GRAVE, crossed=GRAVE)
    else:
        outline = None if harm == "whole" else HURT
        stripes = HURT if harm == "useless" else None
        canvas.shape(box, _ARMOURED if armoured else PANEL, radius, outline=outline, stripes=stripes)


def _marks(canvas: Canvas, place: _Place, part: Part) -> None:
    """Draw a stump as a cap, a splint as two bands, and a bionic as two metal joints."""
    left, top, right, bottom = place.box
    if "lost" in (part.harm, part.end):
        y = top if part.harm == "lost" else bottom - 2 * _BAND
        canvas.shape((left, y, right, y + 2 * _BAND), GRAVE if part.undressed else INK, 10)
    if part.splinted:
        for y in (top + 2 * _BAND - 4, bottom - 3 * _BAND + 4):
            canvas.shape((left - 3, y, right + 3, y + _BAND), INK, 3)
    if part.bionics and part.harm != "lost":
        x = (left + right) // 2
        for y in (top + 4, bottom - _BAND - 4):
            canvas.shape((x - _BAND, y, x + _BAND, y + _BAND), _METAL, _BAND // 2)


def _injury_lines(part: Part, room: int) -> list[str]:
    """As many whole injuries as fit, and a count of the others, which the text beside the picture names."""
    lines: list[str] = []
    for place, injury in enumerate(part.injuries):
        more = wrapped(injury, _LABEL_ROOM, SMALL)
        after = len(part.injuries) - place - 1
        if len(lines) + len(more) + (1 if after else 0) > room:
            return [*lines, f"+{after + 1}"]
        lines += more
    return lines


def _part(canvas: Canvas, place: _Place, part: Part) -> None:
    left, top, right, bottom = place.box
    x = (left + right) // 2
    y = (top + bottom) // 2
    points = str(part.armour)
    _limb(canvas, place.box, place.radius, part.harm, part.armour > 0)
    if place.end:
        _limb(canvas, place.end, 15, part.end, part.armour > 0)
    _marks(canvas, place, part)
    if part.harm in ("lost", "useless"):
        canvas.shape((left + 6, y - 20, right - 6, y + 20), GROUND, 10)
    canvas.text((x, y), points, LARGE, FAINT if part.harm == "lost" else INK, bold=True, align="m", room=right - left)
    edge, align = (MARGIN, "l") if place.side < 0 else (WIDTH - MARGIN, "r")
    canvas.text((edge, place.label_y), part.name, bold=True, align=align, room=_LABEL_ROOM)
    lines = [(name, _METAL) for name in dict.fromkeys(part.bionics)]
    harm_colour = GRAVE if "lost" in (part.harm, part.end) else HURT
    lines += [(line, harm_colour) for line in _injury_lines(part, _INJURY_LINES - len(lines))]
    for index, (line, colour) in enumerate(lines):
        canvas.text((edge, place.label_y + 29 + _LINE * index), line, SMALL, colour, align=align, room=_LABEL_ROOM)
    _leader(canvas, place, edge - place.side * (min(_LABEL_ROOM, width_of(part.name, PLAIN, bold=True)) + 10))


def _leader(canvas: Canvas, place: _Place, start: int) -> None:
    left, top, right, _ = place.box
    y = place.label_y
    if y > top:
        canvas.line((start, y), (left - 6 if place.side < 0 else right + 6, y), _LEADER)
    else:  # the torso lies between the arms, so it is reached from above
        canvas.line((start, y), (right - 4, y), _LEADER)
        canvas.line((right - 4, y), (right - 4, top), _LEADER)


def _characteristics(canvas: Canvas, meters: tuple[Meter, ...], top: int) -> None:
    column = (WIDTH - 2 * MARGIN + _GUTTER) // 2
    figures = max((width_of(meter.figure, PLAIN) for meter in meters), default=0)
    for place, meter in enumerate(meters):
        x = MARGIN + column * (place % 2)
        y = top + _METER_ROW * (place // 2) + _METER_ROW // 2
        right = x + column - _GUTTER
        canvas.text((x, y), meter.label, bold=True)
        _bar(canvas, (x + 54, y - 11, right - figures - 10, y + 11), meter)
        canvas.text((right - figures, y), meter.figure)


def paint(body: Body) -> Canvas:
    top = _BODY_ENDS + 44
    rows = ceil(len(body.characteristics) / 2)
    canvas = Canvas(top + _METER_ROW * rows + 12)
    canvas.text((MARGIN, 36), body.wounds.label, LARGE, bold=True)
    room = WIDTH - 2 * MARGIN - width_of(body.wounds.label, LARGE, bold=True) - 16
    canvas.text((WIDTH - MARGIN, 38), body.wounds.figure, align="r", room=room)
    _bar(canvas, (MARGIN, 64, WIDTH - MARGIN, 96), body.wounds)
    for location, part in body.parts.items():
        _part(canvas, _PLACES[location], part)
    canvas.text((_MIDDLE, _BODY_ENDS + 20), body.caption, SMALL, FAINT, align="m")
    _characteristics(canvas, body.characteristics, top)
    return canvas
