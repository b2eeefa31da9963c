"""Limits on work. They count steps and never seconds, so that a result is the same on every machine."""

from __future__ import annotations

from dataclasses import dataclass, field


class Undecided(Exception):
    """A question could not be answered within the budget. The message says which limit was hit."""


@dataclass
class Budget:
    """What one comparison or check may spend."""

    diagram_nodes: int = 1 << 19
    cover_steps: int = 200_000
    sat_conflicts: int = 300_000  # of one question
    z3_query: int = 20_000_000  # in Z3's own resource units
    queries: int = 20_000
    findings: int = 2_000
    _spent: int = field(default=0, init=False)

    def spend_query(self) -> None:
        """Count one call to Z3 or to the SAT solver."""
        self._spent += 1
        if self._spent > self.queries:
            raise Undecided(f"it needs more than {self.queries:,} calls to a solver")
