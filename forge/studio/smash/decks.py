"""Edits of the decks."""

from forge.studio.smash.spaces import SpaceEditor


class SmashEditor(SpaceEditor):
    pass
