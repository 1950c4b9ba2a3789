"""All pictures share this canvas. Its dark ground reads the same in a light and a dark theme."""

from functools import cache
from io import BytesIO

from fontpkg.pil import truetype
from PIL import Image, ImageDraw, ImageFont

GROUND = "#1e2129"
PANEL = "#3a404e"
INK = "#f2f3f5"
FAINT = "#b0b6c2"
GOOD = "#4cc27a"
HURT = "#f2b134"
GRAVE = "#ff6b63"
SHIELD = "#62b0f5"

WIDTH = 720
"""Twice a phone's, where the smallest type is still 11 pixels."""
MARGIN = 24
SMALL = 23
PLAIN = 27
LARGE = 33
Box = tuple[int, int, int, int]
_SMOOTHING = 3
_STRIPE = 14


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Pillow's own font has no Polish or Cyrillic letters."""
    return truetype("Roboto", size, weight=700 if bold else 400)


def width_of(text: str, size: int, bold: bool = False) -> int:
    return round(font(size, bold).getlength(text))


def clipped(text: str, room: int, size: int, bold: bool = False) -> str:
    while len(text) > 1 and width_of(text, size, bold) > room:
        text = text[:-2].rstrip() + "…"
    return text


def wrapped(text: str, room: int, size: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and width_of(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


class Canvas:
    def __init__(self, height: int) -> None:
        self._image = Image.new("RGB", (WIDTH, height), GROUND)
        self._draw = ImageDraw.Draw(self._image)

    def text(
        self,
        at: tuple[int, int],
        text: str,
        size: int = PLAIN,
        colour: str = INK,
        *,
        bold: bool = False,
        align: str = "l",
        room: int = WIDTH - 2 * MARGIN,
    ) -> None:
        """`at` is halfway up the line, at its `l`eft, `m`iddle or `r`ight. Type shrinks to fit before it is cut."""
        size = next((each for each in (size, PLAIN) if each <= size and width_of(text, each, bold) <= room), SMALL)
        self._draw.text(at, clipped(text, room, size, bold), colour, font(size, bold), anchor=f"{align}m")

    def shape(
        self,
        box: Box,
        fill: str,
        radius: int = 6,
        *,
        outline: str | None = None,
        stripes: str | None = None,
        crossed: str | None = None,
    ) -> None:
        """Draw a rounded box. Pillow does not smooth edges, so it is drawn large and reduced."""
        left, top, right, bottom = box
        width = (right - left) * _SMOOTHING
        height = (bottom - top) * _SMOOTHING
        line = 3 * _SMOOTHING
        if width <= 0:
            return
        whole = (0, 0, width - 1, height - 1)
        radius = min(radius * _SMOOTHING, width // 2 - 1, height // 2 - 1)
        face = Image.new("RGB", (width, height), fill)
        mask = Image.new("L", (width, height))
        pen = ImageDraw.Draw(face)
        for x in range(-height, width, _STRIPE * _SMOOTHING) if stripes else ():
            pen.line((x, height, x + height, 0), stripes, line)
        if crossed:
            pen.line(whole, crossed, line)
            pen.line((0, height, width, 0), crossed, line)
        if outline:
            pen.rounded_rectangle(whole, radius, outline=outline, width=line)
        ImageDraw.Draw(mask).rounded_rectangle(whole, radius, 255)
        self._image.paste(face.reduce(_SMOOTHING), (left, top), mask.reduce(_SMOOTHING))

    def line(self, start: tuple[int, int], end: tuple[int, int], colour: str = FAINT) -> None:
        self._draw.line((start, end), colour, 2)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.save(file, "PNG", compress_level=3)
        return file.getvalue()
