"""Limits on work. They count steps and never seconds, so that a result is the same on every machine."""

from __future__ import annotations

from dataclasses import dataclass, field


class Undecided(Exception):
    """A question could not be answered within the budget. The message says which limit was hit."""


@dataclass
class Budget:
    """What one comparison or check may spend."""

    diagram_nodes: int = 1 << 20
    cover_steps: int = 200_000
    z3_query: int = 20_000_000  # in Z3's own resource units
    z3_queries: int = 20_000
    findings: int = 2_000
    _queries: int = field(default=0, init=False)

    def spend_query(self) -> None:
        """Count one call to Z3."""
        self._queries += 1
        if self._queries > self.z3_queries:
            raise Undecided(f"it needs more than {self.z3_queries:,} calls to Z3")
