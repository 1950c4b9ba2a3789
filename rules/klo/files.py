"""This module is the rule set's `Format`, by which `klo` sheets go to and from files."""

from contextlib import nullcontext, suppress
from itertools import combinations

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from rules import bonuses
from rules.errors import Refusal
from rules.files.faults import Faults
from rules.files.importing import (
    HEALTH,
    Cell,
    Figure,
    Json,
    converted,
    headers,
    is_nothing,
    noted,
    require,
    require_unsigned,
    sound_sheet,
    unread,
    whole,
    within,
)
from rules.klo import armour, editing, words
from rules.klo.notation import read_stats
from rules.klo.ruleset import Klo
from rules.klo.sheet import LAST_BOX, MORTAL, STATS, Sheet, box_name, rung_of
from rules.klo.words import KEYWORDS, STAT_WORDS
from rules.orders import Strike
from rules.parsing.text import fold
from rules.steps import Assumed
from rules.time import MINUTES_IN_A_DAY
from rules.work import Scene, Work

_RULES = Klo()
_IN_THE_SUMMARY = ("stats", "box", "attributes")
least_stats = "WYT 1"
state_fields: tuple[str, ...] = ("effects", "last_weapon", "rested", "spare_armour")
own_armour_keys: tuple[str, ...] = ()


class Life(Struct, frozen=True):
    box: int


class Public(Struct, frozen=True):
    characteristics: dict[str, Figure] = {}
    life: Life = Life(0)


def _check_talents(sheet: Sheet) -> None:
    """Refuse talents that no stat line can give."""
    retyped = editing.read(editing.stat_line(sheet), stored=True).talents
    require(retyped == {name: sheet.gives.get(name, ()) for name in sheet.talents}, "talents", editing.talents(sheet))
    for name in sheet.gives:
        require(name in sheet.talents, "gives", name)
    for given in filter(None, (effect.gives for effect in sheet.effects)):
        written = editing.spelt_bonuses(given)
        require(bonuses.read_bonuses(written, editing.stored_subject) == given, "gives", written)


def sound(sheet: Sheet, scene: Scene) -> Sheet:
    sheet = _RULES.upgraded(sheet)
    within("life.box", sheet.box, 0, LAST_BOX)
    within("sheet.rested", sheet.rested, 0, MINUTES_IN_A_DAY)
    require(sheet.stats.keys() == set(STATS), "stats", ", ".join(sheet.stats))
    for stat, value in sheet.stats.items():
        within(f"characteristics.{stat}.max", value, 0)
    for name, value in sheet.attributes.items():
        within(f"characteristics.{name}.max", value, 1)
    for name in editing.attributes_held(sheet):
        if fold(name) not in map(fold, words.attributes()):
            raise Refusal("klo-attribute-unknown", name=name)
    _check_talents(sheet)
    over = rung_of(sheet.box) < MORTAL
    effects = tuple(effect for effect in sheet.effects if not (over and effect.cause == "mortal"))
    sheet = sound_sheet(_RULES, replace(sheet, effects=effects))
    armour.require_wearable(sheet.armour)
    return sheet


def check_strike(strike: Strike) -> None:
    raise Refusal("unused", name="waiting", rules=_RULES.key)


def detail(sheet: Sheet) -> Json:
    """Return what `Klo.summary` leaves out, and the penalty that its current figures have in them."""
    rest = {name: value for name, value in to_builtins(sheet).items() if name not in _IN_THE_SUMMARY}
    return rest | {"penalty": sheet.penalty} if sheet.penalty else rest


def from_record(figures: Json, rest: Json, scene: Scene) -> Work[Sheet]:
    public = converted(figures, Public)
    rest = dict(rest)
    given = public.characteristics
    exported_penalty = converted(rest.pop("penalty", 0), int, "sheet.penalty")
    for stat in given:
        require(stat in STATS or STAT_WORDS.get(stat) is None, "characteristics", stat)
    for first, second in combinations(given, 2):
        require(fold(first) != fold(second), "characteristics", second)
    if "WYT" not in given and not scene.updated:
        raise Refusal("file-field-missing", field="characteristics.WYT")
    for field in _IN_THE_SUMMARY:
        require(field not in rest, f"sheet.{field}", rest.get(field))
    stats = {stat: given[stat].max if stat in given else 0 for stat in STATS}
    attributes = {name: figure.max for name, figure in given.items() if name not in STATS and figure.max}
    sheet = converted(rest | {"stats": stats, "box": public.life.box, "attributes": attributes}, Sheet, "sheet")
    work = Work(sound(sheet, scene), scene)
    for stat, figure in given.items():
        # A current figure only follows from the box. It may be left as exported when the box is changed by hand.
        exported = figure.max - (exported_penalty if stat in STATS else 0)
        if figure.current not in (None, sheet.value(stat), max(0, exported) if stat == "WYT" else exported):
            raise Refusal("file-derived", field=f"characteristics.{stat}.current", value=sheet.value(stat))
    missing = tuple(stat for stat in (*STATS, *words.attributes()) if fold(stat) not in map(fold, given))
    if missing:
        work.note(Assumed(missing, 0))
    if scene.updated and "life" not in figures:
        work.note(Assumed((HEALTH,), 0))
    work.steps += noted("fields", [*unread(figures, public), *unread(rest, sheet)])
    return work


def _talents_column(header: str) -> str | None:
    return "talents" if KEYWORDS.get(header) == "talents" else None


def column(header: str) -> str | None:
    figures = words.extended(STAT_WORDS, words.attributes())
    return figures.get(header) or _talents_column(header) or headers("rules.klo")["columns"].get(header)


def from_cells(cells: dict[str, str], scene: Scene) -> Work[Sheet]:
    parts = []
    faults = Faults()
    held = scene.updated if isinstance(scene.updated, Sheet) else None
    with faults.gathering(column="stats"):
        line, gear = editing.take_out_gear(cells.get("stats", ""), scene.find_gear, held, given=cells.keys())
        editing.read(line)
        parts.append(line)
    for stat in (*STATS, *words.attributes(), "Life"):
        if stat in cells:
            with faults.gathering(column=stat):
                require_unsigned(cells[stat])
                figure = "0" if is_nothing(cells[stat]) else cells[stat]
                with suppress(Refusal) if stat == "Life" else nullcontext():  # a box has a name as well as a number
                    figure = str(whole(figure))
                require(len(read_stats(f"{stat} {figure}")) == 1, stat, figure)
                parts.append(f"{stat} {figure}")
    if "talents" in cells and not is_nothing(cells["talents"]):
        parts.append(f"Talents: {cells['talents']}")
        with faults.gathering(column="talents"):
            editing.read(parts[-1])
    faults.refuse()
    given = editing.read(" ".join(parts))
    given.gear = gear
    return editing.new_sheet(given, scene)


def to_cells(sheet: Sheet) -> dict[str, Cell]:
    return {
        **{stat: sheet.base(stat) for stat in (*STATS, *sheet.attribute_names(words.attributes()))},
        "Life": box_name(sheet.box) if sheet.box else 0,
        "talents": editing.talents(sheet),
    }


def state(sheet: Sheet) -> Json:
    return {name: value for name, value in to_builtins(sheet).items() if name in state_fields}


def from_actor(document: Json, scene: Scene) -> Work[Sheet]:
    raise Refusal("file-other-rules", theirs="doombc", ours=_RULES.key)
