"""Measured values with their noise."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

# For normal data, the standard deviation is 1.4826 median absolute deviations, the median's standard error
# is 1.2533 times the mean's, and a 95% confidence interval extends 1.96 standard errors.
_CONFIDENCE_FACTOR = 1.4826 * 1.2533 * 1.96


@dataclass(frozen=True, order=True)
class Estimate:
    """`noise` is half the width of the 95% confidence interval, relative to `value`. NaN means unmeasured."""

    value: float = math.nan
    noise: float = 0.0

    @classmethod
    def from_samples(cls, samples: Sequence[float]) -> Self:
        """Estimate the median of `samples`."""
        median = statistics.median(samples)
        deviation = statistics.median(abs(sample - median) for sample in samples)
        half_width = _CONFIDENCE_FACTOR * deviation / math.sqrt(len(samples))
        return cls(median, half_width / abs(median) if median else 0.0)

    @property
    def is_measured(self) -> bool:
        """Whether there is a value."""
        return not math.isnan(self.value)

    def __mul__(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.noise)

    def __truediv__(self, divisor: "Estimate") -> "Estimate":
        quotient = self.value / divisor.value if divisor.value else math.nan
        return Estimate(quotient, math.hypot(self.noise, divisor.noise))


def compute_geometric_mean(ratios: Sequence[Estimate]) -> Estimate:
    """The result is unmeasured unless every ratio is measured and positive."""
    if not ratios or not all(ratio.value > 0 for ratio in ratios):
        return Estimate()
    noise = math.hypot(*(ratio.noise for ratio in ratios)) / len(ratios)
    return Estimate(statistics.geometric_mean(ratio.value for ratio in ratios), noise)


def find_extreme(ratios: Sequence[Estimate], *, maximum: bool = False) -> Estimate:
    """Return the minimum or the maximum, which is unmeasured unless every ratio is measured."""
    if not ratios or not all(ratio.is_measured for ratio in ratios):
        return Estimate()
    return max(ratios) if maximum else min(ratios)
