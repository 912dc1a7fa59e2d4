"""Smash! Race in the studio. This module fulfils `studios.GameStudio`."""

from forge.studio.smash.decks import SmashEditor as editor
from forge.studio.smash.drawing import art, drawing, layers, spots
from forge.studio.smash.telling import SmashTeller as teller

__all__ = ["art", "drawing", "editor", "layers", "spots", "teller"]
