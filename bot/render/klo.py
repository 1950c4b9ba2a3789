"""How `klo` looks."""

import re

from bot.render.reply import Tone
from bot.render.writer import Writer, describe, tone
from rules.effects import Effect
from rules.klo import steps
from rules.klo.hit import NO_ARMOUR
from rules.klo.notation import TYPES
from rules.klo.sheet import CLASSES, MORTAL, STATS, Sheet, box_name, first_box, rung_of
from rules.orders import RowRuling
from rules.sheet import GearKind

_TYPE = re.compile("|".join(TYPES.keys))


def line(writer: Writer, kind: GearKind | None, line: str) -> str:
    return _TYPE.sub(lambda found: writer.term("type", found[0]), line)


def stat_line(writer: Writer, line: str) -> str:
    return line


def damage_type(writer: Writer, name: str) -> str:
    return writer.term("type", name)


def effect_detail(writer: Writer, effect: Effect) -> str:
    return ""


def row(writer: Writer, ruling: RowRuling) -> list[str]:
    return []


def _life_table(box: int) -> str:
    def boxes(rung: int) -> str:
        return "".join("▰" if first_box(rung) + level <= box else "▱" for level in range(3))

    return " ".join(f"{CLASSES[rung]}\xa0{boxes(rung)}" for rung in range(1, MORTAL + 1))


def sheet(writer: Writer, sheet: Sheet) -> list[str]:
    def figure(stat: str) -> str:
        current = f"{stat}\xa0**{sheet.value(stat)}**"
        return f"{current}/{sheet.stats[stat]}" if sheet.penalty else current

    return [_life_table(sheet.box), " · ".join(map(figure, STATS))]


def _class(writer: Writer, rung: int) -> str:
    return CLASSES[rung] if rung > 0 else writer("klo-bare-points" if rung == 0 else "klo-stopped")


def _box(writer: Writer, box: int) -> str:
    return box_name(box) if box else writer("look-unhurt")


@tone.register
def _(step: steps.BoxMarked) -> Tone:
    if step.after <= step.before:
        return Tone.GOOD if step.after < step.before else Tone.NEUTRAL
    return Tone.GRAVE if rung_of(step.after) >= MORTAL - 1 else Tone.HURT


@tone.register
def _(step: steps.MortallyWounded) -> Tone:
    return Tone.DEAD


@describe.register
def _(step: steps.Wounded, writer: Writer) -> str:
    return writer.step(step, box=_box(writer, step.box)) if step.rung >= 0 else writer("klo-stopped-by-armour")


@describe.register
def _(step: steps.StrengthRolled, writer: Writer) -> str:
    working = f": {writer.working(step.working)} → {CLASSES[step.rung]}{step.points:+}" if step.working else ""
    text = writer.step(step, line=line(writer, None, step.line) + working)
    return f"{text} · {writer('typed-in')}" if step.typed else text


@describe.register
def _(step: steps.ClassLowered, writer: Writer) -> str:
    return writer.step(step, before=_class(writer, step.before), after=_class(writer, step.after))


@describe.register
def _(step: steps.PointsReduced, writer: Writer) -> str:
    def taken(points: int, reason: str) -> str:
        return f" {'+' if points < 0 else '−'} {abs(points)} {reason}"

    working = (
        taken(NO_ARMOUR, writer("klo-no-armour")) if step.armour is None else taken(step.armour, writer("klo-armour"))
    )
    if step.type_modifier:
        working += taken(step.type_modifier, writer("klo-against-type"))
    return writer.step(step, working=working + taken(step.toughness, "WYT"))


@describe.register
def _(step: steps.ClassShifted, writer: Writer) -> str:
    before, after = _class(writer, step.before), _class(writer, step.after)
    return writer.step(step, classes=after if before == after else f"{before} → {after}")


@describe.register
def _(step: steps.BoxMarked, writer: Writer) -> str:
    boxes = " → ".join(dict.fromkeys([_box(writer, step.before), _box(writer, step.after)]))
    return f"{writer.step(step, boxes=boxes)}\n{_life_table(step.after)}"


@describe.register
def _(step: steps.Standing, writer: Writer) -> str:
    return writer.step(step, name=_box(writer, step.box))
