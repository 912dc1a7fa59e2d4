"""Whether the files that a build leaves in its folder still show what the track now says."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from forge.diagnostics import InputError, UsageError
from forge.kit.folder import KitFile, KitFolder
from forge.kit.jobs import CALIBRATION, JOBS, UPDATES
from forge.kit.kit import Kit
from forge.kit.order import Order

_LOOK = ("paper", "lang", "theme", "low_ink", "forms", "press", "duplex", "box")


class Editions:
    def __init__(self, kit: Kit, folder: KitFolder) -> None:
        self._kit, self._folder = kit, folder
        self._kits: dict[str, Kit] = {repr((kit.playable.choice.section, _look(kit.order))): kit}

    def entry(self, stem: str) -> KitFile:
        playable, order = self._kit.playable, self._kit.order
        return KitFile(
            part=stem,
            format=order.format,
            edition=_edition(stem, self._kit),
            fingerprint=playable.setup.fingerprint,
            section=playable.choice.section,
            look=_look(order),
        )

    @cached_property
    def beside_whole(self) -> bool:
        """Some parts of one section are being printed into the folder of a kit for the whole track."""
        playable, entries = self._kit.playable, self._folder.entries.values()
        if not (self._kit.order.only and playable.choice.section):
            return False
        if not any(entry.edition and not (entry.section or entry.aside) for entry in entries):
            return False
        with suppress(InputError):
            return playable.choosing(section=None).setup.sections != playable.setup.sections
        return True

    def outdated(self, entry: KitFile) -> bool:
        """A part is drawn again with its own look, since a board on A3 agrees with rules on A4.

        A print job also holds the parts that are printed now, so it must have their look.
        """
        if entry.edition is None:
            return False
        stem = entry.aside or entry.part
        section = entry.section if entry.aside or self.beside_whole else self._kit.playable.choice.section
        is_replaced_job = stem in JOBS.values() and not (entry.aside or self.beside_whole)
        try:
            kit = self._kit if is_replaced_job else self._kit_for(section, entry.look)
            return entry.edition != _edition(stem, kit)
        except (InputError, UsageError):
            return True

    def _kit_for(self, section: str | None, look: dict[str, Any]) -> Kit:
        key, playable = repr((section, look)), self._kit.playable
        if key not in self._kits:
            order = replace(Order(), **{name: look[name] for name in _LOOK if name in look})
            chosen = playable if section == playable.choice.section else playable.choosing(section=section)
            self._kits[key] = Kit(chosen, order, self._kit.progress)
        return self._kits[key]


def _look(order: Order) -> dict[str, Any]:
    flags = {name: getattr(order, name) for name in _LOOK}
    return flags | {"lang": str(order.lang), "theme": str(order.theme), "forms": dict(order.forms)}


def _edition(stem: str, kit: Kit) -> str:
    if stem == CALIBRATION:
        return CALIBRATION
    return kit.edition((kit.in_jobs() if stem in (*JOBS.values(), *UPDATES.values()) else kit.drawn([stem])).values())
