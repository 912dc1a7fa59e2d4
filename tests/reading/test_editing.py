"""An edit changes its own value, and no other letter of the file."""

import copy
import json
import random

import pytest
import yaml

from forge import UsageError
from forge.track.editing import Insert, Put, Remove, edited, edited_file

TRACK = """\
# Über den Paß 🏁
graph:
    name: 'Col'   # quoted
    stages:
    -   name: Out
        route: [ a , b,c ]
        cps:
          - b   # the bridge
    -   name: Back
        route: [c, b, a]
        cps:
edges:
  - {source: a, target: b, hazards: {2: dune, 5: fuel}, via: [[1, 2]]}
  # the long one
  - source: b
    target: c
"""


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (Put(("graph", "name"), "L'Izoard"), "'Col'", "'L''Izoard'"),
        (Put(("edges", 0, "hazards", 3), "dune"), "{2: dune,", "{2: dune, 3: dune,"),
        (Put(("edges", 0, "hazards"), {5: "fuel"}), "2: dune, ", ""),
        (Put(("edges", 0, "steps"), 7, before="via"), "fuel},", "fuel}, steps: 7,"),
        (Put(("edges", 1, "hazards", 3), "dune"), "target: c\n", "target: c\n    hazards: {3: dune}\n"),
        (Remove(("edges", 0, "hazards")), "hazards: {2: dune, 5: fuel}, ", ""),
        (Remove(("edges", 1, "source")), "source: b\n    ", ""),
        (Put(("graph", "stages", 0, "route"), ["a", "no", "c"]), "a , b,c", "a , 'no',c"),
        (Put(("graph", "stages", 0, "cps"), ["b", "c"]), "bridge\n", "bridge\n          - c\n"),
        (Insert(("graph", "stages", 1, "cps", 0), "b"), "cps:\nedges", "cps: [b]\nedges"),
        (Insert(("edges", 9), {"source": "c", "target": "a"}), "c\n", "c\n  - source: c\n    target: a\n"),
        (Put(("edges", 0, "via"), [[1, 2]]), "", ""),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_only_the_value_changes(edit, old, new, newline):
    assert edited(TRACK.replace("\n", newline), [edit]) == TRACK.replace(old, new, 1).replace("\n", newline)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_keeps_its_encoding(encoding):
    changed = edited_file(TRACK.encode(encoding), [Put(("edges", 1, "target"), "é")])
    assert changed == TRACK.replace("target: c", "target: é").encode(encoding)


@pytest.mark.parametrize("road", [0, 1, 2])
def test_what_an_anchor_shares_changes_in_one_place(road):
    text = "edges:\n  - &road {steps: 4, hazards: &sand {2: dune}}\n  - {<<: *road, steps: 5}\n  - {hazards: *sand}\n"
    wanted = json.loads(json.dumps(yaml.safe_load(text)))
    wanted["edges"][road]["hazards"]["3"] = "fuel"
    changed = edited(text, [Put(("edges", road, "hazards", 3), "fuel")])
    assert json.loads(json.dumps(yaml.safe_load(changed))) == wanted


def test_a_path_that_leads_nowhere_is_refused():
    with pytest.raises(UsageError, match=r"edges\.7\.steps"):
        edited(TRACK, [Put(("edges", 7, "steps"), 3)])


def _collections(data, at=()):
    if isinstance(data, dict | list):
        yield at, data
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _collections(item, (*at, key))


def _any_edit(data, rng):
    """It is also made to `data`."""
    at, held = rng.choice(list(_collections(data))[1:])
    value = rng.choice([3, 1.5, "no", "a, b", "two\nlines", "#2 🏁", [], ["b", "c"], {"x": [1]}, {"source": "b"}])
    keys = list(held) if isinstance(held, dict) else list(range(len(held)))
    if keys and rng.random() < 0.3:
        del held[key := rng.choice(keys)]
        return Remove((*at, key))
    if isinstance(held, list) and (not keys or rng.random() < 0.5):
        held.insert(index := rng.randint(0, len(held)), copy.deepcopy(value))
        return Insert((*at, index), value)
    held[key := rng.choice([*keys, "new"] if isinstance(held, dict) else keys)] = copy.deepcopy(value)
    return Put((*at, key), value)


@pytest.mark.parametrize("form", ["typed", "block", "json"])
def test_any_edits_give_the_data_that_they_say(form):
    load = json.loads if form == "json" else yaml.safe_load
    typed = yaml.safe_load(TRACK)
    text = {"typed": TRACK, "block": yaml.safe_dump(typed), "json": json.dumps(typed | {"flag": "🏁"}, indent=1)}[form]
    for seed in range(150):
        data, rng = load(text), random.Random(seed)
        edits = [_any_edit(data, rng) for _ in range(6)]
        assert load(edited(text, edits)) == data, seed
