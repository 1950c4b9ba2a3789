"""A table's own effect is shown in plain words, and written in a form of two pages."""

from msgspec.structs import replace

from bot.render import effect_lines
from bot.render.help import topics
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button, Card, Field, Form, Reader, Reply
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.styles import private_writer, writer_for
from bot.render.kit.text import Words, joined, shorten
from bot.service.own_effects.queries import OwnEffectView
from bot.service.own_effects.steps import EffectUnderstood
from bot.service.views import EntryView
from rules.effects import Effect
from rules.effects.declaration import NOTHING, Declaration
from rules.effects.notation import fields
from rules.effects.notation.dialect import MOMENTS
from rules.effects.notation.fields import Page

_FORM_TITLE = 45
_ONE_ROW = ("for", "until")


class OpenEffectPage(Action, frozen=True, tag="effect-page"):
    name: str
    page: Page


class EffectPageFilled(Action, frozen=True, tag="effect-filled"):
    name: str
    page: Page


def _meaning(writer: Writer, declaration: Declaration) -> str:
    sentences = [f"• {sentence}" for sentence in effect_lines.plain_words(writer, declaration)]
    return "\n".join([*sentences, writer("own-effect-line", line=effect_lines.line(writer, declaration))])


@describe.register
def _(step: EffectUnderstood, writer: Writer) -> str:
    return writer("step-effect-understood", meaning=_meaning(writer, step.declaration))


def on_sheet(writer: Writer, effect: Effect) -> str:
    """Word an effect, and say what the sheet's copy of an own one does. Its timer stands in place of its duration."""
    declared = effect.declared
    line = effect_lines.line(writer, replace(declared, lasts="")) if declared and _is_a_line(declared) else ""
    return joined(writer.effect(effect), line)


def _is_a_line(declaration: Declaration) -> bool:
    """A sustained power has a declaration too, and a file may hold one that no line can say."""
    return not declaration.tags and all(each.every or each.on in MOMENTS.values() for each in declaration.triggers)


def _page_buttons(writer: Writer, table: int, name: str) -> list[Button]:
    return [Button(writer.term("button-effect", page), OpenEffectPage(table, name, page)) for page in fields.FIELDS]


def buttons(writer: Writer, table: int, entry: EntryView) -> list[Button]:
    """Return the buttons that open the form, for a result that has added an effect."""
    steps = (step for section in entry.sections for step in section.steps if isinstance(step, EffectUnderstood))
    added = None if entry.mark else next(steps, None)
    return _page_buttons(writer, table, added.name) if added else []


def _card(reader: Reader, view: OwnEffectView) -> Card:
    writer = private_writer(reader, view.about)
    text = f"{writer('own-effect-whose')}\n{_meaning(writer, view.declaration)}"
    return Card(writer.quote(view.name), shorten(text, reader.page_size()))


def explanation(reader: Reader, view: OwnEffectView) -> Reply:
    """Answer `/rules`. An own effect may share its name with a rule, such as a quality, which is then shown too."""
    namesakes = topics.called_exactly(private_writer(reader, view.about), view.about.rules, view.name)
    return Reply([_card(reader, view), *namesakes], private=True)


def editor(reader: Reader, view: OwnEffectView) -> Reply:
    writer = private_writer(reader, view.about)
    shown = Card(writer.quote(view.name), writer("own-effect-new"))
    if view.declaration != NOTHING:
        shown = _card(reader, view)
    return Reply([shown], [_page_buttons(writer, view.about.table, view.name)], private=True)


def _field(writer: Writer, view: OwnEffectView, key: str, part: Declaration) -> Field:
    label = writer.term("effect-field", key)
    if key == fields.BARRED:
        options = {action: effect_lines.line(writer, Declaration(bars=(action,))) for action in view.bars}
        return Field(key, label, options=options, picked=part.bars, several=True)
    text = fields.text_of(key, effect_lines.line(writer, part))
    hint = writer(f"effect-hint-{key}", rules=view.about.rules)
    return Field(key, label, text, hint, long=key not in _ONE_ROW)


def form(reader: Reader, view: OwnEffectView, page: Page) -> Form:
    language = reader.language or view.about.language
    writer = writer_for(Words(language, markdown=False), view.about.rules)
    parts = fields.parts_of(view.declaration)
    title = shorten(f"{writer.term('button-effect', page)}: {view.name}", _FORM_TITLE)
    action = EffectPageFilled(view.about.table, view.name, page)
    return Form(title, action, [_field(writer, view, key, parts[key]) for key in fields.FIELDS[page]])
