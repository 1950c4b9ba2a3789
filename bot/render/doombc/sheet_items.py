"""This module words the items of a `doombc` sheet one at a time, as a report of changes names them."""

from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.text import signed
from rules.changes import Item
from rules.doombc.character import equipment_items, spelling
from rules.doombc.character.permanent import LossKept
from rules.doombc.feature import FEATURES
from rules.doombc.healing.steps import BionicFitted


def _name_and_figure(writer: Writer, item: Item) -> tuple[str, str]:
    figure = signed(item.value)
    match item.kind:
        case "characteristic":
            return item.name, figure
        case "bonus":
            return f"{item.name}.b", figure
        case "psy_rating":
            return "PR", figure
        case "nature":
            return writer.term("stat", "nature"), writer.term("nature", item.remark)
        case "patron":
            return writer.term("stat", "patron"), writer.term("patron", item.remark)
        case "field":
            return writer.term("trait", "field"), f"{figure}/{item.remark}"
        case "unnatural":
            return f"{writer.term('trait', 'unnatural')} {item.name}", f"({figure})"
        case "skill":
            name = writer.quote(item.name) if item.own_words else writer.term("skill", item.name)
            speciality = f" ({writer.quote(item.speciality)})" if item.speciality else ""
            return name + speciality, figure if item.value < 0 else f"+{figure}"
        case "trait" if item.own_words:
            return writer.quote(item.name), ""
        case "trait" if FEATURES["trait"][item.name].rating:
            return writer.term("trait", item.name), f"({figure})"
        case "trait":
            return writer.term("trait", item.name), f"({writer.quote(item.remark)})" if item.remark else ""
        case "equipment":
            piece = equipment_items.from_item(item)
            name = writer.quote(piece.name) if piece.own_words else writer.term("equipment", piece.key)
            return name, spelling.piece_details(piece, writer.term)
        case "immune":
            return f"{writer.term('stat', 'immune')}: {writer.term('effect', item.name)}", ""
        case "list":
            return writer("change-list", heading=writer.term("stat", item.name)), ""
    return writer.term("stat", item.kind), figure


def item_words(writer: Writer, item: Item) -> tuple[str, str]:
    name, figure = _name_and_figure(writer, item)
    bonuses = spelling.own_bonuses(item.gives, writer.term, writer.quote) if item.gives else ""
    return name, f"{figure} {bonuses}".strip()


@describe.register
def _(step: LossKept, writer: Writer) -> str:
    name, _ = _name_and_figure(writer, step.item)
    return writer.step(step, name=name, given=step.item.value, change=f"{step.change:+}".replace("-", "−"))


@describe.register
def _(step: BionicFitted, writer: Writer) -> str:
    return writer("step-bionic-fitted", piece=spelling.piece_name(step.piece, writer.term))
