import pytest

from forge.games.rally.mending import workshop as rally
from forge.games.smash.mending import workshop as smash


@pytest.fixture(scope="module", autouse=True)
def short_searches():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rally, "_TURNS", 12_000_000)
        patch.setattr(rally, "_FRESH_TURNS", 12_000_000)
        patch.setattr(smash, "_TURNS", 8_000_000)
        yield
