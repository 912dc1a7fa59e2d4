"""An SVG as pixels. It is read for its drawing alone: no script runs, and nothing is loaded from elsewhere."""

from xml.etree import ElementTree

import resvg_py

from forge.draw.fonts import Face

_SVG = "http://www.w3.org/2000/svg"
_EMBEDDED = ("data:image/png;base64,", "data:image/jpeg;base64,", "data:image/jpg;base64,")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_CSS_DPI = 96


def rendered(content: bytes, longest: int) -> bytes:
    """A PNG with this many pixels on its longer side. Raises ValueError or SyntaxError for what is no SVG."""
    fonts = dict.fromkeys((f"{kind}_family" for kind in _FAMILIES), "Fira Sans")
    return resvg_py.svg_to_bytes(
        _by_itself(content),
        width=longest,
        height=longest,
        dpi=_CSS_DPI,
        skip_system_fonts=True,
        font_files=[str(face.file) for face in Face],
        **fonts,  # type: ignore[arg-type]
    )


def _by_itself(content: bytes) -> str:
    """Python's parser loads no entity from outside, and refuses those that swell."""
    root = ElementTree.fromstring(content)
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = f"{{{_SVG}}}{element.tag}"
        # To an image, even a link that begins with # names a file.
        inward = _EMBEDDED if element.tag.lower().endswith("image") else "#"
        for name in [name for name, link in element.items() if name.endswith("href") and not link.startswith(inward)]:
            del element.attrib[name]
    return ElementTree.tostring(root, "unicode")
