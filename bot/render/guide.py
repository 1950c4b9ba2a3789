"""Former home of these names."""

from bot.render.help import CHAPTERS
from bot.render.topics import topics

__all__ = ["CHAPTERS", "topics"]
