"""A character's cover is put into words here."""

from bot.render.kit.step_writer import Writer
from rules.doombc.character.shield import paired
from rules.doombc.cover import state
from rules.doombc.cover.materials import MATERIALS
from rules.effects import Effect


def detail(writer: Writer, cover: Effect) -> str:
    """Return the material and the bare places."""
    parts = [writer.term("material", word).lower() for word in cover.scope if word in MATERIALS]
    if bare := paired(state.bare_places(cover)):
        names = (writer.term("covered", each) for each in bare)
        parts.append(writer("cover-bare", places=", ".join(names)))
    return "; ".join(parts)
