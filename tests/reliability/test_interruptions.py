"""A killed run and a full disk leave every file whole, and the next run clean."""

import errno
import os
import random
import stat
import subprocess
import sys

import pytest

from lawtest.cli.main import main
from lawtest.files import write_text
from lawtest.llm.errors import NoAnswer
from tests.llm.scripted import ScriptedModel
from tests.projects import Project
from tests.reliability.interruptions import COMMANDS, Scene, files, finish, prepare

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and limits")


@pytest.fixture
def full_disk(monkeypatch):
    def fsync(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill():
        monkeypatch.setattr(os, "fsync", fsync)
        return monkeypatch.undo

    return fill


def test_a_killed_review_leaves_whole_files(tmp_path):
    prepare(tmp_path / "prepared", 6)
    Scene(tmp_path / "prepared", tmp_path / "run", "review").kill(random.Random(0))


def test_the_draft_of_a_killed_write_goes_with_the_next(tmp_path):
    (file := tmp_path / "golden.yaml").write_text("old")
    write = "import os, pathlib, lawtest.files as f; {}; f.write_text(pathlib.Path('golden.yaml'), 'new')"
    subprocess.run([sys.executable, "-c", write.format("os.fsync = os._exit")], cwd=tmp_path)
    assert (file.read_text(), len(list(tmp_path.iterdir()))) == ("old", 2)
    write_text(file, "new")
    assert (file.read_text(), list(tmp_path.iterdir())) == ("new", [file])


def test_a_full_disk_fails_an_update_and_a_review_and_keeps_the_goldens(pytester, capsys, full_disk):
    project = Project(pytester)
    project.provision()
    project.approve()
    project.edit("provisions/grant/new.yaml", "18", "16")
    before = project.goldens()
    full_disk()
    found = project.failures("--snapshot-update")
    assert len(found) == 2 and all(
        text.endswith("cannot write the file: No space left on device") for text in found.values()
    )
    assert main(["review", "--accept=all", "--reason=Meant", "--by=R"]) == 2
    assert "No space left on device" in capsys.readouterr().err
    assert project.goldens() == before


@posix
def test_a_write_that_the_system_cuts_short_keeps_the_goldens(tmp_path):
    import resource

    prepare(tmp_path, 2)
    before = files(tmp_path)
    for words in COMMANDS.values():
        code, output = finish(tmp_path, words, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (150, 150)))
        assert code and ("File too large" in output or "disk full" in output) and "Traceback" not in output, output
        assert files(tmp_path) == before


def test_no_more_is_spent_once_a_reply_cannot_be_kept(tmp_path, full_disk):
    (tmp_path / "prompts").mkdir()
    (tmp_path / "prompts/ask.md").write_text("Say {{ word }}")
    model = ScriptedModel(lambda request: "Done")
    full_disk()
    with model.client(tmp_path) as client:
        for word in "one", "two":
            with pytest.raises(NoAnswer, match="No space left on device"):
                client.ask("scripted/model", "ask", {"word": word})
    assert len(model.requests) == 1
    assert list(tmp_path.glob("goldens/recordings/*")) == []


def test_a_failed_init_can_be_repeated(tmp_path, full_disk):
    free = full_disk()
    assert main(["init", str(tmp_path)]) == 2
    free()
    assert main(["init", str(tmp_path)]) == 0


@posix
def test_a_file_keeps_its_mode_and_a_pipe_stays_a_pipe(tmp_path):
    (private := tmp_path / "report.html").touch(0o600)
    write_text(private, "new")
    assert stat.S_IMODE(private.stat().st_mode) == 0o600
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_text(pipe, "through")
        assert (reader.read(), pipe.is_fifo()) == ("through", True)
