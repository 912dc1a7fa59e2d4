"""Compiled code checks its indexes in tests: without this, a read out of bounds is silent."""

import os

os.environ["NUMBA_BOUNDSCHECK"] = "1"
