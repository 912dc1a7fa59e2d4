"""The printed kit of Smash! Race."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from forge.draw.scene import Figure
from forge.draw.style import Style
from forge.draw.typeset import Rich
from forge.game import BoxArt, TablePlan
from forge.games.smash.printing import box, laying
from forge.games.smash.printing.banner import title_banner
from forge.games.smash.printing.cards import card_pieces
from forge.games.smash.printing.cars import SEATS, car_piece, grid_piece
from forge.games.smash.printing.drivers import driver_piece
from forge.games.smash.printing.rulebook import rules_document
from forge.games.smash.printing.rulebook.aid import aid_piece
from forge.games.smash.printing.scoresheet import scoresheet_part
from forge.games.smash.printing.tiles import track_pieces
from forge.games.smash.printing.tokens import is_round, token_counts, token_pieces
from forge.games.smash.track.race import Race
from forge.press.document import Document
from forge.press.piece import Layout, Part, Piece, Stock


def _part(
    stem: str,
    content: Iterable[Piece] | Document,
    style: Style,
    layout: Layout = Layout.PAGES,
    stock: Stock = Stock.PAPER,
) -> Part:
    title, advice = (style.words(f"smash_kit.parts.{stem}.{key}") for key in ("title", "advice"))
    return Part(title, advice, content if isinstance(content, Document) else tuple(content), layout, stock)


def _pieces(race: Race, style: Style) -> Part:
    pieces = (*token_pieces(race, style), *(car_piece(seat, style) for seat in SEATS), grid_piece(style))
    return _part("pieces", pieces, style, Layout.LOOSE if is_round(style) else Layout.GRID, Stock.CARD)


def parts(setup: Race, style: Style) -> Mapping[str, Callable[[], Part]]:
    style = style.quoting(setup.track.file.graph.translations)
    track, layout, stock = (
        ("board", Layout.POSTER, Stock.PAPER) if setup.track.is_loop else ("tiles", Layout.GRID, Stock.CARD)
    )
    return {
        track: lambda: _part(track, track_pieces(setup, style), style, layout, stock),
        "cards": lambda: _part("cards", card_pieces(setup, style), style, Layout.GRID, Stock.CARD),
        "drivers": lambda: _part(
            "drivers", (driver_piece(seat, setup.rules, style) for seat in SEATS), style, Layout.GRID, Stock.CARD
        ),
        "pieces": lambda: _pieces(setup, style),
        "aids": lambda: _part("aids", [aid_piece(setup, style)], style, Layout.GRID, Stock.CARD),
        **score_parts(setup, style),
        "rules": lambda: _part("rulebook", rules_document(setup, style), style),
    }


def score_parts(setup: Race | None, style: Style) -> Mapping[str, Callable[[], Part]]:
    style = style.quoting(setup.track.file.graph.translations) if setup else style
    return {"scoresheet": lambda: scoresheet_part(setup, style)}


def cover(setup: Race, style: Style) -> Figure:
    return title_banner(setup, style)


def box_art(setup: Race, style: Style) -> BoxArt:
    return box.box_art(setup, style.quoting(setup.track.file.graph.translations))


def supplies(setup: Race, style: Style) -> Sequence[Rich]:
    short = token_counts(setup)["boost"] < setup.rules.boost_limit * setup.players
    return [style.words.rich(f"smash_kit.supplies.{key}") for key in ("dice", "cubes", *["coins"] * short, "tools")]


def table(setup: Race) -> TablePlan:
    return laying.table(setup)


def codes(setup: Race) -> Sequence[str]:
    return (setup.fingerprint,)


def turns(setup: Race) -> float:
    """Fitted to simulated races: 6.8 points a turn by the best shortcut, and a wait before each dear space."""
    circuit = setup.circuit
    saved = max([0, *(shortcut.saves for shortcut in circuit.shortcuts if shortcut.open)])
    waits = sum(0.38 * max(0, space.cost - 3) for space in circuit.main)
    return setup.players * setup.rules.laps * ((circuit.lap_cost - saved) / 6.8 + waits)
