"""What `validate` tells about a rally, to scripts and to people."""

from collections import Counter
from typing import Any

from forge.game import Listing
from forge.games.rally.track.blockades import COSTLY, Blockade, ChipWorth, blockade_table, costly_share, positions_of
from forge.games.rally.track.checks import stretches
from forge.games.rally.track.rally import Rally
from forge.games.rally.track.stage import Stage
from forge.paper import PAPERS


def facts(rally: Rally) -> dict[str, Any]:
    if not rally.track.complete:
        return {}
    layout = rally.layout
    board = {
        "width": round(layout.width, 1),
        "height": round(layout.height, 1),
        "dots": len(layout.pos),
        "sheets": _sheets(rally),
        "closest_dots": layout.closest,
        "spacing": round(layout.spacing, 2),
        "fingerprint": layout.fingerprint,
    }
    stages = [
        {
            "name": stage.name,
            "length": stage.length,
            "cps": [stage.route[cp] for cp in stage.cps],
            "roadbook": [entry._asdict() for entry in stage.entries],
            "blockades": [_row(row) for row in blockade_table(stage, rally.rules)],
        }
        for stage in rally.stages
    ]
    return {"fingerprint": rally.fingerprint, "board": board, "stages": stages}


def _row(row: Blockade) -> dict[str, Any]:
    effect = {"extra": row.extra, "extra_close": row.extra_close, "lost_cps": list(row.lost_cps)}
    return {"at": row.at, "legal": row.legal} | (effect if row.legal else {})


def _sheets(rally: Rally) -> dict[str, int]:
    size = rally.layout.width, rally.layout.height
    return {name: PAPERS[name].tiling(*size).sheets for name in ("a4", "letter", "a3")}


def summary(rally: Rally) -> list[Listing | str]:
    if not rally.track.complete:
        return []
    layout = rally.layout
    header = ("Stage", "Steps", "CPs", "Junctions", "Hazards", "Legal chips", f"Costly ({COSTLY}+)", "Gifts")
    sheets = ", ".join(f"{count} {PAPERS[name].name}" for name, count in _sheets(rally).items())
    first, second = layout.closest or ("", "")
    role = "set its scale" if rally.track.file.graph.board is None else "are the closest"
    return [
        Listing("", header, [_stage_row(rally, stage) for stage in rally.stages]),
        f"Board {layout.fingerprint}: {layout.width:.0f} × {layout.height:.0f} mm with {len(layout.pos)} dots. "
        f"Sheets: {sheets}.",
        f"The dots '{first}' and '{second}' {role}, {layout.spacing:.1f} mm apart.",
    ]


def _stage_row(rally: Rally, stage: Stage) -> list[str]:
    table = blockade_table(stage, rally.rules)
    hazards = Counter(rally.board.hazards[dot] for dot in stage.route if dot in rally.board.hazards)
    costly = positions_of(ChipWorth.COSTLY, stage, rally.rules)
    return [
        f"{stage.number} {stage.name}",
        str(stage.length),
        ", ".join(stage.route[cp] for cp in stage.cps) or "none",
        str(sum(map(rally.board.is_junction, stage.route[1:-1]))),
        ", ".join(f"{count} {hazard}" for hazard, count in sorted(hazards.items())) or "none",
        stretches(row.at for row in table if row.legal) or "none",
        f"{stretches(costly)} ({costly_share(stage, rally.rules):.0%})" if costly else "none",
        stretches(positions_of(ChipWorth.GIFT, stage, rally.rules)) or "none",
    ]
