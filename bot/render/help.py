"""The pages of `/help`."""

from bot.render import actions
from bot.render.reply import Button, Card, Reader, Reply
from bot.service.queries import About

CHAPTERS = ("start", "sheets", "fight", "gm")


def help_page(reader: Reader, about: About | None, chapter: str = "start") -> Reply:
    words = reader.words(about.language if about else "en", private=True)
    if about is None:
        return Reply([Card(words("help-welcome.title"), words("help-welcome"))], private=True)
    card = Card(words(f"help-{chapter}.title"), words(f"help-{chapter}", rules=about.rules))
    others = [
        Button(words(f"help-{each}.title"), actions.HelpChapter(about.table, each))
        for each in CHAPTERS
        if each != chapter
    ]
    return Reply([card], [others], private=True)
