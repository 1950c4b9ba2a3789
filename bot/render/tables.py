"""A table's settings, the question before it is deleted, and the news of an upgrade."""

from bot.render import house_rules
from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Attachment, Button, Card, Reader, Reply, Tone, paginate
from bot.render.kit.step_writer import describe
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words, joined, shorten
from bot.service.access import About
from bot.service.tables.queries import Deletion, TableView
from bot.service.tables.reattaching import Recoverable
from bot.service.tables.steps import HouseRuleSet
from bot.service.tables.upgrade import UpgradeNews

_CHANNELS_SHOWN = 12
_LONGEST_GM_LIST = 600
UPLOAD_BYTES = 10 * 1024 * 1024


class EraseTable(Action, frozen=True, tag="erase"):
    entries: int | None = None
    """The table had this many entries when its copy was attached."""


def _channels(channels: list[int]) -> str:
    return ", ".join(
        [f"<#{channel}>" for channel in channels[:_CHANNELS_SHOWN]] + (["…"] if channels[_CHANNELS_SHOWN:] else [])
    )


def settings(reader: Reader, view: TableView) -> Reply:
    words = reader.words(view.about.language, private=False)
    held = view.settings
    gms = [words.user(gm) for gm in held.gms]
    if held.gm_role:
        gms.append(f"<@&{held.gm_role}>")
    lines = [
        words("table-summary", rules=words.term("rules", held.rules), language=words.term("language", held.language)),
        words("table-gms", gms=shorten(", ".join(gms), _LONGEST_GM_LIST)),
        words("table-channels", channels=_channels(view.channels)),
        words("roster-title", count=view.characters),
        words("table-house-rules"),
        *house_rules.lines(words, view),
    ]
    return Reply([Card(words("table-title"), "\n".join(lines))], [house_rules.menu(words, view)])


def deletion_question(reader: Reader, view: Deletion, again: bool = False) -> Reply:
    export = view.export
    words = reader.words(export.about.language, private=True)
    fits = len(export.data) <= UPLOAD_BYTES
    lines = [words("table-delete-changed")] if again else []
    lines.append(words("table-delete-question", characters=view.characters, entries=view.entries, library=view.library))
    if view.other_channels:
        lines.append(words("table-delete-shared", channels=_channels(view.other_channels)))
    if view.linked:
        lines.append(words("table-delete-unlink"))
    lines.append(words("table-delete-export" if fits else "table-delete-no-export"))
    button = Button(words("button-erase"), EraseTable(export.about.table, view.entries), "danger")
    files = [Attachment(f"woundkeeper-table.{export.extension}", export.data)] if fits else []
    return Reply([Card(words("table-delete-title"), "\n".join(lines), Tone.GRAVE)], [[button]], True, files=files)


def recovery_label(words: Words, table: Recoverable, channel_names: list[str | None]) -> str:
    """None stands for a channel whose name Discord hides from the bot."""
    channels = dict.fromkeys(f"#{name}" if name else words("channel-hidden") for name in channel_names)
    parts = [", ".join(channels), ", ".join(table.players)]
    return joined(str(table.table), *parts, words.term("rules", table.rules))


def deleted(reader: Reader, about: About) -> Reply:
    return Reply([Card("", reader.words(about.language, private=False)("table-deleted"))])


_MESSAGE_TEXT = 3_500


def news_messages(reader: Reader, news: UpgradeNews) -> list[Reply]:
    """The news is told once, so a long list takes several messages instead of pages."""
    writer = writer_for(reader.words(news.language, private=True), news.rules)
    lines = []
    for name, value in news.house.items():
        lines += [describe(HouseRuleSet(name, value), writer), f"-# {writer.term('house', name)}"]
    if news.early_imports:
        lines.append(writer("upgrade-library", count=news.early_imports))
    for name, findings in news.misread.items():
        lines += [f"{writer('upgrade-sheet', name=name)} {writer.step(finding)}" for finding in findings]
    if news.gear:
        lines.append(writer("upgrade-gear"))
    for kind, before, now in news.gear:
        old_line = writer.style.line(writer, kind, before.line)
        new_line = writer.style.line(writer, kind, now.line)
        lines.append(writer("upgrade-gear-line", name=writer.gear_name(kind, now), before=old_line, now=new_line))
    return [Reply([Card(writer("upgrade-title"), text)], private=True) for text in paginate(lines, _MESSAGE_TEXT)]
