"""What one run has asked and spent. All its threads and xdist workers share this, through a scratch folder."""

from __future__ import annotations

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from decimal import Decimal
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from lawtest.llm.errors import NoAnswer, OverBudget
from lawtest.llm.usage import Usage, dollars

POLL = 0.02
_TABLES = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS entries (key TEXT, kind TEXT, entry BLOB, PRIMARY KEY (key, kind));
    CREATE TABLE IF NOT EXISTS charges (amount TEXT, open_until REAL);
"""

Kind = Literal["replayed", "recorded", "cut off", "estimated"]


class Entry(NamedTuple):
    """What became of one request. `detail` is the path of its recording, quoted as in a URL, or why it was cut off."""

    kind: Kind
    model: str
    usage: Usage
    detail: str = ""


_ENTRY = TypeAdapter(Entry)


class Ledger:
    """One process's handle on the run whose scratch folder is `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._mutex = threading.RLock()
        self._file = folder / "ledger"
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        """The database, for this thread alone. A run that asks no model never makes it."""
        with self._mutex:
            try:
                if self._connection is None:
                    opened = sqlite3.connect(self._file, timeout=60, isolation_level=None, check_same_thread=False)
                    with ExitStack() as on_failure, self.lock("setup"):  # SQLite does not queue to change journals
                        on_failure.callback(opened.close)
                        opened.executescript(_TABLES)
                        on_failure.pop_all()
                    self._connection = opened
                yield self._connection
            except (sqlite3.OperationalError, OSError) as error:
                raise NoAnswer(
                    f"cannot keep count of the calls in {self._folder}: {error}; is the disk full?"
                ) from None

    def close(self) -> None:
        with self._mutex:
            if self._connection:
                self._connection.close()

    def note(self, key: str, entry: Entry) -> None:
        """Enter a request. It counts once however often it is asked, so totals do not depend on the workers."""
        with self._database() as database:
            database.execute(
                "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", (key, entry.kind, _ENTRY.dump_json(entry))
            )

    def find(self, key: str, kind: Kind) -> Entry | None:
        with self._database() as database:
            row = database.execute("SELECT entry FROM entries WHERE key = ? AND kind = ?", (key, kind)).fetchone()
        return _ENTRY.validate_json(row[0]) if row else None

    def entries(self) -> list[Entry]:
        rows = []
        if self._file.exists():
            with suppress(NoAnswer), self._database() as database:  # each request that needed it has said so
                rows = database.execute("SELECT entry FROM entries ORDER BY key, kind").fetchall()
        return [_ENTRY.validate_json(entry) for (entry,) in rows]

    def lock(self, name: str) -> FileLock:
        """A lock across the run, which the system frees if its holder dies."""
        return FileLock(self._folder / f"{name}.lock", poll_interval=POLL)

    @contextmanager
    def slot(self, cap: int) -> Iterator[None]:
        """Hold one of the run's `cap` places for a call."""
        for turn in count(1):
            try:
                held = self.lock(f"slot{turn % cap}").acquire(blocking=False)
            except Timeout:
                if turn % cap == 0:
                    time.sleep(POLL)
                continue
            with held:
                yield
            return

    def reserve(self, amount: Decimal, budget: Decimal, seconds: float) -> int:
        """Set aside the most that a call can cost, first waiting for calls in flight if they stand in the way.

        A charge that is not settled within `seconds` belongs to a worker that died, and stands in full.
        """
        while True:
            with self._database() as database, database:
                database.execute("BEGIN IMMEDIATE")
                now = time.time()
                charges = database.execute("SELECT amount, open_until FROM charges").fetchall()
                if sum(Decimal(charge) for charge, _ in charges) + amount <= budget:
                    row = database.execute("INSERT INTO charges VALUES (?, ?)", (str(amount), now + seconds))
                    return row.lastrowid or 0
            spent = sum((Decimal(charge) for charge, until in charges if until < now), Decimal(0))
            if spent + amount > budget:
                raise OverBudget(
                    f"stopped within the budget of {dollars(budget)}: {dollars(spent)} is used, and the next call "
                    f"could cost {dollars(amount)}. Raise the budget or lower max_tokens; what is recorded is kept."
                )
            time.sleep(POLL)

    def settle(self, charge: int, amount: Decimal) -> None:
        """Replace what was set aside by what the call cost."""
        with self._database() as database:
            database.execute("UPDATE charges SET amount = ?, open_until = 0 WHERE rowid = ?", (str(amount), charge))
