"""Where people lost the way in real games. This module fulfils `game.Wayfinding`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from forge.diagnostics import Diagnostic, closest, listing, warning
from forge.draw.charts import heat_colour
from forge.draw.scene import Figure
from forge.draw.style import LANGUAGES, Style, load_words, on_offer
from forge.game import PLAYER, Json, SectionResult, Whereabouts
from forge.games.rally.lab.maps import name_nodes, pale_map
from forge.games.rally.lab.naming import PlaceNames
from forge.games.rally.printing.board.stage_signs import posts
from forge.games.rally.printing.map_labels import MapLabels
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.press.document import TEXT_WIDTH, Beside, Block, Heading, Picture, Table

_TIMES = re.compile(r"(.*?)\s*(?:[x×*]\s*(\d\d?)|\(\s*(\d\d?)\s*[x×]\s*\))", re.IGNORECASE)
_TOTALS = re.compile(r"[\d\s.]+")
_MAP_SHARE, _MAP_MM, _SIGN_MM = 0.6, 92.0, 4.6
_MOST_ROWS = 12


def spots(setup: Rally, section: int, typed: str) -> tuple[list[Whereabouts], list[Diagnostic]]:
    """A cell lists roadbook entries by their totals, or places by name. `12 x3` is three times at 12."""
    stage, names, found, problems = setup.stages[section], _names(setup), list[Whereabouts](), []
    places = PlaceNames(setup.layout, load_words())
    for item in filter(None, map(str.strip, re.split(r"[,;/\n]", typed.removeprefix("'")))):
        repeated = None if item.casefold() in names else _TIMES.fullmatch(item)
        text, times = (repeated[1], int(repeated[2] or repeated[3])) if repeated else (item, 1)
        for word in re.findall(r"(\d+)(?:\.0+\b)?", text) if _TOTALS.fullmatch(text) else [text]:
            if dot := _dot(word, stage, names):
                found += [Whereabouts(section + 1, dot, places.dot(dot))] * times
            else:
                meant, totals = closest(word, names), listing(stage.entry_positions, 12)
                hint = f"Did you mean '{meant}'?" if meant else f"Give a place's name or an entry's total: {totals}."
                problems.append(warning("unknown-name", f"'{word[:60]}' is no place of this stage.", hint))
    return found, problems


def _dot(word: str, stage: Stage, names: Mapping[str, Sequence[str]]) -> str:
    """Of places with one name, the one on the route."""
    if word.isdecimal():
        return stage.route[int(word)] if len(word) < 9 and int(word) <= stage.length else ""
    return min(names.get(word.casefold(), [""]), key=lambda node: node not in stage.positions)


@lru_cache(maxsize=1)
def _names(rally: Rally) -> dict[str, list[str]]:
    """The nodes by their ids, and by what the board calls them in any bundled language."""
    translations, names = rally.track.file.graph.translations, dict[str, list[str]]()
    for language in on_offer(LANGUAGES):
        places = PlaceNames(rally.layout, Style(load_words(language)).quoting(translations).words)
        for node, written in rally.board.nodes.items():
            for name in (node, f"#{node}", written.label, places.name(node)):
                names.setdefault(name.casefold(), []).append(node)
    return names


def outcomes(setup: Rally, replay: Json) -> list[SectionResult]:
    people = [seat["seat"] for seat in replay["seats"] if seat["bot"] == PLAYER]
    return [
        SectionResult(
            played["points"], played["turns"][-1]["round"], lost=", ".join(_wrong_turns(stage, played, people))
        )
        for stage, played in zip(setup.stages, replay["stages"], strict=True)
    ]


def _wrong_turns(stage: Stage, played: Json, people: Sequence[int]) -> Iterator[str]:
    """Each junction by its total or, on a detour, by its id. A bot that strays is no person."""
    for turn in played["turns"]:
        if "strayed" in turn and turn["seat"] in people:
            junction = [turn["from"], *turn["path"], *turn["strayed"]][-2]
            yield str(stage.positions[junction][0]) if junction in stage.positions else f"#{junction}"


def pages(setup: Rally, lost: Mapping[Whereabouts, int], style: Style) -> Sequence[Block]:
    style = style.quoting(setup.track.file.graph.translations)
    words, places, blocks = style.words, PlaceNames(setup.layout, style.words), list[Block]()
    for number, stage in enumerate(setup.stages, 1):
        own = {spot.id: lost[spot] for spot in sorted(lost, key=lambda spot: -lost[spot]) if spot.section == number}
        rows = [
            (" / ".join(map(str, stage.positions.get(dot, "–"))), places.dot(dot), str(times))
            for dot, times in list(own.items())[:_MOST_ROWS]
        ]
        if own:
            table = Table([words(f"rally_lab.lost.{key}") for key in ("entry", "place", "times")], rows, (3, 8, 3))
            picture = Picture(_map(setup, stage, own, max(lost.values()), style), words("rally_lab.lost.key"))
            blocks.append(Heading(words("rally_lab.stage", number=stage.number, name=words.own(stage.name))))
            blocks.append(Beside([picture], [table], _MAP_SHARE))
    return blocks


def _map(rally: Rally, stage: Stage, lost: Mapping[str, int], most: int, style: Style) -> Figure:
    theme = style.theme
    plain = pale_map(rally.layout, [*stage.route, *lost], style, TEXT_WIDTH * _MAP_SHARE - 3, _MAP_MM)
    labels = MapLabels(plain)
    under = [labels.grid(), plain.path(stage.route, theme("rally_lab.route"), 4 * plain.radius)]
    labels.keep_clear([*stage.route, *lost])
    for dot, times in lost.items():
        labels.tag(dot, f"{times} ×", theme("charts.findings.serious"))
    labels.post_signs(stage, _SIGN_MM)
    name_nodes(labels, [*(dot for dot in lost if dot in rally.board.nodes), *(post.node for post in posts([stage]))])
    shares = {dot: 0.4 + 0.6 * times / most for dot, times in lost.items()}
    discs = [plain.discs({dot: heat_colour(s, theme)}, plain.radius * (1.5 + 1.3 * s)) for dot, s in shares.items()]
    return plain.figure(under, [discs, labels.art])
