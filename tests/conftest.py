import pytest


@pytest.fixture(autouse=True)
def _not_on_github(monkeypatch):
    """Runs inside tests would otherwise annotate the real workflow with their staged failures."""
    for name in "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY":
        monkeypatch.delenv(name, raising=False)
