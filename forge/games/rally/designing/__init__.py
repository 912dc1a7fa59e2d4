"""Tools that make rallies and show them to their designer."""

from collections.abc import Callable, Mapping
from pathlib import Path

from forge.engine.sample import Sample
from forge.game import Designing, Imported, Suggested
from forge.games.rally.designing.generating import generate
from forge.games.rally.designing.preview import preview
from forge.games.rally.track.landscapes.setting import Setting, setting_for
from forge.games.rally.track.rally import Rally
from forge.reading.source import Source

__all__ = ["RallyDesigning", "generate"]


class RallyDesigning(Designing[Rally]):
    generate = staticmethod(generate)
    preview = staticmethod(preview)

    def setting(self, track: Path, flags: Mapping[str, str]) -> Setting | None:
        return setting_for(flags["landscape"], track) if flags else None

    def imported(
        self, source: Path, name: str, seed: int, sizes: Mapping[str, int], setting: Setting | None
    ) -> Imported:
        from forge.games.rally.designing.importing import import_rally

        return import_rally(source, name, sizes, seed, setting)

    def suggest(
        self,
        setup: Rally,
        source: Source,
        count: int,
        seed: int,
        steps: int | None,
        start: str | None,
        play: Callable[[Rally], Sample],
    ) -> list[Suggested]:
        from forge.games.rally.designing.suggest import suggest

        last = source.place(setup.track.stages[-1].written.at())
        found = suggest(setup, count, seed, steps, start, play)
        return [Suggested(each.as_json(), each.pasteable(last.source if last else "")) for each in found]
