"""This module renders a critical row for `/crit show`."""

from functools import partial

from bot.render.kit import component_ids
from bot.render.kit.reply import Card, Reader, Reply, paged, paginate
from bot.render.kit.styles import writer_for
from bot.service.crits.queries import RowView


def critical_row(reader: Reader, view: RowView, page: int = 0, turned: bool = False) -> Reply:
    about = view.about
    private = view.private or turned
    writer = writer_for(reader.words(about.language, private), about.rules)
    blocks = ["\n".join(writer.style.row(writer, view.row))]
    for name, ruling in view.personal:
        blocks.append(
            "\n".join([writer("row-personal", name=writer.quote(name)), *writer.style.row(writer, ruling)[1:]])
        )
    card = Card(writer("title-crit-show"))
    pages = paginate(blocks, reader.page_size(), "\n\n")
    turn_to = partial(component_ids.RowPage, about.table, view.row.type, view.row.location, view.row.level)
    return Reply([card], [paged(writer, card, pages, page, turn_to)], private)
