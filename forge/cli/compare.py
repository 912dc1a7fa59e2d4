"""forge compare"""

from collections.abc import Iterator
from itertools import groupby, product
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from forge.cli import options
from forge.diagnostics import UsageError, counted

if TYPE_CHECKING:
    from forge.checking import Playable
    from forge.game import Listing
    from forge.playtest.compare import Contender

MOST_COMPARED = 200
_NO_VARIANT = "default"


def _counts(ctx: click.Context, flag: click.Parameter, given: tuple[str, ...]) -> list[int]:
    return [click.IntRange(1, 8)(text, flag, ctx) for text in options.commas(ctx, flag, given)]


@click.command(short_help="Set tracks, player counts and rules side by side.")
@click.argument("tracks", nargs=-1, required=True, metavar="TRACK...")
@click.option("--rule", "rules", multiple=True, callback=options.rule_pairs, metavar="K=A,B", help="Values to compare.")
@click.option("--variant", "variants", multiple=True, callback=options.commas, metavar="A,B", help="'default' is none.")
@click.option("--players", multiple=True, default=["4"], callback=_counts, metavar="A,B", help="Player counts.")
@options.bundle("sections", options.given, options.of_games("choosing", multiple=True))
@options.root
@options.playing(20_000, "How many games for each combination.")
@options.as_json
def compare(
    tracks: tuple[str, ...],
    rules: dict[str, str],
    variants: tuple[str, ...],
    players: list[int],
    sections: dict[str, tuple[str, ...]],
    root: Path | None,
    playing: options.Playing,
    as_json: bool,
) -> None:
    """Play every combination of the tracks and choices, and set each against the first.

    Each choice may be a list, such as --players 2,4 or --stage 1,2, or be given again.

    \b
    Examples:
      forge compare sahara --rule overtaking=hazards,free
      forge compare scrapyard --players 2,4,8 --variant default,fair
      forge compare old.yaml new.yaml
    """
    from forge.cli import screen
    from forge.playtest.compare import side_by_side
    from forge.playtest.running import play
    from forge.playtest.seating import seated

    axes: dict[str, list[Any]] = {"variant": list(variants) or [_NO_VARIANT], "players": players}
    axes |= {name: [value.strip() for value in values.split(",")] for name, values in rules.items()}
    entries = []
    for track in tracks:
        for label, playable in _combinations(track, root, axes, sections):
            seated(playable, playing.bots)
            entries.append((f"{track} {label}".strip() if len(tracks) > 1 or not label else label, playable))
            if len(entries) > MOST_COMPARED:
                raise UsageError(f"That is more than the limit of {MOST_COMPARED} combinations.")
    with screen.progress() as progress:
        runs = [play(playable, *playing, progress=progress) for _, playable in entries]
    columns = side_by_side([label for label, _ in entries], runs)
    if not as_json:
        screen.show(f"{counted(playing.games, 'game')} between bots for each, seed {playing.seed}.")
        screen.show(*_tables(columns))
        return
    for path, own in groupby(columns, lambda column: column.run.playable.source.path):
        screen.show_json({"file": str(path), "baseline": columns[0].label, "runs": [c.as_json() for c in own]})


def _combinations(
    track: str, root: Path | None, axes: dict[str, list[Any]], sections: dict[str, tuple[str, ...]]
) -> Iterator[tuple[str, "Playable"]]:
    """Each is labelled with the choices that vary."""
    from forge.game import refuse_foreign

    first = {name: values[0] for name, values in axes.items() if name not in ("variant", "players")}
    base = options.Choosing(first, players=axes["players"][0], root=root).playable(track)
    word = base.game.section
    if word not in sections:
        refuse_foreign("choosing", sections, base.game)
    axes = {word: [name for text in sections.get(word, ()) for name in _sections(base, text)] or [None], **axes}
    for values in product(*axes.values()):
        choice = dict(zip(axes, values, strict=True))
        label = " ".join(f"{name}={value}" for name, value in choice.items() if len(axes[name]) > 1)
        section, variant, players = choice.pop(word), choice.pop("variant"), choice.pop("players")
        variant = None if variant.lower() == _NO_VARIANT else variant
        yield label, base.choosing(section=section, variant=variant, players=players, rules=choice)


def _sections(playable: "Playable", text: str) -> list[str]:
    """Commas part several names, unless the whole is one, as a ring of tiles is."""
    try:
        playable.choosing(section=text)
    except UsageError as as_one:
        names = [name.strip() for name in text.split(",")]
        try:
            playable.choosing(section=names[0])
        except UsageError:
            raise as_one from None
        return names
    return [text]


def _tables(columns: list["Contender"]) -> Iterator["Listing | str"]:
    from forge.cli.screen import NUMBERS
    from forge.engine.sample import Estimate
    from forge.game import Listing

    def cells(figures: dict[str, Estimate], signed: bool) -> list[str]:
        shown = (figures["rounds"], figures["minutes"], figures["seat_gap"].times(100), figures["seat_1"].times(100))
        return [NUMBERS.interval(e, signed=signed) + " *" * (signed and (e.low > 0 or e.high < 0)) for e in shown]

    def seats(column: "Contender") -> str:
        rates = (column.figures[f"seat_{seat + 1}"].value for seat in range(len(column.run.bots)))
        return " ".join(NUMBERS.plain(100 * rate, 0) for rate in rates)

    header = ("", "Rounds", "Minutes", "Best less worst seat", "Seat 1 wins, %")
    rows = [(c.label, *cells(c.figures, False), seats(c), str(c.run.stalled)) for c in columns]
    yield Listing("Figures, with 95% intervals", (*header, "All seats, %", "Stalled"), rows)
    if len(columns) > 1:
        differences = [(column.label, *cells(column.differences, True)) for column in columns[1:]]
        yield Listing(f"Differences from {columns[0].label}", header, differences)
        yield "* The interval does not include zero."
