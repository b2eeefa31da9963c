"""A study's plots, as SVG."""

from __future__ import annotations

import io
import warnings
from collections.abc import Callable
from itertools import groupby

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, PercentFormatter

from lawtest.drafting.readings import MIN_COVERAGE
from lawtest.drafting.study import Study
from lawtest.report.escaping import plain

_COLOURS = {"equivalent": "#0072b2", "conditional": "#8ecae6", "different": "#d55e00", "unknown": "#999999"}
_MARKERS = "os^Dv"
_STYLE = {
    "svg.hashsalt": "lawtest",  # or each run would give other ids
    "svg.fonttype": "none",
    "text.parse_math": False,  # a name with dollar signs is not a formula
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def plots(found: Study) -> dict[str, str]:
    """Each plot's file name and content."""
    drawings = {"equivalence.svg": _equivalence, "disagreement.svg": _disagreement, "edge-cases.svg": _edge_cases}
    return {name: _svg(draw, found) for name, draw in drawings.items()}


def _svg(draw: Callable[[Axes, Study], None], found: Study) -> str:
    # The viewer's fonts draw the text, so glyphs that matplotlib's own lack do not matter.
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure((8, 4.5), layout="constrained")
        draw(figure.subplots(), found)
        figure.savefig(stream := io.StringIO(), format="svg", metadata={"Date": None, "Creator": None})
    return stream.getvalue()


def _legend(axes: Axes) -> None:
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize="small")


def _equivalence(axes: Axes, found: Study) -> None:
    bands = found.by_coverage()
    below = [0] * len(bands)
    for verdict, colour in _COLOURS.items():
        heights = [getattr(tally, verdict) for tally in bands.values()]
        bars = axes.bar(list(bands), heights, bottom=below, color=colour, label=verdict)
        axes.bar_label(bars, [str(height or "") for height in heights], label_type="center")
        below = [a + b for a, b in zip(below, heights, strict=True)]
    axes.axvline(MIN_COVERAGE * len(bands) - 0.5, color="black", linestyle="--", linewidth=1, label="coverage cut-off")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(title="Verdicts by coverage", xlabel="coverage", ylabel="pairs", ylim=(0, max(below) * 1.05 or 1))
    _legend(axes)


def _disagreement(axes: Axes, found: Study) -> None:
    models = sorted(found.by_model().items(), key=lambda entry: entry[1][0].disagreement or 0)
    for side, label, colour in (0, f"coverage ≥ {MIN_COVERAGE}", "#d55e00"), (1, "all pairs", "#bbbbbb"):
        tallies = [both[side] for _, both in models]
        places = [index + 0.2 - 0.4 * side for index in range(len(models))]
        bars = axes.barh(places, [tally.disagreement or 0 for tally in tallies], 0.4, color=colour, label=label)
        axes.bar_label(bars, [f"{x.different} of {x.pairs - x.unknown}" for x in tallies], padding=3, fontsize="small")
    axes.set_yticks(range(len(models)), [plain(name) for name, _ in models])
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set(title="Disagreement with the other formalizations", xlabel="pairs that differ", xlim=(0, 1.15))
    axes.figure.set_figheight(max(4.5, 0.45 * len(models)))  # type: ignore[union-attr]
    _legend(axes)


def _edge_cases(axes: Axes, found: Study) -> None:
    counted = [row for row in found.pairs if row.edge_cases is not None]
    for index, (name, group) in enumerate(groupby(counted, lambda row: row.provision)):
        rows = list(group)
        points = [row.coverage for row in rows], [float(row.edge_cases or 0) for row in rows]
        marker = _MARKERS[index // 10 % len(_MARKERS)]
        axes.scatter(*points, label=plain(name), alpha=0.7, marker=marker, color=f"C{index % 10}", clip_on=False)
    axes.axvline(MIN_COVERAGE, color="black", linestyle="--", linewidth=1, label="coverage cut-off")
    axes.set_yscale("symlog", linthresh=1)
    axes.yaxis.set_major_formatter(EngFormatter(sep=""))
    rho = found.correlation()
    title = "Edge cases by coverage" + ("" if rho is None else f" (ρ = {rho:+.2f} above the cut-off)")
    top = max((row.edge_cases or 0 for row in counted), default=0) * 3 + 10
    axes.set(title=title, xlabel="coverage", ylabel="edge cases", xlim=(0, 1), ylim=(0, float(top)))
    _legend(axes)
