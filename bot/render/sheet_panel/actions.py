"""These are the actions of the buttons under a sheet, and of the panels and forms that they open."""

from bot.render.kit.component_ids import Action
from bot.render.kit.reply import Button
from bot.render.kit.text import Words


class OnSheet(Action, frozen=True):
    character: int
    posted: int | None = None
    """This is the id of the public sheet from which the panel was opened, so that a change can redraw it."""

    @property
    def place(self) -> tuple[int, int, int | None]:
        return self.table, self.character, self.posted


class OpenSheet(OnSheet, frozen=True, tag="sheet-back"):
    pass


class OpenEdit(OnSheet, frozen=True, tag="sheet-edit"):
    pass


class SaveEdit(OnSheet, frozen=True, tag="sheet-save"):
    last_entry: int | None = None


class OpenLevelUp(OnSheet, frozen=True, tag="sheet-level"):
    pass


class LevelUp(OnSheet, frozen=True, tag="sheet-raise"):
    pass


class OpenGear(OnSheet, frozen=True, tag="sheet-gear"):
    pass


class OpenGearForm(OnSheet, frozen=True, tag="gear-form"):
    pass


class SendGearForm(OnSheet, frozen=True, tag="gear-typed"):
    pass


class TakeFound(OnSheet, frozen=True, tag="gear-found"):
    """The values of this menu are a kind of gear and a name, with a space between them."""


class EquipGear(OnSheet, frozen=True, tag="gear-equip"):
    start: int = 0


class DropGear(OnSheet, frozen=True, tag="gear-drop"):
    start: int = 0


class OpenEffects(OnSheet, frozen=True, tag="sheet-effects"):
    pass


class EndEffects(OnSheet, frozen=True, tag="effects-end"):
    start: int = 0


class PickEffect(OnSheet, frozen=True, tag="effect-pick"):
    start: int = 0


class OpenEffectForm(OnSheet, frozen=True, tag="effect-form"):
    pass


class SendEffectForm(OnSheet, frozen=True, tag="effect-typed"):
    pass


class OpenLeftEffects(Action, frozen=True, tag="effects-left"):
    entry: int


class DropLeftEffects(Action, frozen=True, tag="effects-drop"):
    """The values of this menu are a character's id and an effect's key, with a space between them."""

    entry: int
    start: int = 0


class PickMembersSheet(Action, frozen=True, tag="member-sheet"):
    user: int
    start: int = 0


def sheet_buttons(words: Words, table: int, character: int, posted: int | None = None) -> list[Button]:
    return [
        Button(words("button-sheet-edit"), OpenEdit(table, character, posted)),
        Button(words("button-sheet-gear"), OpenGear(table, character, posted)),
        Button(words("button-sheet-effects"), OpenEffects(table, character, posted)),
        Button(words("button-level-up"), OpenLevelUp(table, character, posted)),
    ]
