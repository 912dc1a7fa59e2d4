"""Small scenes and lists of points, as the page takes them."""

import re
from base64 import b64encode
from typing import Any

import numpy as np

from forge.draw.scene import Figure, Items, placed
from forge.draw.style import Style
from forge.export.svg import figure_svg
from forge.geometry import Box

STYLE = Style()
"""The page is in English, with the classic colours."""
_PAPER = re.compile(rb'<rect [^>]*id="paper"[^>]*>')


def svg_address(art: Items, box: Box) -> str:
    """What lies in the box, with no paper behind it. As an image's source, it can run no script."""
    svg = figure_svg(Figure(placed(art, -box.x, -box.y), box.width, box.height))
    return "data:image/svg+xml;base64," + b64encode(_PAPER.sub(b"", svg, count=1)).decode()


def points(values: Any) -> Any:
    """Millimetres, to a hundredth."""
    return np.round(np.asarray(values, dtype=float), 2).tolist()
