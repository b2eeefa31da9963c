"""Writing what Stage I built, without ever replacing someone's own work."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from lawtest.digests import digest_of
from lawtest.errors import LawtestError, Place
from lawtest.files import read_text, write_text
from lawtest.solar.knowledge import INTERPRETER_FILE, TBOX_FILES, Knowledge
from lawtest.solar.tbox import spell

_MARK = (
    "# Model-written by `lawtest solar build`, which may replace this file and the interpreter until either is edited:"
)


def check_replaceable(folder: Path) -> None:
    """Refuse a folder with a TBox or an interpreter, unless both are just as a build left them."""
    present = [name for name in (*TBOX_FILES, INTERPRETER_FILE) if (folder / name).exists()]
    if present == [TBOX_FILES[0], INTERPRETER_FILE]:
        with suppress(LawtestError):
            tbox, interpreter = (read_text(folder / name) for name in present)
            if tbox == _marked(tbox.split("\n", 2)[-1], interpreter):
                return
    if present:
        problem = f"building would replace {' and '.join(present)}, written or edited since any build"
        raise LawtestError(f"{problem}; name another folder with --out", Place(folder))


def save(knowledge: Knowledge, folder: Path) -> None:
    """Write the TBox and the interpreter."""
    check_replaceable(folder)  # a build takes long enough for someone to have made an edit
    write_text(folder / INTERPRETER_FILE, knowledge.interpreter)
    write_text(folder / TBOX_FILES[0], _marked(spell(knowledge.program.tbox), knowledge.interpreter))


def _marked(tbox: str, interpreter: str) -> str:
    return f"{_MARK}\n# {digest_of([tbox, interpreter])}\n{tbox}"
