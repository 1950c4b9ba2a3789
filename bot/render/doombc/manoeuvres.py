"""This module words manoeuvres."""

from bot.render.kit.step_writer import Writer, describe, gist
from bot.render.results.digest import Digest, condense
from rules.doombc.manoeuvres import steps

_Verdict = steps.Contested | steps.ContestSeen


@gist.register
def _(step: _Verdict, writer: Writer) -> str:
    return writer.step(step)


@describe.register
def _(step: _Verdict, writer: Writer) -> str:
    return writer("contest-verdict", verdict=writer.step(step))


@condense.register
def _(step: _Verdict, writer: Writer, digest: Digest) -> None:
    if step.wounds:  # the title tells of the hit
        digest.rolls.append(writer.step(step))
    else:
        digest.outcome = writer.step(step)


@describe.register
def _(step: steps.WeaponDropped, writer: Writer) -> str:
    named = step.weapon.name or step.weapon.key or step.weapon.line
    return writer.step(step, weapon=writer.gear_name("weapon", step.weapon) if named else writer("weapon-unnamed"))
