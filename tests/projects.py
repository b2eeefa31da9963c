"""Small projects for tests that run the gate."""

import textwrap

GRANT = """
facts:
  age: {type: integer, min: 0}
outcome:
  label: Entitled
  all:
    - Resident
    - label: Of age
      when: age >= 18
    - label: Ground
      any: [Disabled, Carer]
"""
TWO_VERSIONS = """
versions:
  old: {rules: old.yaml}
  new: {rules: new.yaml}
comparisons:
  - old: old
    new: new
"""


class Project:
    def __init__(self, pytester):
        self.pytester = pytester
        self.path = pytester.path

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")

    def edit(self, name, old, new):
        text = (self.path / name).read_text(encoding="utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def provision(self, name="grant", spec=TWO_VERSIONS, old=GRANT, new=GRANT):
        for file, text in ("provision", spec), ("old", old), ("new", new):
            self.write(f"provisions/{name}/{file}.yaml", text)

    def run(self, *args):
        return self.pytester.runpytest("--lawtest", *args)

    def approve(self, *args):
        return self.run("--snapshot-update", *args)

    def failures(self, *args):
        """The message of each failing item, by its name."""
        reports = self.run(*args).reprec.getfailures()
        return {report.nodeid.partition("::")[2]: " ".join(report.longreprtext.split()) for report in reports}

    def goldens(self):
        return {path.relative_to(self.path).as_posix(): path.read_bytes() for path in self.path.glob("goldens/**/*.*")}
