"""This module words and pictures hordes."""

from msgspec.structs import replace

from bot.render.kit import figures
from bot.render.kit.reply import Tone
from bot.render.kit.step_writer import Writer, describe, tone
from bot.render.kit.text import bar, before_and_after
from bot.render.pictures.figures import Crowd
from bot.render.results.digest import Digest, condense, standing
from rules.doombc.character.sheet import Sheet
from rules.doombc.damage import soak
from rules.doombc.hordes import magnitude
from rules.doombc.hordes.steps import Broke, HitsAdded, HordeStanding, MagnitudeChanged, Weakened


@tone.register
def _(step: MagnitudeChanged) -> Tone:
    return Tone.HURT if step.after < step.before else Tone.GOOD if step.after > step.before else Tone.NEUTRAL


@tone.register
def _(step: Broke) -> Tone:
    return Tone.DEAD


@describe.register
def _(step: HitsAdded, writer: Writer) -> str:
    return writer.step(step, sources=", ".join(figures.modifier(writer, each) for each in step.sources))


@describe.register
def _(step: MagnitudeChanged, writer: Writer) -> str:
    change = before_and_after(step.before, step.after)
    return writer.step(step, figures=change, bar=bar(step.after, step.maximum))


@describe.register
def _(step: HordeStanding, writer: Writer) -> str:
    state = [writer.term("look", step.look)] if step.look in ("weakened", "broken") else []
    return " · ".join([writer.step(step, bar=bar(step.magnitude, step.maximum)), *state])


@condense.register
def _(step: HitsAdded, writer: Writer, digest: Digest) -> None:
    digest.small_print.append(describe(step, writer))


@condense.register
def _(step: MagnitudeChanged, writer: Writer, digest: Digest) -> None:
    if isinstance(first := digest.health, MagnitudeChanged):
        digest.follows(writer("short-fled", amount=step.before - step.after))
        step = replace(step, before=first.before, psychological=False)
    digest.health = step


@condense.register
def _(step: Broke | Weakened, writer: Writer, digest: Digest) -> None:
    digest.follows(describe(step, writer).removeprefix("▸ "))


@standing.register
def _(health: MagnitudeChanged, writer: Writer, alone: bool) -> str:
    return writer(
        "step-horde-standing",
        magnitude=health.after,
        maximum=health.maximum,
        bar=bar(health.after, health.maximum) if alone else "",
    ).strip()


def sheet_lines(writer: Writer, sheet: Sheet) -> list[str]:
    assert sheet.horde is not None
    facts = {"melee": magnitude.attacks(sheet, melee=True), "shots": magnitude.attacks(sheet, melee=False)}
    return [
        writer("sheet-horde-soak", bonus=sheet.bonus("T"), points=soak.armour_points(sheet, "torso")),
        writer("sheet-horde", to_hit=magnitude.to_hit(sheet), dice=magnitude.extra_dice(sheet), **facts),
        *([writer("sheet-horde-fled", amount=sheet.horde.psychological)] if sheet.horde.psychological else ()),
    ]


def crowd(writer: Writer, sheet: Sheet) -> Crowd:
    assert sheet.horde is not None
    title = writer("picture-magnitude", magnitude=sheet.wounds, maximum=sheet.max_wounds)
    state = writer.term("look", magnitude.look(sheet))
    fled = sheet.horde.psychological
    counts = (sheet.wounds, fled, sheet.max_wounds - sheet.wounds - fled)
    legend = [
        writer(f"picture-horde-{key}", count=count)
        for key, count in zip(("standing", "fled", "fallen"), counts, strict=True)
    ]
    return Crowd(". ".join([title, state, ", ".join(legend)]), title, state, tuple(zip(legend, counts, strict=True)))
