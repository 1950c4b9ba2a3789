"""This module words the steps of equipping gear."""

from bot.render.kit.step_writer import Writer, describe
from bot.service.sheet_panel.steps import WeaponInHand
from rules.gear.spare import ArmourPutOn, ArmourTakenOff


@describe.register
def _(step: WeaponInHand, writer: Writer) -> str:
    return writer("step-weapon-in-hand", gear=writer.gear_name("weapon", step.gear))


@describe.register
def _(step: ArmourTakenOff, writer: Writer) -> str:
    return writer("step-armour-taken-off", gear=writer.gear_name("armour", step.gear))


@describe.register
def _(step: ArmourPutOn, writer: Writer) -> str:
    return writer("step-armour-put-on", gear=writer.gear_name("armour", step.gear))
