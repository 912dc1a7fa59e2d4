"""A rally in the studio. This module fulfils `studios.GameStudio`."""

from forge.studio.rally.drawing import art, drawing, layers, spots
from forge.studio.rally.roads import RallyEditor as editor
from forge.studio.rally.telling import RallyTeller as teller

__all__ = ["art", "drawing", "editor", "layers", "spots", "teller"]
