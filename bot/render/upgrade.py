"""What an upgrade changed at a table, for its GM."""

from bot.render.reply import Card, Reader, Reply, paginate
from bot.render.styles import writer_for
from bot.service.steps import HouseRuleSet
from bot.service.upgrade import UpgradeNews

_MESSAGE_TEXT = 3_500


def news_messages(reader: Reader, news: UpgradeNews) -> list[Reply]:
    """The news is told once, so a long list takes several messages instead of pages."""
    writer = writer_for(reader.words(news.language, private=True), news.rules)
    lines = [
        writer.step(HouseRuleSet(name, value), about=writer.term("house", name)) for name, value in news.house.items()
    ]
    if news.early_imports:
        lines.append(writer("upgrade-library", count=news.early_imports))
    if news.gear:
        lines.append(writer("upgrade-gear"))
    for kind, before, now in news.gear:
        old_line = writer.style.line(writer, kind, before.line)
        new_line = writer.style.line(writer, kind, now.line)
        lines.append(writer("upgrade-gear-line", name=writer.gear_name(kind, now), before=old_line, now=new_line))
    return [Reply([Card(writer("upgrade-title"), text)], private=True) for text in paginate(lines, _MESSAGE_TEXT)]
