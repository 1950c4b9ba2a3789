"""The form that edits a sheet, as a user sees it and sends it."""

from bot.render import sheets
from bot.render.reply import Reader
from bot.service import requests


def form_text(view):
    return sheets.form(Reader(), view).fields[1].value


def sent(view, text):
    return requests.EditSheet(view.id, text, view.name, whole=True, form_opened=view.last_entry)
