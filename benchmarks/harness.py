"""Times implementations side by side, and checks their ratios against targets."""

import math
import time
import timeit
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from benchmarks.estimates import Estimate, compute_geometric_mean, find_extreme
from benchmarks.targets import Headline, Target, at_least, at_most, format_result

Namespace = dict[str, Any]
Timer = Callable[[int], float]
"""Runs the work the given number of times, and returns the elapsed seconds."""
TimerFactory = Callable[[], Timer]
"""Sets up one implementation. An exception here excludes only that implementation from a comparison."""
StagedJob = Callable[[], Iterator[str | None]]
"""Runs a job, and yields the name of each stage as it ends, or None after work that is not timed."""

SECONDS_PER_UNIT = {"ns": 1e-9, "µs": 1e-6, "ms": 1e-3, "s": 1.0}


def time_statement(
    code: str,
    create_namespace: Callable[[], Namespace],
    setup: str = "pass",
    clock: Callable[[], float] = time.perf_counter,
) -> TimerFactory:
    """Time `code`, without the overhead of the timing loop. `setup` runs untimed before each round."""

    def create_timer() -> Timer:
        loop = timeit.Timer(code, setup, clock, dict(create_namespace()))
        empty_loop = timeit.Timer(timer=clock)
        return lambda call_count: loop.timeit(call_count) - empty_loop.timeit(call_count)

    return create_timer


def warm_up(stages: Iterator[str | None]) -> None:
    """Run a job once, untimed, for its imports. Its comparison reports any error."""
    with suppress(Exception):
        list(stages)


class Estimates(dict[str, Estimate]):
    """An estimate for each implementation. One that did not run is unmeasured, as is any ratio with it."""

    def __missing__(self, name: str) -> Estimate:
        return Estimate()

    def compute_ratio(self, numerator: str, denominator: str) -> Estimate:
        """Divide one implementation's estimate by another's."""
        return self[numerator] / self[denominator]


class Benchmark:
    """Prints one suite's measurements and targets, and calls `save_results` after each of them."""

    def __init__(self, save_results: Callable[[dict[str, Any]], object] = lambda results: None) -> None:
        self._save_results = save_results
        self.results: dict[str, list[dict[str, Any]]] = {"measurements": [], "targets": []}

    def compare(
        self,
        title: str,
        implementations: Mapping[str, TimerFactory],
        *,
        synchronize: Callable[[], object] = lambda: None,
        round_count: int = 61,
        call_count: int = 200,
        unit: str = "ns",
        max_seconds: float = math.inf,
    ) -> Estimates:
        """Return each implementation's median time per call, in `unit`, after one warm-up round.

        `synchronize` runs untimed before each sample. No round starts after `max_seconds`.
        """
        failures: dict[str, str] = {}
        timers: dict[str, Timer] = {}
        for name, create_timer in implementations.items():
            with _record_failure(failures, name):
                timers[name] = create_timer()
                timers[name](call_count)
                synchronize()

        samples: dict[str, list[float]] = {name: [] for name in timers}
        for name in _interleave_runs(timers, failures, round_count, max_seconds):
            with _record_failure(failures, name):
                synchronize()
                samples[name].append(timers[name](call_count) / call_count / SECONDS_PER_UNIT[unit])
        return self.add_samples(title, samples, unit, failures)

    def compare_stages(
        self, title: str, jobs: Mapping[str, StagedJob], *, round_count: int, max_seconds: float, unit: str
    ) -> dict[str, Estimates]:
        """Return the median time of each stage of jobs whose stages cannot repeat separately. No warm-up."""
        failures: dict[str, str] = {}
        samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for name in _interleave_runs(jobs, failures, round_count, max_seconds):
            with _record_failure(failures, name):
                start_time = time.perf_counter()
                for stage in jobs[name]():
                    if stage:
                        elapsed_seconds = time.perf_counter() - start_time
                        samples[stage][name].append(elapsed_seconds / SECONDS_PER_UNIT[unit])
                    start_time = time.perf_counter()
        results: dict[str, Estimates] = defaultdict(Estimates)
        for stage, stage_samples in samples.items():
            results[stage] = self.add_samples(f"{title}: {stage}", stage_samples, unit, {})
        if failures:
            self.add_samples(title, {}, unit, failures)
        return results

    def measure(self, title: str, probes: Mapping[str, Callable[[], float]], *, unit: str) -> Estimates:
        """Take one sample from each probe, for a quantity such as a size."""
        failures: dict[str, str] = {}
        samples = {}
        for name, probe in probes.items():
            with _record_failure(failures, name):
                samples[name] = [probe()]
        return self.add_samples(title, samples, unit, failures)

    def add_samples(
        self, title: str, samples: Mapping[str, Sequence[float]], unit: str, failures: Mapping[str, str]
    ) -> Estimates:
        """Report the median of each implementation that is not in `failures`."""
        estimates = Estimates(
            (name, Estimate.from_samples(values)) for name, values in samples.items() if name not in failures
        )
        medians = {name: estimate.value for name, estimate in estimates.items()}
        self._add_result(
            "measurements", {"title": title, "unit": unit, "figures": medians, "failures": failures}
        )
        print(title)
        for name, estimate in estimates.items():
            precision = 0 if estimate.value >= 100 else 2
            print(f"  {name:<48}{estimate.value:>14,.{precision}f} {unit} ±{estimate.noise:.0%}")
        for name, message in failures.items():
            print(f"  {name:<48}{message}")
        return estimates

    def check_target(self, target: Target | Headline, estimate: Estimate) -> None:
        """Report whether `estimate` meets `target`."""
        result = (target.value if isinstance(target, Headline) else target).evaluate(estimate)
        self._add_result("targets", result)
        print(format_result(result), flush=True)

    def check_speedups(
        self,
        title: str,
        speedups: Mapping[str, Estimate],
        *,
        mean_target: Target | Headline | None = None,
        worst_target: Target | Headline | None = None,
    ) -> None:
        """Check the geometric mean and the minimum of the measured `speedups`, and list those below 1."""
        measured = {case: speedup for case, speedup in speedups.items() if speedup.value > 0}
        ratios = list(measured.values())
        print(f"{title}: {len(measured)} of {len(speedups)} cases measured")
        self.check_target(
            mean_target or at_least(1, f"{title}, geometric mean"), compute_geometric_mean(ratios)
        )
        self.check_target(worst_target or at_least(1, f"{title}, worst"), find_extreme(ratios))
        for case in sorted(measured, key=measured.__getitem__):
            if measured[case].value < 1:
                self.check_target(at_least(1, f"{title}: {case}"), measured[case])

    def check_linear_scaling(self, title: str, times: Mapping[int, Estimate]) -> None:
        """Check that the time per item at the largest size is at most twice that at the previous size."""
        smaller, larger = sorted(times)[-2:]
        target = at_most(2, f"{title}, time per item at {larger:,} over that at {smaller:,}")
        self.check_target(target, times[larger] / times[smaller] * (smaller / larger))

    def _add_result(self, kind: str, result: dict[str, Any]) -> None:
        self.results[kind].append(result)
        self._save_results(self.results)


def _interleave_runs(
    names: Iterable[str], failures: Mapping[str, str], round_count: int, max_seconds: float
) -> Iterator[str]:
    """Yield each name that has not failed once per round. The order rotates, to cancel its effect."""
    deadline, order = time.perf_counter() + max_seconds, list(names)
    for _ in range(round_count):
        yield from (name for name in order if name not in failures)
        if time.perf_counter() > deadline:
            return
        order = order[1:] + order[:1]


@contextmanager
def _record_failure(failures: dict[str, str], name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        failures[name] = f"did not run: {type(error).__name__}: {' '.join(str(error).split())[:200]}"
