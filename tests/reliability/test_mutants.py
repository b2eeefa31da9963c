"""A slice of the run over 10,000 mutants: one or more of each rules file in provisions/."""

from tests.reliability.mutation.run import CAUGHT, PASSED, run


def test_no_changed_decision_passes_and_no_reordering_fails(tmp_path):
    tally, faults = run(tmp_path, 50, seed=1)
    assert faults == []
    assert {CAUGHT, PASSED} <= {fate for _, _, fate in tally}
