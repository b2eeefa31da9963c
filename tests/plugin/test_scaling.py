"""The gate on workers: xdist's own, and socket gateways on this machine that each have a checkout of their own."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from benchmarks.generators import write_project


def gate(root, *words):
    command = [sys.executable, "-m", "pytest", "--lawtest", "-q", "-p", "no:cacheprovider", *words]
    return subprocess.run(command, cwd=root, capture_output=True, text=True)


def table(run):
    return [line for line in run.stdout.splitlines() if line.startswith("act-0/")]


@pytest.fixture
def root(tmp_path):
    root = write_project(tmp_path / "here", 4)
    assert gate(root, "--snapshot-update").returncode == 0
    return root


def gateways(root, stack):
    """The options for two servers on 127.0.0.1, each in a copy of the project."""
    words = ["--dist=load"]
    for name in "one", "two":
        copy = shutil.copytree(root, root.with_name(name))
        command = [sys.executable, "-u", "-m", "execnet.script.socketserver", "127.0.0.1:0"]
        server = stack.enter_context(subprocess.Popen(command, cwd=copy, stdout=subprocess.PIPE, text=True))
        stack.callback(server.kill)
        port = re.search(r"'127\.0\.0\.1', (\d+)", server.stdout.readline())[1]
        words.append(f"--tx=socket=127.0.0.1:{port}//chdir={copy}")
    return words


def test_a_run_that_explains_nothing_closes_with_the_same_table(root):
    explained = table(gate(root, "--lawtest-report=report.json"))
    assert len(explained) >= 8
    assert table(gate(root)) == table(gate(root, "-n2")) == explained


def test_socket_gateways_give_the_report_of_one_process(root):
    path = root / "provisions" / "act-0" / "section-2" / "2026.yaml"
    path.write_text(path.read_text().replace("Is a carer", "Is a parent"))
    with ExitStack() as stack:
        shared = gate(root, *gateways(root, stack), "--lawtest-report=shared.json")
    alone = gate(root, "--lawtest-report=alone.json")
    assert shared.returncode == alone.returncode == 1
    assert "2 failed, 30 passed" in shared.stdout
    assert table(shared) == table(alone)
    assert json.loads((root / "shared.json").read_text()) == json.loads((root / "alone.json").read_text())


def test_workers_report_every_phase_warning_and_crash(root):
    (root / "test_own.py").write_text("def test_own(): pass")
    (root / "conftest.py").write_text(
        "import os, pytest, warnings\n"
        "def pytest_runtest_call(item):\n"
        "    if 'section-1' in item.nodeid and item.name.startswith('case'): os._exit(1)\n"
        "    if item.name.startswith('intent'): warnings.warn(item.nodeid)\n"
        "@pytest.hookimpl(trylast=True)\n"
        "def pytest_runtest_teardown(item):\n"
        "    assert not ('section-3' in item.nodeid and item.name.startswith('property'))\n"
    )
    run = gate(root, "-n2")
    assert run.returncode == 1
    assert re.search(r"1 failed, 32 passed, 4 warnings, 1 error", run.stdout), run.stdout
    assert "crashed while running 'provisions/act-0/section-1/provision.yaml::case[late-2026]'" in run.stdout
