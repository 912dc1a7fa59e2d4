"""A track's own names and notes, in the kit's language."""

import pytest
from rally_sheets import printed, rally_of
from track_files import salt_pan

from forge.checking import bundled_tracks, check
from forge.game import Choice

SAME_EVERYWHERE = {"Hamada", "Sprint"}


def translated():
    data = salt_pan()
    data["graph"]["stages"][0]["notes"] = {"gate": "Mind the goats"}
    data["graph"]["variants"] = {"wild": {"chips": 2}}
    data["graph"]["translations"] = {"de": {"Out": "Hinweg", "Mind the goats": "Achtung, Ziegen", "wild": "Wüst"}}
    return data


def test_a_kit_prints_them_in_its_own_language_only(tmp_path):
    rally = rally_of(translated())
    german, english = (" ".join(printed(tmp_path, rally, "roadbook", lang=lang)) for lang in ("de", "en"))
    assert [words in german for words in ("Hinweg", "Achtung, Ziegen", "Back", "goats")] == [True, True, True, False]
    assert "Mind the goats" in english
    assert rally.fingerprint == rally_of(salt_pan()).fingerprint


def test_a_printed_name_chooses_its_stage_circuit_or_variant():
    assert rally_of(translated(), section="hinweg").sections == ["Out"]
    race = check("scrapyard", Choice(section="Gran Premio", variant="ausgeglichen")).setup
    assert race.fingerprint == check("scrapyard", Choice(section="Grand Prix", variant="fair")).setup.fingerprint


@pytest.mark.parametrize("language", ["de", "it"])
@pytest.mark.parametrize("track", bundled_tracks())
def test_a_bundled_track_translates_its_names_and_notes(track, language):
    checked = check(track)
    graph = checked.track.file.graph
    notes = {note for stage in getattr(graph, "stages", ()) for note in stage.notes.values()}
    own = {*checked.game.offers(checked.track), *graph.variants, *notes}
    assert own - graph.translations[language].keys() - SAME_EVERYWHERE == set()
