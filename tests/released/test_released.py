"""What users stored with a release still opens, whole, and is still green."""

from pathlib import Path

import pytest

from lawtest.formats.document import read_document
from lawtest.llm.recordings import _load
from tests.projects import Project


@pytest.mark.parametrize("release", sorted(Path(__file__).parent.glob("*.yaml")), ids=lambda path: path.stem)
def test_a_stored_project_is_green_and_is_left_as_it_is(pytester, release):
    project = Project(pytester)
    for name, text in read_document(release).items():
        project.write(name, text)
    before = project.goldens()
    assert project.run("--lawtest-allow-python").ret == 0
    assert project.approve("--lawtest-allow-python").ret == 0 and project.goldens() == before
    recordings = list(project.path.glob("goldens/recordings/*"))
    assert recordings and all(_load(path).reply for path in recordings)
