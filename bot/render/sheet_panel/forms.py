"""These forms edit a sheet, raise it by a level, and add gear or an effect to it."""

from dataclasses import replace

from bot.render import characters
from bot.render.kit.reply import Field, Form, Reader
from bot.render.kit.text import Words
from bot.render.sheet_panel import actions
from bot.render.sheet_panel.actions import OnSheet
from bot.service.characters.queries import SheetForm
from bot.service.sheet_panel.queries import Panel

FIGURES = "figures"
SEARCH = "search"


def _words(reader: Reader, panel: Panel) -> Words:
    return reader.words(panel.view.about.language, private=True)


def edit(reader: Reader, view: SheetForm, on: OnSheet) -> Form:
    return replace(characters.form(reader, view), action=actions.SaveEdit(*on.place, view.last_entry))


def level_up(reader: Reader, panel: Panel, on: OnSheet) -> Form:
    words = _words(reader, panel)
    rules = panel.view.about.rules
    fields = [Field(FIGURES, words("form-raise"), hint=words("form-raise-hint", rules=rules))]
    for heading in panel.lists:
        hint = words("form-new-in-list-hint", rules=rules, heading=heading)
        fields.append(Field(heading, words("sheet-new-in-list", heading=heading), hint=hint))
    return Form(f"{words('title-level-up')} · {panel.view.glance.name}", actions.LevelUp(*on.place), fields)


def gear(reader: Reader, panel: Panel, on: OnSheet) -> Form:
    words = _words(reader, panel)
    rules = panel.view.about.rules
    fields = [Field(SEARCH, words("form-gear-search"), hint=words("form-gear-search-hint", rules=rules))]
    for kind in panel.kinds_of_gear:
        hint = words("form-gear-list-hint", rules=rules, kind=kind)
        fields.append(Field(kind, words("gear-list-of", kind=kind), hint=hint))
    return Form(f"{words('button-add-gear')} · {panel.view.glance.name}", actions.SendGearForm(*on.place), fields)


def effect(reader: Reader, panel: Panel, on: OnSheet) -> Form:
    words = _words(reader, panel)
    bonuses = words("form-effect-bonuses-hint", rules=panel.view.about.rules)
    fields = [
        Field("effect", words("form-effect-called"), hint=words("form-effect-called-hint"), required=True),
        Field("rounds", words("form-effect-rounds")),
        Field("hours", words("form-effect-hours")),
        Field("level", words("form-effect-level")),
        Field("gives", words("form-effect-bonuses"), hint=bonuses),
    ]
    return Form(f"{words('title-take-effect')} · {panel.view.glance.name}", actions.SendEffectForm(*on.place), fields)
