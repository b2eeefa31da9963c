"""The pytest options, in real pytest processes."""

import os
import subprocess
import sys

import pytest

from tests.llm.loopback import Loopback, Turn
from tests.llm.sample import recordings

KEY = "not-a-real-key-4f9a1c77d2e0"
CONFTEST = """
from lawtest.plugin import models

def pytest_addoption(parser):
    models.add_options(parser)

def pytest_configure(config):
    models.configure(config)
"""
TESTS = """
import sys
import pytest
from lawtest.llm.options import Role
from lawtest.plugin.models import client_of

@pytest.mark.parametrize("copy", range(2))
@pytest.mark.parametrize("sample", range(3))
def test_ask(pytestconfig, sample, copy):
    client = client_of(pytestconfig)
    [model] = client.settings.on_trial(Role.FORMALIZER)
    assert client.ask(model, "age", {"text": "x"}, sample=sample).value == "18"
    assert client.settings.record != "none" or "litellm" not in sys.modules
"""
# A call can cost $1 at most, and does cost $0.30.
INI = """[pytest]
lawtest_formalizer = openai/loopback
lawtest_retries = 0
lawtest_model_settings = openai/* api_base={url} input_price=0 output_price=10000 max_tokens=100
"""
# With this, each worker asks for everything.
WORKERS = ("-p", "xdist.plugin", "-n2", "--dist=each")


def run(root, server, *words):
    (root / "conftest.py").write_text(CONFTEST)
    (root / "test_ask.py").write_text(TESTS)
    (root / "pytest.ini").write_text(INI.format(url=server.url))
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "OPENAI_API_KEY": KEY, "COLUMNS": "200"}
    command = [sys.executable, "-m", "pytest", *words]
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout + done.stderr


def test_workers_share_payments_budget_and_totals_and_replay_needs_no_litellm(root):
    with Loopback(Turn("18", delay=0.1)) as server:
        status, output = run(root, server, *WORKERS, "--lawtest-record=all", "--lawtest-budget=1.5")
        assert (status, len(server.bodies), len(recordings(root))) == (1, 2, 2), output
        assert "openai/loopback: 2 calls recorded, 240 tokens in, 60 out, $0.6000\n" in output
        assert "stopped within the budget of $1.50: $0.6000 is used" in output
        assert "= 8 passed, " in output and " 4 errors in" in output

        status, output = run(root, server, "--lawtest-record=none", "-q")
        assert (status, len(server.bodies)) == (1, 2)
        assert "2 failed, 4 passed" in output
        assert "Record it with: pytest -q --lawtest-record=missing\n" in output
        assert "2 calls replayed" in output
        assert "client.py" not in output


@pytest.mark.parametrize("workers", [(), WORKERS], ids=["serial", "xdist"])
def test_a_dry_run_is_never_green(root, workers):
    with Loopback("18") as server:
        status, output = run(root, server, *workers, "--lawtest-dry-run")
    assert (status, server.bodies, recordings(root)) == (1, [], [])
    assert "3 calls estimated, about 48 tokens in, up to 300 out, up to $3.00" in output
    assert "dry run: no model was called, so this is not a verdict" in output
    assert "passed" not in output


def test_an_outage_is_an_error_and_shows_the_key_nowhere(root):
    with Loopback(Turn("overloaded for {key}", 503)) as server:
        loud = "--showlocals", "--full-trace", "--log-level=DEBUG", "--junitxml=junit.xml", "-o", "junit_logging=all"
        status, output = run(root, server, "--lawtest-record=missing", "--lawtest-model=openai/other", *loud)
    assert status == 1
    assert " 6 errors in" in output and " failed" not in output.splitlines()[-1]
    assert 'outage, not a regression: no reply to "age" to openai/other' in output
    assert "overloaded for [redacted]" in output
    assert KEY not in output
    assert not [path for path in root.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


def test_a_bad_setting_is_a_usage_error(root):
    with Loopback("18") as server:
        status, output = run(root, server, "-o", "lawtest_concurrency=many")
    assert status == pytest.ExitCode.USAGE_ERROR
    assert "ERROR: lawtest_concurrency: " in output


def test_declaring_the_options_imports_nothing_heavy():
    code = "import sys, lawtest.plugin.models, lawtest.cli.models; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"litellm", "pydantic", "filelock", "tqdm", "sqlite3", "lawtest.llm.client"} & set(modules)
