"""This module words the steps of `klo`."""

import re

from bot.render.kit import figures
from bot.render.kit.reply import Tone
from bot.render.kit.step_writer import Writer, describe, tone
from bot.render.kit.text import before_and_after
from bot.render.klo.notation import damage_type, line
from bot.render.klo.sheet_text import life_boxes
from rules.klo import steps
from rules.klo.armour import NO_ARMOUR
from rules.klo.sheet import CLASSES, MORTAL, box_name, rung_of


def class_name(writer: Writer, rung: int) -> str:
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
    return " · ".join([text, *figures.credits(writer, step.bonuses), *([writer("typed-in")] if step.typed else [])])


@describe.register
def _(step: steps.StatShown, writer: Writer) -> str:
    modifier = [writer("klo-with-modifier", modifier=f"{step.modifier:+}")] if step.modifier else []
    return " · ".join([" ".join([writer.step(step), *modifier]), *figures.credits(writer, step.bonuses)])


def _side(writer: Writer, working: str, total: int) -> str:
    """A single die or figure needs no sum after it."""
    single = working == str(total) or re.fullmatch(rf"\[{total}\]|[^\W\d][\w ]* {total}", working)
    return writer.working(working) if single else f"{writer.working(working)} = {total}"


@describe.register
def _(step: steps.OwnSideRolled, writer: Writer) -> str:
    return writer("step-klo-own-side", rolled=_side(writer, step.working, step.total), hit=int(step.hit))


@describe.register
def _(step: steps.Contested, writer: Writer) -> str:
    text = writer.step(step)
    if step.under:
        text = writer(
            "klo-rolled-under",
            rolled=_side(writer, step.attack, step.attack_total),
            sign=step.under.replace("<=", "≤"),
            needed=_side(writer, step.defence, step.defence_total),
            hit=int(step.hit),
        )
    return " · ".join([text, *figures.credits(writer, step.bonuses)])


@describe.register
def _(step: steps.ArmourWorn, writer: Writer) -> str:
    named = step.gear.name or step.gear.key
    name = writer.gear_name("armour", step.gear) if named else writer("klo-armour").capitalize()
    return writer("step-klo-armour-worn", name=name, before=step.before, after=step.after)


@describe.register
def _(step: steps.ClassLowered, writer: Writer) -> str:
    return writer.step(step, before=class_name(writer, step.before), after=class_name(writer, step.after))


def deductions(writer: Writer, step: steps.PointsReduced) -> str:
    def taken(points: int, reason: str) -> str:
        return f" {'+' if points < 0 else '−'} {abs(points)} {reason}"

    working = (
        taken(NO_ARMOUR, writer("klo-no-armour")) if step.armour is None else taken(step.armour, writer("klo-armour"))
    )
    if step.ignores_armour:
        working = taken(0, writer("klo-armour-ignored"))
    if step.beside:
        working += taken(step.beside, writer("klo-beside"))
    if step.type:
        working += taken(step.type_modifier, damage_type(writer, step.type))
    elif step.type_modifier:
        working += taken(step.type_modifier, writer("klo-against-type"))
    credits = ", ".join(figures.credits(writer, step.bonuses))
    return working + taken(step.toughness, f"WYT ({credits})" if credits else "WYT")


@describe.register
def _(step: steps.PointsReduced, writer: Writer) -> str:
    return writer.step(step, working=deductions(writer, step))


@describe.register
def _(step: steps.ClassShifted, writer: Writer) -> str:
    before = class_name(writer, step.before)
    after = class_name(writer, step.after)
    return writer.step(step, classes=before_and_after(before, after))


@describe.register
def _(step: steps.BoxMarked, writer: Writer) -> str:
    boxes = before_and_after(_box(writer, step.before), _box(writer, step.after))
    return f"{writer.step(step, boxes=boxes)}\n{life_boxes(step.after)}"


@describe.register
def _(step: steps.Standing, writer: Writer) -> str:
    return writer.step(step, name=_box(writer, step.box))
