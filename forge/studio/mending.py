"""Mend's proposals, to be taken one by one or all at once."""

import secrets
from dataclasses import dataclass, field

from forge.diagnostics import UsageError
from forge.playtest.mending import Mended, asked, mend
from forge.studio.asking import AboutTrack, Json, route
from forge.studio.drawing import Seen
from forge.studio.editor import Index, item
from forge.studio.folder import Folder
from forge.studio.jobs import Job, job_route
from forge.studio.state import state_of
from forge.track.editing import edited_file

_KEPT = 4


@dataclass
class _Offer:
    mended: Mended
    content: bytes
    """Of the file that was mended."""
    written: set[bytes] = field(default_factory=set)
    """That, with each choice of the proposals that was taken. Any other file holds edits that taking would drop."""


_OFFERS: dict[str, _Offer] = {}


class Mend(AboutTrack):
    change: list[str]
    keep_board: bool = False
    stage: str | None = None
    """The only one whose route may be touched."""


class Take(Seen):
    mending: str
    changes: list[Index]
    """All that the file is to hold, those taken before included."""


def propose(folder: Folder, ask: Mend, job: Job) -> Json:
    version = folder.open(ask.track).now()
    playable, only = version.checked(ask.choice).playable(), ask.stage or ask.section
    sections = {playable.game.section: [only] if only else []}
    mended = mend(asked(playable, change=ask.change, keep_board=ask.keep_board, sections=sections), progress=job)
    _OFFERS[name := secrets.token_hex(8)] = _Offer(mended, version.content, {version.content})
    for old in list(_OFFERS)[:-_KEPT]:
        del _OFFERS[old]
    return {
        "id": name,
        "fair": mended.fair,
        "verdict": mended.headline,
        "missed": [goal._asdict() for goal in mended.goals if not goal.met],
        "changes": [proposal._asdict() for proposal in mended.proposals],
        "before": mended.before.as_json(),
        "after": mended.after.as_json(),
        "revisions": {version.revision: []},
    }


def take(folder: Folder, ask: Take) -> Json:
    document, offer = folder.open(ask.track), _OFFERS.get(ask.mending)
    if not offer or document.seen(ask.revision).content not in offer.written:
        raise UsageError("These proposals are out of date. Mend again.")
    plan = {change for index in ask.changes for change in item(offer.mended.groups, index, "proposal").changes}
    content = edited_file(offer.content, offer.mended.workshop.edits(tuple(sorted(plan)), offer.mended.playable.source))
    label = f"Take {len(ask.changes)} of {len(offer.mended.groups)} proposals"
    (document := folder.editable(document)).write(label, content, ask.revision)
    offer.written.add(content)
    return state_of(document, ask) | {"label": label}


ROUTES = [job_route("mend", propose), route("POST", "mend/take", take)]
