"""`Timing`, the result of `benchmark`."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

_PREFIXES = {-9: "n", -6: "µ", -3: "m", 0: "", 3: "k", 6: "M", 9: "G", 12: "T", 15: "P"}


@dataclass(frozen=True, repr=False)
class Timing:
    """`samples` has the time of one call in each measurement, in seconds."""

    samples: tuple[float, ...]
    byte_count: float | None = None
    flop_count: float | None = None

    @property
    def median(self) -> float:
        """The median time of one call, in seconds."""
        return float(np.median(self.samples))

    @property
    def spread(self) -> float:
        """The interquartile range of the samples, in seconds."""
        lower_quartile, upper_quartile = np.percentile(self.samples, [25, 75])
        return float(upper_quartile - lower_quartile)

    @property
    def bandwidth(self) -> float | None:
        """Bytes per second at the median time, or `None` without a `byte_count`."""
        return self._compute_rate(self.byte_count)

    @property
    def flops(self) -> float | None:
        """Floating-point operations per second at the median time, or `None` without a `flop_count`."""
        return self._compute_rate(self.flop_count)

    def _compute_rate(self, count: float | None) -> float | None:
        return None if count is None else count / self.median if self.median else math.inf

    def __str__(self) -> str:
        rates = ((self.bandwidth, "B/s"), (self.flops, "FLOP/s"))
        return ", ".join(
            [
                f"{_format_quantity(self.median, 's')} (spread {_format_quantity(self.spread, 's')}",
                f"{len(self.samples)} samples)",
                *(_format_quantity(rate, unit) for rate, unit in rates if rate is not None),
            ]
        )

    def __repr__(self) -> str:
        return f"<Timing {self}>"


def _format_quantity(value: float, unit: str) -> str:
    """Return `value` to three significant digits, with an SI prefix."""
    value = float(f"{value:.3g}")
    exponent = min(max(math.floor(math.log10(value) / 3) * 3, -9), 15) if 0 < value < math.inf else 0
    return f"{value / 10.0**exponent:.3g} {_PREFIXES[exponent]}{unit}"
