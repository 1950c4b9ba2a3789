"""Wording what the service says about Infamy points."""

from bot.render.step_writer import Writer, describe
from bot.service.steps.infamy import PurchaseAsked


@describe.register
def _(step: PurchaseAsked, writer: Writer) -> str:
    return writer.step(step, use=writer.term("use", step.use))
