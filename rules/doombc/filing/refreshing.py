"""A sheet that takes a file's figures and gear, and keeps all that has happened to it in play."""

from collections.abc import Collection

from msgspec.structs import replace

from rules.doombc import editing
from rules.doombc.notation import Stats
from rules.doombc.sheet import Sheet
from rules.work import Work

_TOGETHER = (
    ("unnatural", "traits", "other_traits", "other_talents", "remarks", "gives", "edition"),
    ("skills",),
    ("psy_rating",),
    ("patron",),
    ("field",),
    ("immune",),
)
"""Each group is replaced as one, if the file has anything of it."""


def refresh(work: Work[Sheet], new: Sheet, assumed: Collection[str]) -> None:
    taken = [name for group in _TOGETHER if any(getattr(new, name) for name in group) for name in group]
    kept = [heading for heading in work.sheet.lists if ("skills" if heading == "skills" else "traits") not in taken]
    work.sheet = replace(work.sheet, **{name: getattr(new, name) for name in taken})
    work.change(lists=tuple(sorted({*kept, *new.lists})))
    values = {name: value for name, value in new.maxima.items() if name not in assumed}
    editing.edit(work, Stats(values=values, max_wounds=new.max_wounds, horde=new.horde is not None), whole=False)
