"""Where a plot's lines, ticks and cliffs go."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from lawtest.report.model import Plot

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
        stretches = (group for gap, group in groupby(points, lambda point: point[1] is None) if not gap)
        spots = (dict.fromkeys(f"{x(at):g},{scale(value or 0):g}" for at, value in group) for group in stretches)
        return "".join("M" + " ".join(stretch) for stretch in spots)

    return Chart(x, y, dy, path(olds, y), path(news, y), path(changes, dy))


def figure(number: float) -> str:
    """A number on an axis or in a caption."""
    return f"{number:,.2f}".removesuffix(".00") if abs(number) >= 1 else f"{round(number, 6) + 0:g}"
