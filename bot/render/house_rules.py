"""A GM sets house rules from the menu under `/table show`."""

from bot.render.kit.component_ids import Action
from bot.render.kit.reply import FORM_LABEL, Button, Card, Field, Form, Menu, Reader, Reply, Row
from bot.render.kit.text import Words, shorten
from bot.service.tables.queries import RuleView, TableView

_OFF = "off"
_LABEL = 100


class PickRule(Action, frozen=True, tag="rule"):
    """This is a menu whose values are the names of house rules."""


class PickValue(Action, frozen=True, tag="rule-value"):
    name: str


class ResetRule(Action, frozen=True, tag="rule-reset"):
    name: str
    value: str


class TypeValue(Action, frozen=True, tag="rule-type"):
    name: str


class ValueTyped(Action, frozen=True, tag="rule-typed"):
    name: str


def _name(words: Words, name: str) -> str:
    return words.term("house-name", name)


def _value(words: Words, value: str, is_free: bool) -> str:
    """A table's own text is not looked up."""
    return words.quote(value) if value.isdigit() or (is_free and value != _OFF) else words.term("house-value", value)


def _standing(words: Words, view: TableView, name: str) -> str:
    return _value(words, view.house[name], name in view.free)


def lines(words: Words, view: TableView) -> list[str]:
    """Each line also has the words that `/table rule` takes."""

    def line(name: str, value: str) -> str:
        shown = _standing(words, view, name)
        typed = name if name in view.free or value in (shown, "on", _OFF) else f"{name} {value}"
        return f"{_name(words, name)}: **{shown}** · `{typed}`"

    return [line(name, value) for name, value in view.house.items()]


def menu(words: Words, view: TableView) -> Menu:
    plain = Words(words.language, markdown=False)
    options = {name: shorten(f"{_name(plain, name)}: {_standing(plain, view, name)}", _LABEL) for name in view.house}
    return Menu(plain("house-pick"), PickRule(view.about.table), options)


def _controls(words: Words, view: RuleView) -> Row:
    table = view.table.about.table
    name = view.name
    value = view.table.house[name]
    if name not in view.table.free:
        options = {each: _value(words, each, is_free=False) for each in view.values}
        return Menu(words("house-pick-value"), PickValue(table, name), options, (value,))
    buttons = [Button(words("button-rule-type"), TypeValue(table, name), "primary")]
    usual = view.values[0]
    if value != usual:
        label = words("button-rule-off") if usual == _OFF else words("button-rule-usual")
        buttons.append(Button(label, ResetRule(table, name, usual)))
    return buttons


def panel(reader: Reader, view: RuleView) -> Reply:
    words = reader.words(view.table.about.language, private=True)
    name = view.name
    text = [words.term("house-help", name), words("house-now", value=_standing(words, view.table, name))]
    if name in view.table.free:
        text.append(words("house-for-example", example=f"`{_example(words, name)}`"))
    rows = [_controls(Words(words.language, markdown=False), view), menu(words, view.table)]
    return Reply([Card(_name(words, name), "\n".join(text))], rows, private=True)


def _example(words: Words, name: str) -> str:
    return words.term("house-example", name)


def form(reader: Reader, view: RuleView) -> Form:
    about = view.table.about
    words = Words(reader.language or about.language, markdown=False)
    name = view.name
    value = view.table.house[name]
    label = shorten(words("house-for-example", example=_example(words, name)), FORM_LABEL)
    hint = words("house-empty", value=_value(words, view.values[0], is_free=True))
    field = Field("value", label, "" if value == _OFF else value, hint)
    return Form(shorten(_name(words, name), FORM_LABEL), ValueTyped(about.table, name), [field])
