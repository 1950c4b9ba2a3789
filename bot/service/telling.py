"""Whoever sees the first response to a command can read its options, so some results must be posted apart from it."""

from bot.service.care.requests import Give
from bot.service.draft import Draft
from bot.service.model import Request
from bot.service.options import options_given


def _telling_options(request: Request) -> set[str]:
    holder = request.order if isinstance(request, Give) else request
    return set(options_given(holder, required_too=True)).intersection(holder.telling) if holder.telling else set()


def _is_hidden(draft: Draft, role: str | None) -> bool:
    if role is None:
        return any(section.hidden for section in draft.sections)
    subjects = map(draft.table.find, draft.pinned.get(role, ()))
    return any(subject.visibility != "open" for subject in subjects if subject)


def tells_hidden_figures(request: Request, draft: Draft) -> bool:
    """Say whether a request that has been carried out was given a telling option about a hidden character."""
    roles = {request.subject_of(option) for option in _telling_options(request)}
    return any(_is_hidden(draft, role) for role in roles)


def is_sure_to_tell(request: Request) -> bool:
    """Say whether that is plain from the request alone, so that not even a placeholder should be public."""
    return request.makes_npc and bool(_telling_options(request))
