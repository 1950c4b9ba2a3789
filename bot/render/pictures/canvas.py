"""What all pictures share. Each has its own dark ground, so it reads the same in a light and a dark theme."""

from functools import cache
from io import BytesIO

from fontpkg.pil import truetype
from PIL import Image, ImageFont

GROUND = "#1e2129"
PANEL = "#343946"
INK = "#f2f3f5"
FAINT = "#b0b6c2"
GOOD = "#4cc27a"
HURT = "#f2b134"
GRAVE = "#f0564f"
SHIELD = "#62b0f5"


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Pillow's own font has no Polish or Cyrillic letters."""
    return truetype("Roboto", size, weight=700 if bold else 400)


def png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()
