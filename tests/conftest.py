import pytest


@pytest.fixture(autouse=True)
def _on_their_own(monkeypatch):
    """A run inside a test must not take itself for an xdist worker, nor annotate the real workflow."""
    for name in "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "PYTEST_XDIST_WORKER", "PYTEST_XDIST_WORKER_COUNT":
        monkeypatch.delenv(name, raising=False)
