"""Wording the steps of an import."""

from bot.render.step_writer import Writer, describe
from bot.service.steps.imports import GmRoleBack


@describe.register
def _(step: GmRoleBack, writer: Writer) -> str:
    return writer.step(step, role=f"<@&{step.role}>")
