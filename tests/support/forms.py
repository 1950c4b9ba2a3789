"""The form that edits a sheet, as a user sees it and sends it."""

from bot.render import characters
from bot.render.kit.reply import Reader
from bot.service.characters.requests import EditSheet


def form_text(view):
    return characters.form(Reader(), view).fields[1].value


def sent(view, text):
    return EditSheet(view.id, text, view.name, whole=True, form_opened=view.last_entry)
