"""What a character can do from the panel beside attacking. Every module here is found by itself."""

from rules.actions import STAND_UP, Actions
from rules.doombc.character.sheet import Sheet

ACTIONS = Actions[Sheet](STAND_UP)
