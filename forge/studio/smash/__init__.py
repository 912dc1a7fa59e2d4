"""Smash! Race in the studio. This module fulfils `studios.GameStudio`."""

from forge.studio.smash.decks import SmashEditor as editor
from forge.studio.smash.drawing import art, drawing, layers, spots

__all__ = ["art", "drawing", "editor", "layers", "spots"]
