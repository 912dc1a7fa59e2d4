import os
from pathlib import Path

# Compiled code checks its indexes in tests: without this, a read out of bounds is silent.
os.environ["NUMBA_BOUNDSCHECK"] = "1"


def pytest_xdist_auto_num_workers(config):
    """The whole suite runs on all cores. A part of it runs in this process, which starts sooner and can be debugged."""
    suite = Path(__file__).resolve().parent
    return None if any(suite.is_relative_to(Path(path).resolve()) for path in config.args) else 0
