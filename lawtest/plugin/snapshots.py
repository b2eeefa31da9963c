"""Goldens as syrupy snapshots: `--snapshot-update` approves them, and nothing deletes them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from syrupy.assertion import SnapshotAssertion
from syrupy.data import SnapshotCollection, SnapshotCollections
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from lawtest.files import write_text
from lawtest.provision.goldens import spell_golden
from lawtest.provision.results import Pin

_STORED = "as approved"


class GoldenExtension(SingleFileSnapshotExtension):
    """A snapshot's name is its file. Whether it matches has been judged by meaning before syrupy sees it."""

    _write_mode = WriteMode.TEXT

    @classmethod
    def get_location(cls, *, test_location: Any, index: Any) -> str:
        return str(index)

    @classmethod
    def get_snapshot_name(cls, *, test_location: Any, index: Any = 0) -> str:
        return str(test_location.snapshot_name)

    @classmethod
    def matches_test_location(cls, *, test_location: Any, snapshot_location: str) -> bool:
        return True

    def discover_snapshots(self, *, test_location: Any, ignore_extensions: Any = None) -> SnapshotCollections:
        # syrupy deletes what it discovers and no test used, also where the test was only deselected or broken.
        return SnapshotCollections()

    def read_snapshot_data_from_location(self, *, snapshot_location: str, snapshot_name: str, session_id: str) -> Any:
        return _STORED if Path(snapshot_location).exists() else None

    @classmethod
    def write_snapshot_collection(cls, *, snapshot_collection: SnapshotCollection, name_order: Any = None) -> None:
        write_text(Path(snapshot_collection.location), str(next(iter(snapshot_collection)).data))


def is_approved(pin: Pin, snapshot: SnapshotAssertion) -> bool:
    """Whether the golden matches, or has now been written because the run approves."""
    golden = snapshot.use_extension(GoldenExtension)
    text = spell_golden(pin.document()) if pin.unapproved else _STORED
    if golden(name=str(pin.path)) == text:
        return True
    if error := golden.executions[0].exception:
        raise error
    return False
