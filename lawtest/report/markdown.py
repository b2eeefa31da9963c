"""The report as Markdown, for a pull-request comment or a job summary."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from lawtest.errors import counted
from lawtest.report.briefs import Brief, briefs, effects, headline, tally
from lawtest.report.escaping import plain
from lawtest.report.model import FindingReport, Item, Report
from lawtest.report.sentences import readable
from lawtest.report.solar import Row as Run
from lawtest.report.solar import accuracy_rows
from lawtest.report.wording import NO_PROOF

MARK = "<!-- lawtest report -->"
MAX_BYTES = 60_000  # GitHub refuses a comment of more than 65,536 characters

_UNFOLDED = 5
_MOST = 25
_LONGEST = 600
_SYNTAX = re.compile(r"[\\`*_\[\]<>|~&$!#]|^[-+=]|(?<=\d)[.)](?= )")
_MAGIC = re.compile(r"(?<=[@#])(?=\w)|(?<=:)(?=[/\w:])|(?<=www)(?=\.)|(?<=GH)(?=-\d)", re.IGNORECASE)


def escaped(text: str) -> str:
    """Text on one line that GitHub makes no markup, mention, reference, link or emoji of."""
    line = plain(" ".join(text.split()))
    line = line if len(line) <= _LONGEST else f"{line[:_LONGEST]}…"
    return _SYNTAX.sub(r"\\\g<0>", _MAGIC.sub("\0", line)).replace("\0", "&#8203;")


def markdown(report: Report) -> str:
    """What needs a decision, what the branch changes, and a table of the comparisons."""
    sections = []
    if report.failed:
        sections.append(("### Needs a decision", list(_blocks(report.failed))))
    if report.base:
        blocks = list(_blocks(report.base.changes)) or ["No spec, text or decision has changed."]
        sections.append((f"### What this branch changes against {escaped(report.base.ref)}", blocks))
    parts = [f"{MARK}\n## lawtest: {escaped(headline(report))}", " ".join([tally(report), *report.caveats])]
    for title, blocks in sections:
        parts += [title, *_within(blocks, MAX_BYTES * 3 // 4 // len(sections))]
    if rows := [_row(item) for item in report.items if item.comparison or item.sampling]:
        table = _table(("Provision", "Comparison", "Verdict", "Findings", "Check"), rows)
        parts.append(_folded(counted(len(rows), "comparison"), "\n".join(_within(table, MAX_BYTES // 8))))
    if runs := accuracy_rows(item.record for item in report.items):
        parts += ["### Accuracy", "\n".join(_within(list(_accuracy(runs)), MAX_BYTES // 10))]
    return "\n\n".join(parts) + "\n"


def _within(blocks: list[str], room: int) -> Iterator[str]:
    """As many blocks as fit, and a count of the rest."""
    for index, block in enumerate(blocks):
        room -= len(block.encode()) + 2
        if room < 0:
            yield f"\n**{len(blocks) - index:,} more did not fit here; see the HTML report.**"
            return
        yield block


def _blocks(items: Iterable[Item]) -> Iterator[str]:
    for provision, found in briefs(items):
        title = f"#### {escaped(provision.title)}\n\n"
        for brief in found:
            yield title + "\n\n".join(_brief(brief))
            title = ""


def _brief(brief: Brief) -> Iterator[str]:
    problem = brief.problem
    yield f"**{escaped(brief.item.name)}** {escaped(problem.headline)}"
    yield from _listing([f"{escaped(name)}{': ' * bool(name)}{escaped(text)}" for name, text in problem.rows], "line")
    yield from _listing([_finding(finding) for finding in brief.findings], "finding")
    if brief.repeated:
        yield f"{counted(brief.repeated, 'finding')} as above."
    yield from _listing([f"Assumed: {escaped(one.sentence)}" for one in problem.assumptions], "assumption")
    if brief.alike:
        yield f"The same goes for {counted(brief.alike, 'more check')}."
    if problem.limit:
        yield f"Incomplete: {escaped(problem.limit)}."


def _listing(entries: list[str], noun: str) -> Iterator[str]:
    """The first few entries, then some more under a fold, then a count."""
    bullets, size = [], 0
    for entry in entries[:_MOST]:
        if (size := size + len(entry.encode())) < MAX_BYTES // 9:
            bullets.append("- " + textwrap.indent(entry, "  ").lstrip())
    if bullets:
        yield "\n".join(bullets[:_UNFOLDED])
    if rest := len(entries) - len(bullets[:_UNFOLDED]):
        unlisted = [f"- and {len(entries) - len(bullets):,} more in the HTML report"] * (len(entries) > len(bullets))
        yield _folded(counted(rest, f"more {noun}"), "\n".join([*bullets[_UNFOLDED:], *unlisted]))


def _finding(finding: FindingReport) -> str:
    lines = [f"**{escaped(finding.effect.capitalize())}.** {escaped(finding.sentence)}"]
    lines.append(f"- Where: {escaped(finding.title)}")
    when = [*finding.when[:3], *["in further cases"] * (finding.more or len(finding.when) > 3)]
    lines.append(f"- When: {escaped(readable('; or '.join(when)))}")
    lines.append(f"- Example: {escaped(finding.example_text)}")
    if finding.rows_text:
        lines.append(f"- Rows: {escaped(readable(finding.rows_text))}")
    if finding.scenario:
        doubt = ", and not true to the example" * bool(finding.scenario.misread)
        story = escaped(finding.scenario.scenario)
        lines.append(f"- Scenario, model-written by {escaped(finding.scenario.model)}{doubt}: {story}")
    if answer := finding.answer:
        lines.append(
            f"- {'Rejected' if answer.rejected else 'Approved'} by {escaped(answer.by)}: {escaped(answer.reason)}"
        )
    return "\n".join(lines)


def _row(item: Item) -> tuple[str, ...]:
    if sampling := item.sampling:
        return item.provision.title, item.id, f"{sampling.verdict} ({NO_PROOF})", sampling.counts, item.status
    found = item.comparison
    assert found is not None
    counts = ", ".join(f"{effect} ({len(group):,})" for (_, effect), group in effects(found.findings).items())
    verdict = found.verdict + f" ({found.covers})" * bool(found.covers)
    return item.provision.title, item.id, verdict, counts, item.status


def _accuracy(runs: list[Run]) -> Iterator[str]:
    cells = [run.cells for run in runs]
    yield from _table(list(cells[0]), [row.values() for row in cells])
    yield from (f"\n{escaped(run.title)}: {escaped(note)}" for run in runs for note in run.notes)


def _table(headings: Sequence[str], rows: Iterable[Iterable[str]]) -> list[str]:
    head, *body = (f"| {' | '.join(map(escaped, cells))} |" for cells in (headings, *rows))
    return [head, "|---" * len(headings) + "|", *body]


def _folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"
