"""`forge mend`. A game lists the changes that it allows and scores them; the search and the verdict are here."""

from forge.playtest.mending.asking import TABLES, Asked, asked
from forge.playtest.mending.mended import Mended, made_fair, mend

__all__ = ["TABLES", "Asked", "Mended", "asked", "made_fair", "mend"]
