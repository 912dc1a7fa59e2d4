"""Peaks, hills, mesas and dunes, each in a few seeded shapes and lit from the left."""

import math
from collections.abc import Callable
from random import Random

from forge.draw.bounds import outline_box
from forge.draw.scene import WASH, Group, Outline, Path, group, mix
from forge.draw.shapes import line, polygon, polyline
from forge.draw.style import Theme
from forge.games.rally.printing.board.motif import Motif
from forge.geometry import Point, curve_through

SHAPES = 8
"""Of each landform."""
_CRAGS = 6


def _ridge(dice: Random, top: Point, foot: Point, rough: float, sag: float = 0) -> list[Point]:
    """A line downhill that zigzags, and hangs like a rope by `sag`."""
    points = [top]
    for step in range(1, _CRAGS):
        share = (step + dice.uniform(-0.25, 0.25)) / _CRAGS
        x = top[0] + (foot[0] - top[0]) * share + rough * dice.uniform(0.3, 1) * (-1) ** step
        points.append((x, top[1] + (foot[1] - top[1]) * share + sag * math.sin(math.pi * share)))
    return [*points, foot]


def peak(shape: int, theme: Theme, snowy: bool = False) -> Motif:
    dice = Random(f"peak {shape}")
    top, half = (dice.uniform(-2.5, 2.5), -dice.uniform(11.5, 17.5) * (1.2 if snowy else 1)), dice.uniform(12, 16)
    west, east = _ridge(dice, top, (-half, 0), 0.8, 1.1), _ridge(dice, top, (half, 0), -0.8, 1.1)
    spine = _ridge(dice, top, (dice.uniform(0.5, 4), 2.2), 1.3)
    body = polygon([*west[::-1], *east[1:], (half / 2, 1.3), spine[-1], (-half / 2, 1.5)])
    lee = polygon([*east, (half / 2, 1.3), *spine[:0:-1]])
    gullies = sum((_gully(dice, west[step], -0.1) for step in (2, 4)), ())
    spurs = sum((_gully(dice, east[step], 0.1) for step in (2, 3)), ())
    stone = {name: theme(f"rally_board.stone.{name}") for name in ("light", "middle", "shade", "deep")}
    art = group(
        Path(body, stone["light"]),
        group(Path(gullies, stone["middle"]), Path(lee, stone["shade"]), Path(spurs, stone["deep"]), name=WASH),
        _snow(dice, west, spine, east, theme) if snowy else None,
        Path(polyline([*west[::-1], *east[1:]]), stroke=stone["deep"], width=0.32),
        Path(polyline(spine[:-1]), stroke=stone["deep"], width=0.18),
        repeated=True,
    )
    return Motif(art, outline_box(body).inset(-0.2))


def _snow(dice: Random, west: list[Point], spine: list[Point], east: list[Point], theme: Theme) -> Group:
    """A cap that hangs down each face in tongues."""

    def cap(flank: list[Point]) -> Outline:
        (x1, y1), (x2, y2) = flank[3], spine[3]
        hem = [
            (x1 + (x2 - x1) * n / 5, y1 + (y2 - y1) * n / 5 + dice.uniform(0.7, 2.1) * (-1) ** n) for n in range(1, 5)
        ]
        return polygon([*flank[:4], *hem, *spine[3:0:-1]])

    edge = theme("rally_board.stone.shade")
    lit, lee = (theme(f"rally_board.paint.{name}") for name in ("snow", "snow_shade"))
    return group(Path(cap(west), lit, edge, 0.1), Path(cap(east), lee, edge, 0.1))


def _gully(dice: Random, head: Point, lean: float) -> Outline:
    """A sliver of shade that runs from the skyline down the face."""
    (x, y), length = head, -head[1] * dice.uniform(0.7, 0.95)
    inward = -math.copysign(length * 0.3, lean)
    return polygon(
        [head, (x + inward, y + length * 0.45), (x + lean * length, y + length), (x + inward * 0.3, y + length * 0.5)]
    )


def mesa(shape: int, theme: Theme) -> Motif:
    """A flat top on fluted cliffs, above a skirt of rubble."""
    dice = Random(f"mesa {shape}")
    half, height, facets = 5.5 + 7 * shape / SHAPES, dice.uniform(8.5, 11), 6 + shape // 2
    shares = [-1, *((2 * (step + dice.uniform(-0.3, 0.3)) / facets - 1) for step in range(1, facets)), 1]
    bulges = [math.sqrt(1 - share**2) * half * dice.uniform(0.04, 0.26) for share in shares]
    brink = [(share * half, bulge - height) for share, bulge in zip(shares, bulges, strict=True)]
    back = [(share * half, -bulge * 0.8 - height) for share, bulge in zip(shares, bulges[::-1], strict=True)]
    foot = [
        (x + share * 0.4, y + height * dice.uniform(0.4, 0.54)) for share, (x, y) in zip(shares, brink, strict=True)
    ]
    skirt = [(share * (half + 6.5), bulge * 1.4) for share, bulge in zip(shares, bulges, strict=True)]
    dark = [step for step in range(facets) if step >= facets * 0.6 or step == 2]

    def strip(upper: list[Point], lower: list[Point], steps: list[int]) -> Outline:
        return sum((polygon([upper[step], upper[step + 1], lower[step + 1], lower[step]]) for step in steps), ())

    stone = {name: theme(f"rally_board.stone.{name}") for name in ("light", "middle", "shade", "deep", "top", "cliff")}
    body = polygon([*back, foot[-1], *skirt[::-1], foot[0]])
    flutes = sum((line(*brink[step], *foot[step]) for step in range(1, facets)), ())
    strata = polyline(((bx + fx) / 2, (by * 0.6 + fy * 0.4)) for (bx, by), (fx, fy) in zip(brink, foot, strict=True))
    faces = (
        Path(polygon([*brink, *foot[::-1]]), stone["cliff"]),
        Path(strip(brink, foot, dark), stone["shade"]),
        Path(strip(foot, skirt, dark), stone["middle"]),
        Path(strata, stroke=stone["light"], width=0.35, cap="butt"),
        Path(polygon([*back, *brink[::-1]]), stone["top"]),
    )
    art = group(
        Path(body, stone["light"]),
        group(faces, name=WASH),
        Path(flutes + polyline(brink), stroke=stone["deep"], width=0.16),
        Path(polyline([skirt[0], foot[0], *back, foot[-1], skirt[-1]]), stroke=stone["deep"], width=0.3),
        repeated=True,
    )
    return Motif(art, outline_box(body).inset(-0.2))


def dune(shape: int, theme: Theme) -> Motif:
    """A long windward slope, and a slip face in shade behind a winding crest."""
    dice = Random(f"dune {shape}")
    half, height, x = dice.uniform(11, 14), dice.uniform(4.6, 6.4), dice.uniform(-1, 3)
    top = (x, -height)
    windward = curve_through([(-half, 0), (x - half * 0.52, -height * 0.42), (x - 2.2, -height * 0.9), top], 5).tolist()
    leeward = curve_through([top, (x + 3, -height * 0.72), (half * 0.68, -height * 0.25), (half, 0)], 5).tolist()
    swing = dice.uniform(1.2, 2.2)
    crest = curve_through(
        [top, (x + swing * 0.6, -height * 0.72), (x - swing * 0.6, -height * 0.3), (x + swing * 1.6, 1.1)], 5
    ).tolist()
    body = polygon([*windward, *leeward, crest[-1], (-half * 0.4, 0.9)])
    art = group(
        Path(body, theme("rally_board.erg.light")),
        group(Path(polygon([*leeward, *crest[::-1]]), theme("rally_board.erg.shade")), name=WASH),
        Path(polyline(windward[3:] + crest[:-2]), stroke=theme("rally_board.erg.crest"), width=0.2),
        repeated=True,
    )
    return Motif(art, outline_box(body))


def alp(shape: int, theme: Theme) -> Motif:
    return peak(shape, theme, snowy=True)


def hill(shape: int, theme: Theme) -> Motif:
    """A round back, with a shoulder on one side."""
    dice = Random(f"hill {shape}")
    half, height, x = dice.uniform(12, 15), dice.uniform(7, 9.5), dice.uniform(-3, 3)
    west, east = dice.sample([dice.uniform(0.3, 0.42), dice.uniform(0.55, 0.68)], 2)
    marks = [(-half, 0), (-half * 0.62, -height * west), (x - 3, -height * 0.9), (x + 1.5, -height * 0.97)]
    back = curve_through([*marks, (half * 0.62, -height * east), (half, 0)], 6).tolist()
    fold = curve_through([back[17], (x + 4, -height * 0.6), (x + 3.4, -height * 0.2), (x - 0.5, 1.3)], 5).tolist()
    body = polygon([*back, (half / 2, 1.1), fold[-1], (-half / 2, 1.1)])
    shade = theme("rally_board.paint.hill_shade")
    ink = mix(shade, theme("rally_board.ink"), 0.5)
    strokes = sum((line(px - 0.5, py + 0.9, px - 0.1, py + 0.9 - py * 0.4) for px, py in back[20:29:2]), ())
    art = group(
        Path(body, theme("rally_board.paint.hill")),
        group(Path(polygon([*back[17:], (half / 2, 1.1), *fold[::-1]]), shade), name=WASH),
        Path(strokes, stroke=mix(shade, ink, 0.6), width=0.18),
        Path(polyline(back), stroke=ink, width=0.3),
        repeated=True,
    )
    return Motif(art, outline_box(body).inset(-0.2))


FORMS: dict[str, Callable[[int, Theme], Motif]] = {form.__name__: form for form in (peak, alp, hill, mesa, dune)}
