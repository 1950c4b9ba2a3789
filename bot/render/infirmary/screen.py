"""This module puts the infirmary's screen together, within the length of one message."""

from bot.render.infirmary import menus, patients
from bot.render.infirmary.menus import Turned
from bot.render.kit.reply import Card, Reader, Reply, Tone
from bot.render.kit.step_writer import Writer, describe
from bot.render.kit.styles import writer_for
from bot.render.kit.text import Words, joined, shorten
from bot.service.infirmary.queries import Infirmary
from bot.service.infirmary.triage import Urgency

_TONES = {
    Urgency.DYING: Tone.GRAVE,
    Urgency.ON_A_DEADLINE: Tone.HURT,
    Urgency.TREATABLE: Tone.WAITING,
    Urgency.MENDING: Tone.GOOD,
}
_GAP = "\n\n"


def _fitted(blocks: list[list[str]], size: int) -> list[str]:
    """The shortest blocks go whole, and the others share what is left. A block's longest line is cut first."""
    texts = [""] * len(blocks)
    order = sorted(range(len(blocks)), key=lambda place: len("\n".join(blocks[place])))
    for done, place in enumerate(order):
        share = size // (len(blocks) - done) - len(_GAP)
        heading, *details = blocks[place]
        width = max(map(len, details), default=0)
        while len(text := "\n".join([heading, *details])) > share and width > share // 2:
            width = max(share // 2, width - len(text) + share)
            details = [shorten(line, width) for line in details]
        texts[place] = shorten(text, share)
        size -= len(texts[place]) + len(_GAP)
    return texts


def _notes(writer: Writer, view: Infirmary) -> list[str]:
    """What holds for the rule set or the whole party is said once."""
    general = (step for patient in view.patients for step in patient.forecast if not step.__struct_fields__)
    notes = list(dict.fromkeys(describe(step, writer) for step in general))
    room = view.room
    if room and room.value != room.values[0] and not view.is_gm:
        notes.append(menus.room_name(writer, room, room.value))
    remedies = [remedy for patient in view.patients for remedy in patient.remedies]
    if not view.is_gm and any(patients.needs_room(remedy, room) for remedy in remedies):
        notes.append(writer("infirmary-gm-picks-room"))
    if view.focus.medic is None and any(remedy.offered not in (None, remedy.best) for remedy in remedies):
        notes.append(writer("infirmary-not-your-medic"))
    return notes


def screen(reader: Reader, view: Infirmary, turned: Turned | None = None) -> Reply:
    about = view.about
    writer = writer_for(reader.words(about.language, private=True), about.rules, view.clock)
    plain = Words(writer.language, markdown=False)
    if not view.patients:
        card = Card(writer("button-infirmary"), writer("infirmary-empty"), Tone.GOOD)
        return Reply([card], menus.rows(plain, view, turned, is_cut=False), private=True)
    blocks = [patients.lines(writer, patient, view.room, alone=len(view.patients) == 1) for patient in view.patients]
    texts = _fitted(blocks, reader.page_size())
    is_cut = texts != ["\n".join(block) for block in blocks]
    notes = _notes(writer, view)
    if is_cut:
        notes.append(writer("infirmary-cut-alone" if view.focus.patient else "infirmary-cut"))
    is_paged = view.pages > 1 and not view.focus.patient
    card = Card(
        writer("infirmary-title", count=len(view.everyone)),
        _GAP.join(filter(None, [*texts, "\n".join(f"-# {note}" for note in notes)])),
        _TONES[min(patient.urgency for patient in view.patients)],
        joined(is_paged and writer("page", page=view.focus.page + 1, pages=view.pages)),
    )
    return Reply([card], menus.rows(plain, view, turned, is_cut), private=True)
