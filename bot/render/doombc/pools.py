"""This module names pools of ablative Wounds."""

from bot.render.kit.step_writer import Writer
from rules.doombc.damage.wounds import effect_behind


def pool_name(writer: Writer, source: str) -> str:
    """A pool that an effect keeps has the effect's name, in the reader's language."""
    if kind := effect_behind(source):
        return writer.term("effect", kind)
    return writer.quote(source) or writer("pool-unnamed")
