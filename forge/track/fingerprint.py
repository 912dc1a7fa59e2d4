"""Short codes that tell revisions apart on paper."""

import hashlib
import json

# No digit, and no letter that is taken for another: a spreadsheet must not read a code as a number or date.
_LETTERS = "ABCDEFGHJKMNPRSTUVWXYZ"
_LENGTH = 6


def fingerprint(data: object) -> str:
    """Six letters that change with any of this JSON-like data."""
    digest = hashlib.sha256(json.dumps(data, sort_keys=True).encode()).digest()
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:_LENGTH])
