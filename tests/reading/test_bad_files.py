"""Bad input gets an error with its place and a hint, and never a traceback."""

import copy
import re
from itertools import pairwise

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from track_files import DATA, OVAL, SALT_PAN, checked, codes, forge_json, run_forge, salt_pan

import forge
from forge.draw.style import load_words

TEXT = SALT_PAN.read_text()


@pytest.mark.parametrize("path", sorted((DATA / "faulty").glob("*.yaml")), ids=lambda path: path.stem)
def test_one_run_finds_each_problem_on_the_line_that_names_it(path):
    expected = [
        (number, code)
        for number, line in enumerate(path.read_text().splitlines(), 1)
        for code in re.findall(r"(?:error|warning): ([\w-]+)", line.partition("#")[2])
    ]
    found = [d for d in forge.validate(path).diagnostics if d.severity != "note"]
    assert sorted((d.place.line, d.code) for d in found) == sorted(expected)
    assert all(d.hint and d.place.source for d in found)


BOMB = "a: &a [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{before}'] * 10)}]\n" for before, name in zip("abcdefgh", "bcdefghi", strict=True)
)
NESTED_ALIASES = "a0: &a0 [1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))
UNREADABLE = {
    "not-a-track": b"",
    "syntax": TEXT.replace("[camp, gate,", "[[camp, gate,").encode(),
    "tab-indentation": TEXT.replace("  name: Salt", "\tname: Salt").encode(),
    "not-text": TEXT.replace("Wreck", "Épave").encode("cp1252"),
    "too-deep": b"[" * 100_000,
    "too-deep ": NESTED_ALIASES.encode(),
    "too-many-values": BOMB.encode(),
    "too-many-values ": b"a: &a " + b"x" * 100_000 + b"\nb: [" + b"*a," * 1000 + b"]",
    "unknown-alias": b"a: &a [*a]",
    "unknown-tag": b"a: !!python/object/apply:os.getcwd []",
    "unknown-game": TEXT.replace("rally", "ralley").encode(),
    "file-too-large": TEXT.encode() + b"#" * 5_000_000,
    "too-many-dots": TEXT.replace("steps: 4", "steps: 1000000000000").encode(),
    "too-many-stages": TEXT.replace("  stages:\n", "  stages:\n" + "    - route: [camp, gate]\n" * 49).encode(),
}


@pytest.mark.parametrize("code", UNREADABLE)
def test_a_refusal_is_one_error_in_json_too(code, tmp_path):
    path = tmp_path / "track.yaml"
    path.write_bytes(UNREADABLE[code])
    found = forge_json("validate", path, status=1)
    (problem,) = found["diagnostics"]
    assert (found["ok"], problem["code"], problem["file"]) == (False, code.strip(), str(path))
    assert "stages" not in found


@pytest.mark.parametrize(("board", "code"), [([3001, 500], "bad-value"), (None, "board-too-large")])
def test_a_board_is_at_most_three_metres(board, code):
    track = salt_pan()
    track["graph"]["board"] = board
    track["nodes"][0]["pos"] = [-3, 0]
    assert code in codes(checked(track), "error")


def test_a_duplicate_key_shows_both_places(tmp_path):
    path = tmp_path / "track.yaml"
    path.write_text(TEXT.replace("  name: Salt Pan\n", "  name: Salt Pan\n  name: Again\n"))
    problem = forge.validate(path).diagnostics[0]
    assert (problem.code, problem.place.line) == ("duplicate-key", 6)
    assert "line 5" in problem.message


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  name: Salt", "\xa0\xa0name: Salt", "no-break space"),
        ("name: Salt", "name:\xa0Salt", "no-break space"),
        ("label: Wreck", "label:\xa0Wreck", "no-break space"),
        ("label: Wreck", "label:Wreck", "space after the colon"),
        ("label: Wreck", "label: Wreck, north", "quotes around text that holds a comma"),
        ("id: wreck", f"id: {'w' * 201}", "at most 200"),
    ],
)
def test_a_slip_of_typing_is_named_on_its_line(old, new, cause, tmp_path):
    path = tmp_path / "track.yaml"
    path.write_bytes(TEXT.replace(old, new).encode())
    (problem,) = [found for found in forge.validate(path).diagnostics if cause in str(found)]
    assert (problem.severity, problem.place.line) == ("error", TEXT[: TEXT.index(old)].count("\n") + 1)


def test_reading_stops_after_a_thousand_problems():
    result = checked(salt_pan() | {"nodes": ["no node"] * 5000})
    assert len(result.diagnostics) < 1010
    assert "too-many-problems" in codes(result, "error")


def test_a_route_of_endless_faults_gives_its_first_thousand():
    track = salt_pan()
    track["graph"]["stages"] = [{"route": ["camp", "gate"] * 3000}]
    assert len(codes(checked(track), "error")) == 1000


def test_a_heap_of_dots_on_one_spot_gets_a_short_answer():
    track = {
        "graph": {"game": "rally", "stages": [{"route": [0, 1]}]},
        "nodes": [{"id": node, "pos": [0, 0]} for node in range(1000)],
        "edges": [{"source": node, "target": node + 1} for node in range(999)],
    }
    found = codes(checked(track))
    assert "dots-touch" in found and len(found) < 60


def test_a_missing_track_gets_a_suggestion():
    assert "Did you mean 'sahara'?" in run_forge("validate", "sahra", status=1).stdout


def test_users_text_cannot_style_the_terminal(tmp_path):
    path = tmp_path / "track.yaml"
    path.write_text(TEXT.replace("name: Out", r'name: "[red]R&D[/] \e[2J"'))
    shown = run_forge("validate", path).stdout
    assert "[red]R&D[/]" in shown
    assert "\x1b" not in shown


def places(data, at=()):
    yield at
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        yield from places(value, (*at, key))


ODD = st.sampled_from(
    [
        None,
        "",
        "x",
        "camp",
        "a",
        -1,
        0,
        1,
        2.5,
        1e300,
        1e-300,
        float("nan"),
        True,
        [],
        {},
        [[]],
        [0, 0],
        {"a": 1},
        10**30,
    ]
)


@pytest.mark.parametrize("path", [SALT_PAN, OVAL], ids=lambda path: path.stem)
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_value_anywhere_gives_a_verdict(path, draw):
    track = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    for _ in range(draw.draw(st.integers(1, 3))):
        *way, last = draw.draw(st.sampled_from(list(places(track))[1:]))
        holder = track
        for key in way:
            holder = holder[key]
        if draw.draw(st.booleans()):
            holder[last] = copy.deepcopy(draw.draw(ODD))
        else:
            del holder[last]
    result = checked(track)
    assert result.as_json()["ok"] == (codes(result, "error") == [])
    assert result.setup or not result.ok


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(TEXT)), st.integers(0, 40), st.text("{}[]:,&*!-#'\"\t\n x0", max_size=4))
def test_a_half_typed_file_gives_placed_errors(tmp_path_factory, start, length, typed):
    path = tmp_path_factory.getbasetemp() / "half-typed.yaml"
    path.write_text(TEXT[:start] + typed + TEXT[start + length :])
    result = forge.validate(path)
    try:
        yaml.load(path.read_bytes(), yaml.CBaseLoader)
    except yaml.YAMLError:
        assert not result.ok
    assert result.setup or not result.ok
    assert all(found.place.line and found.hint for found in result.diagnostics)


def test_a_rule_option_that_is_indented_too_little_is_shown_its_place():
    track = salt_pan()
    track["rules"], track["graph"]["overtaking"] = {"chips": 0}, "free"
    hints = {found.hint for found in checked(track).diagnostics if found.code == "unknown-attribute"}
    assert hints == {"It belongs under 'graph'.", "It belongs under 'rules'."}


@pytest.mark.parametrize(
    ("typed", "sign"),
    [
        ("Take exit #2 by the palm", "#"),
        ("#2 is the exit", "#"),
        ("! Deep ruts", "!"),
        ("!!! Deep ruts", "!"),
        ("&Co garage", "&"),
        ("Take exit  # the second", None),
        ("'Take exit #2' #quoted", None),
        ("Track#2 & more!", None),
        ("4 #dots", None),
        ("&slow Slow\n        well: *slow", None),
    ],
)
def test_a_text_that_yaml_cuts_short_gets_a_warning_at_the_sign(typed, sign, tmp_path):
    notes = f"      notes:\n        fork: {typed}\n    - name: Back"
    (tmp_path / "track.yaml").write_text(TEXT.replace("    - name: Back", notes))
    found = [d for d in forge.validate(tmp_path / "track.yaml").diagnostics if d.severity != "note"]
    assert [(d.code, d.place.source[d.place.column - 1]) for d in found] == ([("text-cut", sign)] if sign else [])


def test_a_hash_that_swallows_a_closing_brace_is_named(tmp_path):
    (tmp_path / "track.yaml").write_text(TEXT.replace("label: Wreck}", "label: Wreck #2}"))
    (found,) = forge.validate(tmp_path / "track.yaml").diagnostics
    assert "'#2'" in found.message
    assert found.place.source[found.place.column - 1 :] == "#2}"


def test_a_language_with_a_text_cut_short_prints_with_a_warning(tmp_path):
    (tmp_path / "mine.yaml").write_text("rally_roadbook:\n  title: Carnet #1\n")
    built = forge.build(SALT_PAN, tmp_path, playtest=False, only="roadbook", lang=str(tmp_path / "mine.yaml"))
    assert [(found.code, found.place.line) for found in built.diagnostics] == [("text-cut", 2)]


def clover(leaves, hubs=1):
    """A route round each leaf of a row of hubs, from 's' to 'f'."""
    route = ["s"]
    for hub in range(hubs):
        route += [
            f"h{hub}",
            *(node for leaf in range(leaves) for node in (f"a{hub}.{leaf}", f"b{hub}.{leaf}", f"h{hub}")),
        ]
    route.append("f")
    nodes = [{"id": node, "pos": [n % 50, n // 50]} for n, node in enumerate(dict.fromkeys(route))]
    edges = [{"source": a, "target": b} for a, b in pairwise(route)]
    return {"graph": {"game": "rally", "stages": [{"route": route}]}, "nodes": nodes, "edges": edges}


@pytest.mark.parametrize(("leaves", "hubs", "refused"), [(19, 1, False), (350, 1, True), (1, 501, True)])
def test_a_route_through_too_many_junctions_is_refused(leaves, hubs, refused):
    assert ("too-many-junctions" in codes(checked(clover(leaves, hubs)))) == refused


def test_an_endless_note_and_endless_variants_are_refused_with_their_limits():
    track = salt_pan()
    track["graph"]["stages"][0]["notes"] = {"fork": "on " * 170_000}
    track["graph"]["variants"] = {f"v{number}": {} for number in range(101)}
    said = [found.message for found in checked(track).diagnostics if found.severity == "error"]
    assert [("at most 5000" in message, "at most 100" in message) for message in said] == [(True, False), (False, True)]


@pytest.mark.parametrize("line", ["```yaml", "// mine"])
def test_a_line_that_was_copied_along_is_named(line, tmp_path):
    (tmp_path / "track.yaml").write_text(f"{line}\n{TEXT}")
    (found,) = forge.validate(tmp_path / "track.yaml").diagnostics
    assert (found.place.line, line[:2] in found.message) == (1, True)


def test_a_language_may_keep_an_emptied_group_and_any_spelling_of_an_accent(tmp_path):
    (tmp_path / "mine.yaml").write_text("language: FR\ncommon:\nrally_roadbook:\n  title: e\u0301te\u0301\n", "utf-8")
    words = load_words(str(tmp_path / "mine.yaml"))
    assert (words.language, words("rally_roadbook.title")) == ("fr", "été")
