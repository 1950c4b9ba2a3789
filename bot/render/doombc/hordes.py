"""Wording and picturing hordes."""

from msgspec.structs import replace

from bot.render import figures
from bot.render.digest import Digest, condense, standing
from bot.render.pictures.figures import Crowd
from bot.render.reply import Tone
from bot.render.step_writer import Writer, describe, tone
from bot.render.text import bar
from rules.doombc import horde, soak
from rules.doombc import horde_steps as steps
from rules.doombc.sheet import Sheet


@tone.register
def _(step: steps.MagnitudeChanged) -> Tone:
    return Tone.HURT if step.after < step.before else Tone.GOOD if step.after > step.before else Tone.NEUTRAL


@tone.register
def _(step: steps.Broke) -> Tone:
    return Tone.DEAD


@describe.register
def _(step: steps.HitsAdded, writer: Writer) -> str:
    return writer.step(step, sources=", ".join(figures.modifier(writer, each) for each in step.sources))


@describe.register
def _(step: steps.MagnitudeChanged, writer: Writer) -> str:
    change = str(step.after) if step.after == step.before else f"{step.before} → {step.after}"
    return writer.step(step, figures=change, bar=bar(step.after, step.maximum))


@describe.register
def _(step: steps.HordeStanding, writer: Writer) -> str:
    state = [writer.term("look", step.look)] if step.look in ("weakened", "broken") else []
    return " · ".join([writer.step(step, bar=bar(step.magnitude, step.maximum)), *state])


@condense.register
def _(step: steps.HitsAdded, writer: Writer, digest: Digest) -> None:
    digest.small_print.append(describe(step, writer))


@condense.register
def _(step: steps.MagnitudeChanged, writer: Writer, digest: Digest) -> None:
    if isinstance(first := digest.health, steps.MagnitudeChanged):
        digest.follows(writer("short-fled", amount=step.before - step.after))
        step = replace(step, before=first.before, psychological=False)
    digest.health = step


@condense.register
def _(step: steps.Broke | steps.Weakened, writer: Writer, digest: Digest) -> None:
    digest.follows(describe(step, writer).removeprefix("▸ "))


@standing.register
def _(health: steps.MagnitudeChanged, writer: Writer, alone: bool) -> str:
    return writer(
        "step-horde-standing",
        magnitude=health.after,
        maximum=health.maximum,
        bar=bar(health.after, health.maximum) if alone else "",
    ).strip()


def sheet_lines(writer: Writer, sheet: Sheet) -> list[str]:
    assert sheet.horde is not None
    facts = {"melee": horde.attacks(sheet, melee=True), "shots": horde.attacks(sheet, melee=False)}
    return [
        writer("sheet-horde-soak", bonus=sheet.bonus("T"), points=soak.armour_points(sheet, "torso")),
        writer("sheet-horde", to_hit=horde.to_hit(sheet), dice=horde.extra_dice(sheet), **facts),
        *([writer("sheet-horde-fled", amount=sheet.horde.psychological)] if sheet.horde.psychological else ()),
    ]


def crowd(writer: Writer, sheet: Sheet) -> Crowd:
    assert sheet.horde is not None
    title = writer("picture-magnitude", magnitude=sheet.wounds, maximum=sheet.max_wounds)
    state, fled = writer.term("look", horde.look(sheet)), sheet.horde.psychological
    counts = (sheet.wounds, fled, sheet.max_wounds - sheet.wounds - fled)
    legend = [
        writer(f"picture-horde-{key}", count=count)
        for key, count in zip(("standing", "fled", "fallen"), counts, strict=True)
    ]
    return Crowd(". ".join([title, state, ", ".join(legend)]), title, state, tuple(zip(legend, counts, strict=True)))
