"""Each `run` is a fresh import of a small program, as a new process would make it."""

import importlib
import sys

import pytest
from numba.core import event

SOURCES = {
    "far": "from enum import IntEnum\nimport numpy as np\nBONUS = 1\nUNUSED = 1\nTABLE = np.array([0, 10])\n"
    "class Kind(IntEnum):\n    BIG = 100\n",
    "near": "from forge.engine.compiling import inlined\nfrom far import BONUS, TABLE, Kind\n"
    "@inlined\ndef part(n: int) -> int:\n    return n + BONUS + TABLE[1] + Kind.BIG.value + 1000\n"
    "def other():\n    return 'unrelated'\n",
    "door": "from forge.engine.compiling import entry_point\nimport near\n"
    "@entry_point\ndef whole(n: int) -> int:\n    return near.part(n)\n",
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Gives the program's result after an edit to its sources, and whether it was compiled."""
    monkeypatch.setenv("FORGE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(tmp_path)

    def run(old="", new=""):
        for name, source in SOURCES.items():
            (tmp_path / f"{name}.py").write_text(source.replace(old, new))
            sys.modules.pop(name, None)
        importlib.invalidate_caches()
        whole = importlib.import_module("door").whole
        with event.install_recorder("numba:compile") as compiles:
            return whole(0), bool(compiles.buffer)

    assert run() == (1111, True)
    return run


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [("BONUS = 1", "BONUS = 2", 1112), ("10]", "20]", 1121), ("= 100", "= 200", 1211), ("+ 1000", "- 1000", -889)],
)
def test_a_change_to_anything_that_compiled_code_uses_is_compiled(run, old, new, result):
    assert run(old, new) == (result, True)


def test_other_changes_compile_nothing(run):
    for old, new in [("UNUSED = 1", "UNUSED = 2"), ("unrelated", "changed"), ("@", "# A comment\n@")]:
        assert run(old, new) == (1111, False)


@pytest.mark.parametrize(
    "damaged", [lambda _: b"", lambda code: code[: len(code) // 2], lambda code: code[:900] + b"?" * 9 + code[909:]]
)
def test_a_damaged_cache_heals(run, tmp_path, damaged):
    (file,) = (tmp_path / "cache").iterdir()
    file.write_bytes(damaged(file.read_bytes()))
    assert [run(), run()] == [(1111, True), (1111, False)]


def test_a_cache_that_cannot_be_written_is_done_without(run, tmp_path, monkeypatch):
    monkeypatch.setenv("FORGE_CACHE", str(tmp_path / "far.py" / "cache"))
    assert run() == (1111, True)
