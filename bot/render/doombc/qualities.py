"""The damage that a quality deals by itself is worded here."""

from bot.render.kit.step_writer import Writer, describe
from bot.render.results.digest import Digest, condense
from rules.doombc.damage.steps import SecondHit


@describe.register
def _(step: SecondHit, writer: Writer) -> str:
    return writer(
        "step-second-hit",
        location=writer.term("location", step.location),
        joint="yes" if step.at_a_joint else "no",
        damage=step.damage,
        type=step.type,
        soak=step.soak,
    )


@condense.register
def _(step: SecondHit, writer: Writer, digest: Digest) -> None:
    digest.follows(describe(step, writer))
