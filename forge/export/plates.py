"""Outlines as a PDF's operators."""

from forge.draw.scene import Outline

# `%.0s` swallows a step's verb.
_STEPS = {"M": "%.0s%.3f %.3f m", "L": "%.0s%.3f %.3f l", "C": "%.0s%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "%.0sh"}


class Plates(dict[int, tuple[Outline, str]]):
    """The operators of each outline drawn so far. Files that show the same art share them."""

    def of(self, outline: Outline) -> str:
        known = self.get(id(outline))
        if known is None:
            # The outline is kept too, so that no other object can take its id.
            known = self[id(outline)] = outline, " ".join([_STEPS[step[0]] % step for step in outline])
        return known[1]
