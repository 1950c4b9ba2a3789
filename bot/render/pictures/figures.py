"""This is what each picture shows, already worded. The bot's own process imports it, and never Pillow."""

from dataclasses import dataclass
from importlib import import_module
from typing import ClassVar, Literal

Harm = Literal["whole", "hurt", "useless", "lost"]


@dataclass(frozen=True)
class Figure:
    module: ClassVar[str]
    """Has the function `paint`."""
    alt: str


@dataclass(frozen=True)
class Meter:
    label: str
    figure: str
    value: int
    maximum: int
    extra: int = 0
    """Ablative Wounds, beyond the maximum."""


@dataclass(frozen=True)
class Part:
    name: str
    armour: int
    harm: Harm
    end: Harm
    """This is the harm to the hand or the foot."""
    injuries: tuple[str, ...]
    bionics: tuple[str, ...] = ()
    splinted: bool = False
    undressed: bool = False
    """The stump of a lost limb has not been dressed."""


@dataclass(frozen=True)
class Body(Figure):
    module = "bot.render.pictures.body"
    wounds: Meter
    parts: dict[str, Part]
    caption: str
    characteristics: tuple[Meter, ...]


@dataclass(frozen=True)
class Crowd(Figure):
    module = "bot.render.pictures.crowd"
    title: str
    state: str
    groups: tuple[tuple[str, int], ...]
    """Those standing, fled and fallen each have a label and a count."""


@dataclass(frozen=True)
class LifeRow:
    name: str
    boxes: tuple[str, ...]
    penalty: str


@dataclass(frozen=True)
class LifeTable(Figure):
    module = "bot.render.pictures.life_table"
    title: str
    penalty_title: str
    rows: tuple[LifeRow, ...]
    marked: int
    """Counted from 1; 0 if unhurt."""
    stats: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class ChartRow:
    label: str
    chance: float
    felling: float
    figure: str


@dataclass(frozen=True)
class Chart(Figure):
    module = "bot.render.pictures.chart"
    title: str
    rows: tuple[ChartRow, ...]
    standing: str
    felling: str


@dataclass(frozen=True)
class TimelineCell:
    share: float
    """This is a share of full health."""
    label: str


@dataclass(frozen=True)
class Timeline(Figure):
    module = "bot.render.pictures.timeline"
    title: str
    rounds: tuple[str, ...]
    rows: tuple[tuple[str, tuple[TimelineCell, ...]], ...]


def draw(figure: Figure) -> bytes:
    """Return the picture as a PNG."""
    picture: bytes = import_module(figure.module).paint(figure).png()
    return picture
