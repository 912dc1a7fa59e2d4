"""Many games played, and what they tell a designer."""

JUDGING_GAMES = 20_000
"""For each table, before and after a mending. It stands here because `--help` must load no more."""
