"""Validate, playtest and print race board games from one networkx track graph."""
