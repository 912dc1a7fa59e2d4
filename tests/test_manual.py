"""The manual's examples work, and its lists are whole."""

import ast
import random
import re
import shlex
from pathlib import Path

import pypdf
import pytest
from click.testing import CliRunner

import forge
from forge.cli import main
from forge.games import all_games

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return (ROOT / "docs" / f"{page}.md").read_text("utf-8")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", text_of(page), re.M | re.S)


def edit(file, diff):
    before, after = ("".join(line[1:] + "\n" for line in diff.splitlines() if line[0] != sign) for sign in "+-")
    text = file.read_text("utf-8")
    assert text.count(before) == 1
    file.write_text(text.replace(before, after), "utf-8")


def run(session):
    for command in re.split(r"^\$ forge ", session, flags=re.M)[1:]:
        words, *shown = command.splitlines()
        result = CliRunner().invoke(main, shlex.split(words), catch_exceptions=False)
        assert result.exit_code == ("mine.yaml fails" in shown), result.output
        assert [line for line in shown if line not in result.output.replace("\\", "/")] == [], result.output


def test_the_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind, text in blocks("tutorial"):
        edit(tmp_path / "mine.yaml", text) if kind == "diff" else run(text)
    pages = pypdf.PdfReader(tmp_path / "update/fair/update-paper.pdf").pages
    assert any("Long Way Home" in page.extract_text() for page in pages)


def test_from_a_networkx_generator_to_a_kit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(blocks("python")[0][1], {})
    assert forge.validate("honeycomb.yaml").passes(strict=True)
    (kit,) = tmp_path.glob("out/*/kit-paper.pdf")
    assert "Honeycomb" in pypdf.PdfReader(kit).pages[0].extract_text()


def test_the_examples_of_matches_run(capsys):
    for _, example in blocks("matches"):
        exec(example, {})
    assert "spoiler 0." in capsys.readouterr().out


def names_in(data):
    """Every key, and each kind of choice and event."""
    if isinstance(data, dict):
        yield from (*data, *(data[key] for key in ("kind", "event") if key in data))
    for value in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from names_in(value)


@pytest.mark.parametrize(
    ("track", "options"), [("sahara", {"navigate": True}), ("scrapyard", {"rules": {"spend_boosts": True}})]
)
def test_every_key_of_a_match_is_documented(track, options):
    met, rng = set(), random.Random(1)
    for game in range(1, 9):
        match = forge.play(track, game=game, **options)
        while not match.over:
            met.update(names_in([match.choices, match.view(match.seat)]))
            met.update(names_in(match.replay() | {"rule_options": None}) if len(match.history) < 3 else ())
            match.choose(match.hint() if rng.random() < 0.9 else rng.choice(match.choices))
        met.update(names_in(match.replay() | {"rule_options": None}))
    assert met - set(re.findall(r"`(\w+)`", text_of("matches"))) == set()


@pytest.mark.parametrize("page", ["tracks", "smash-tracks"])
def test_the_first_example_track_is_sound(page, tmp_path):
    (tmp_path / "track.yaml").write_text(next(text for kind, text in blocks(page) if kind == "yaml"), "utf-8")
    assert forge.validate(tmp_path / "track.yaml").ok


def test_the_codes_listed_are_the_codes_reported():
    sources = [ast.parse(file.read_bytes()) for file in Path(forge.__file__).parent.rglob("*.py")]
    nodes = [node for source in sources for node in ast.walk(source)]
    reporters = re.compile(r"error|warning|note|RingError|_?refusal|_?report|refuse")
    calls = [
        node
        for node in nodes
        if isinstance(node, ast.Call) and reporters.fullmatch(ast.unparse(node.func).split(".")[-1])
    ]
    reported = {call.args[0].value for call in calls if call.args and isinstance(call.args[0], ast.Constant)}
    listed = set(re.findall(r"`([a-z-]+)`", "".join(re.findall(r"^\|[^|]*", text_of("diagnostics"), re.M))))
    assert reported - listed == set()
    assert listed - {node.value for node in nodes if isinstance(node, ast.Constant)} == set()


@pytest.mark.parametrize("game", all_games().values(), ids=list(all_games()))
def test_every_rule_option_and_bot_is_documented(game):
    options = type(forge.validate(game.showcase).setup.rules).model_fields
    assert [name for name in (*options, *game.bots) if f"`{name}`" not in text_of(f"{game.key}-rules")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
