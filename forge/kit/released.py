"""Knowing the files of forge 0.1.0, whose record listed only a kit's, and whose schema bore no mark."""

import json
import re
import struct
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

SCHEMA_SHA256 = "be7a59983963e5036ccb59496eedc385a4d9390eeed68eb4a84fdff36b110920"

_UNLISTED = re.compile(r"(?P<part>preview|report|replay-\d+)\.pdf|preview(-\d+)?\.(svg|png)")
_PREVIEW_DOTS_A_METRE, _PREVIEW_PIXELS = 5118, 6000


def released_record(folder: Path, text: bytes) -> dict[str, dict[str, str]]:
    """The entries of its record, and of the previews, reports and replays that still look as it wrote them."""
    entries = {}
    with suppress(ValueError, AttributeError, KeyError, TypeError):
        entries = {
            name: {key: str(entry[key]) for key in ("part", "format", "sha256")} | {"edition": "0.1.0"}
            for name, entry in json.loads(text).items()
        }
    for path in folder.glob("*"):
        if (match := _UNLISTED.fullmatch(path.name)) and path.is_file() and _is_untouched(content := path.read_bytes()):
            part, digest = match["part"] or "preview", sha256(content).hexdigest()
            entries[path.name] = {"part": part, "format": path.suffix[1:], "sha256": digest}
    return entries


def _is_untouched(content: bytes) -> bool:
    """A program that saves such a file again writes another head or tail."""
    if content.startswith(b"%PDF-1.7"):
        is_ours = b"ReportLab Generated" in content[:80] and b"/Creator (forge)" in content
        return is_ours and content.count(b"%%EOF") == 1 and content.endswith(b"%%EOF\n")
    if content.startswith(b"\x89PNG") and (content[37:41], content[58:62]) == (b"pHYs", b"IDAT"):
        size, dots = struct.unpack_from(">II", content, 16), struct.unpack_from(">I", content, 41)[0]
        return bool(dots == _PREVIEW_DOTS_A_METRE or max(size) - _PREVIEW_PIXELS in (0, 1))
    head = b'<?xml version="1.0" encoding="utf-8" ?>\n<svg baseProfile="full"'
    return content.startswith(head) and b'id="paper"' in content and content.endswith(b"</g></svg>")
