"""Tools that make Smash tracks and show them to their designer."""

from collections.abc import Mapping

from forge.game import Designing
from forge.games.smash.designing.generating import generate
from forge.games.smash.designing.preview import preview
from forge.games.smash.track.race import Race


class SmashDesigning(Designing[Race]):
    preview = staticmethod(preview)

    def generate(self, name: str, seed: int, sizes: Mapping[str, int], setting: None = None) -> str:
        return generate(name, seed, sizes)
