"""What is pinned by digest, because it cannot be judged by meaning."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping

from lawtest.errors import some


def digest_of(content: object) -> str:
    """The SHA-256 of plain data."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def changed_parts(approved: Mapping[str, str], present: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    """Rows that name the parts whose digests have changed, come or gone."""
    rows = {
        "changed": [part for part in present if approved.get(part, present[part]) != present[part]],
        "added": [part for part in present if part not in approved],
        "removed": [part for part in approved if part not in present],
    }
    return tuple((label, some(found)) for label, found in rows.items() if found)
