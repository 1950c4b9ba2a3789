"""This module tells what a critical row did to the body, and what a passed test spared."""

from bot.render.kit.step_writer import Writer, describe
from bot.render.results.digest import Digest, condense
from rules.doombc.character.sheet import BODY_PART, Sheet
from rules.doombc.damage.steps import Withstood


def line(writer: Writer, damage_type: str, part: str, level: int, own_text: str) -> str:
    """Return the table's own text for a row, or else the row's line."""
    return writer.quote(own_text) if own_text else writer.term("row-line", f"{damage_type}-{part}-{level}")


def sheet_lines(writer: Writer, sheet: Sheet) -> list[str]:
    lines = []
    for wound in sheet.criticals:
        told = line(writer, wound.type, BODY_PART[wound.location], wound.level, wound.text)
        lines.append(f"• {writer.term('location', wound.location)}: {told}")
    return [writer("sheet-criticals"), *lines] if lines else []


@describe.register
def _(step: Withstood, writer: Writer) -> str:
    spared = (writer(f"withstood-{kind}", of=", ".join(step.of)) for kind in step.kinds)
    return writer("step-withstood", test=step.characteristic, spared=", ".join(spared))


@condense.register
def _(step: Withstood, writer: Writer, digest: Digest) -> None:
    digest.follows(describe(step, writer).removeprefix("▹ "))
    digest.set_apart.add(digest.consequences[-1])
