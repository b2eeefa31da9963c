"""Where a plot's lines, ticks and cliffs go."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import groupby, pairwise
from typing import NamedTuple

from lawtest.report.model import Plot

_MOST_STRETCHES = 3
LEFT, RIGHT = 64, 500
AMOUNTS, CHANGES = (170, 14), (262, 204)  # the bottom and the top of each panel


class Scale(NamedTuple):
    """Maps values between round ends to pixels."""

    ticks: list[float]
    pixels: tuple[int, int]

    @classmethod
    def over(cls, values: Iterable[float], pixels: tuple[int, int], steps: int) -> Scale:
        """A scale with about that many steps."""
        ordered = sorted(values)
        low, high = ordered[0], max(ordered[-1], ordered[0] + max(abs(ordered[0]) * 1e-9, ordered[0] == ordered[-1]))
        unit = 10 ** math.floor(math.log10((high - low) / steps))
        step = next(unit * n for n in (1, 2, 5, 10) if unit * n * steps >= high - low)
        return cls([n * step for n in range(math.floor(low / step), math.ceil(high / step - 1e-9) + 1)], pixels)

    def __call__(self, value: float) -> float:
        (start, end), low, high = self.pixels, self.ticks[0], self.ticks[-1]
        return round(start + (end - start) * (value - low) / (high - low), 1)


class Chart(NamedTuple):
    """The scales, and SVG paths for the old amount, the new one, and the change."""

    x: Scale
    y: Scale
    dy: Scale
    old: str
    new: str
    change: str


def chart(plot: Plot) -> Chart:
    """Lay out a plot."""
    changes = [(at, None if old is None or new is None else round(new - old, 6)) for at, old, new in plot.points]
    olds, news = [(at, old) for at, old, _ in plot.points], [(at, new) for at, _, new in plot.points]
    x = Scale.over((at for at, _ in changes), (LEFT, RIGHT), 7)
    y = Scale.over([0, *(value for _, value in olds + news if value is not None)], AMOUNTS, 5)
    dy = Scale.over([0, *(value for _, value in changes if value is not None)], CHANGES, 2)

    def path(points: list[tuple[float, float | None]], scale: Scale) -> str:
        if plot.whole:  # there is nothing between one whole number and the next, so the line steps
            corners = {b[0]: (b[0], a[1]) for a, b in pairwise(points) if b[0] - a[0] == 1}
            points = [spot for point in points for spot in (corners.get(point[0], point), point)]
        pieces = (group for gap, group in groupby(points, lambda point: point[1] is None) if not gap)
        spots = (dict.fromkeys(f"{x(at):g},{scale(value or 0):g}" for at, value in group) for group in pieces)
        return "".join("M" + " ".join(piece) for piece in spots)

    return Chart(x, y, dy, path(olds, y), path(news, y), path(changes, dy))


def stretches(plot: Plot) -> str:
    """Where along the plot the amount falls and where it rises, if that can be said in a line."""
    signs = [(at, 0 if old is None or new is None else (new > old) - (new < old)) for at, old, new in plot.points]
    found = []
    for sign, group in groupby(signs, lambda point: point[1]):
        start, *rest = (at for at, _ in group)
        if sign:
            low, high = (figure(round(at, 2)) for at in (start, [start, *rest][-1]))
            span = (
                f"from {low} on"
                if rest[-1:] == [signs[-1][0]]
                else f"at {low}"
                if low == high
                else f"from {low} to {high}"
            )
            found.append(f"{'rises' if sign > 0 else 'falls'} for {plot.fact} {span}")
    return f"Here it {', and '.join(found)}." if 0 < len(found) <= _MOST_STRETCHES else ""


def figure(number: float) -> str:
    """A number on an axis or in a caption."""
    return f"{number:,.2f}".removesuffix(".00") if abs(number) >= 1 else f"{round(number, 6) + 0:g}"
