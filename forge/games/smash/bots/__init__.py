"""The bots. They are handed a `View` and their own hand, so mypy refuses a look at anything else."""
