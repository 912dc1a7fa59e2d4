"""Finding things in a scene, and where they lie."""

from functools import cache

import shapely

from forge.draw.bounds import around, composed, moved, outline_box, text_box
from forge.draw.scene import IDENTITY, Group, Text


def walk(item, matrix=IDENTITY):
    """Each item, with the transform of the groups around it."""
    yield item, matrix
    if isinstance(item, Group):
        inner = composed(matrix, item.transform)
        for child in item.items:
            yield from walk(child, inner)


def texts(item):
    return [found.text for found, _ in walk(item) if isinstance(found, Text)]


def named(art, name):
    """The outermost group of that name."""
    groups = [art]
    for found in groups:
        if found.name == name:
            return found
        groups += (item for item in found.items if isinstance(item, Group))
    raise KeyError(name)


def footprint(item):
    """A rectangle around an item's outlines and letters."""
    box = _box(item)
    return shapely.box(box.x, box.y, box.right, box.bottom)


@cache
def _box(item):
    if isinstance(item, Group):
        boxes = [box for box in map(_box, item.items) if box]
        return moved(around(boxes), item.transform) if boxes else None
    return text_box(item) if isinstance(item, Text) else item.outline and outline_box(item.outline)


def footprints(art, name):
    """Of each item in the named group, which no group around it moves."""
    return [footprint(item) for item in named(art, name).items]


def overlaps(first, second):
    """The places where a shape of one list covers part of a different shape of the other."""
    pairs = shapely.STRtree(second).query(first, "intersects").T if first and second else ()
    shared = (first[a].intersection(second[b]) for a, b in pairs if first[a] is not second[b])
    return [shape.centroid.coords[0] for shape in shared if shape.area > 1e-6]
