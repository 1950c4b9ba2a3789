"""These are the materials of cover, and the reading of what `/cover` is given."""

from typing import NamedTuple

from rules import limits
from rules.doombc.character.shield import in_order
from rules.doombc.notation import words
from rules.doombc.notation.shields import locations_of
from rules.errors import Refusal
from rules.parsing.scanner import Scanner, Vocabulary


class Material(NamedTuple):
    points: int
    words: str
    brittle: bool = False
    """It is earth, stone or glass, which Wrecker halves."""
    clear: bool = False


MATERIALS = {
    "door": Material(4, "drzwi, дверь"),
    "table": Material(4, "stół, стол"),
    "furniture": Material(5, "meble, мебель, деревянная мебель"),
    "armourglass": Material(6, "armorglass, armaglass, szkło pancerne, бронестекло", brittle=True, clear=True),
    "thin_metal": Material(6, "cienka blacha, blacha, тонкий металл, тонкие листы металла"),
    "crates": Material(8, "crate, skrzynie, skrzynia, ящики, ящик, грузовые ящики"),
    "sandbags": Material(8, "sandbag, worki z piaskiem, worki, мешки с песком, мешки", brittle=True),
    "cogitator": Material(12, "kogitator, когитатор"),
    "armoured_door": Material(12, "armored door, drzwi pancerne, pancerne drzwi, бронедверь, броне-дверь"),
    "rockcrete": Material(16, "skałobeton, рокрит", brittle=True),
    "stone": Material(16, "kamień, камень", brittle=True),
    "thick_steel": Material(16, "gruba stal, толстая сталь, толстые листы стали"),
    "plasteel": Material(32, "plastal, пласталь, армопласт"),
    "bulkhead": Material(32, "gródź, переборка, переборки"),
    "trench": Material(32, "okop, окоп", brittle=True),
}
_NAMES = Vocabulary({key: material.words.split(", ") for key, material in MATERIALS.items()})
_NOTHING = Vocabulary(
    {"none": ["nothing", "loophole", "nic", "brak", "strzelnica", "нет", "ничего", "бойница", "амбразура"]}
)
_AP = r"ap(?![^\W\d])"


def read_amount(text: str) -> tuple[int, str]:
    """Return the AP and the material's key, if any. A number beside a material is what is left of it."""
    line = Scanner(text)
    material = ""
    points = None
    while line.more():
        if line.take(_AP):
            continue
        if points is None and (number := line.take(r"[0-9]+(?![.,]?[0-9])")):
            points = limits.number(number[0])
        elif not material and (named := line.word(_NAMES)):
            material = named
        else:
            raise Refusal("cover-unknown", amount=line.text[: limits.NAME])
    if points is None and not material:
        raise Refusal("cover-unknown", amount=line.text[: limits.NAME])
    return MATERIALS[material].points if points is None else points, material


def read_places(text: str) -> tuple[str, ...]:
    line = Scanner(text)
    line.more()
    if line.word(_NOTHING) and not line.more():
        return ()
    line.at = 0
    found = set[str]()
    while line.more():
        if line.take(r"\+|(?:and|i|и)(?= )"):
            continue
        place = line.word(words.PLACES)
        if place is None:
            raise line.unknown(words.PLACES)
        found.update(locations_of(place))
    return in_order(found)
