"""This form makes a whole character, from what is typed or from a file."""

from bot.render.kit import component_ids
from bot.render.kit.reply import Field, Form, Reader
from bot.service.characters.queries import SheetForm


def form(reader: Reader, view: SheetForm, npc: bool | None = None, owner: int | None = None) -> Form:
    """No field is required, since a file stands in for all the others."""
    words = reader.words(view.about.language, private=True)
    rules = view.about.rules
    fields = [
        Field("name", words("form-name"), view.name),
        Field("stats", words("form-stats"), hint=words("form-new-stats-hint", rules=rules), long=True),
        Field("weapons", words("form-new-weapons"), hint=words("form-new-weapons-hint", rules=rules), long=True),
        Field("armour", words("form-new-armour"), hint=words("form-new-armour-hint", rules=rules), long=True),
        Field("file", words("form-new-file"), upload=True),
    ]
    return Form(words("title-sheet-new"), component_ids.NewSheet(view.about.table, bool(npc), owner), fields)
