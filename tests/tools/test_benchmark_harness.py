"""The benchmark's statistics and summary."""

import pytest

from benchmarks.estimates import Estimate, compute_geometric_mean, find_extreme
from benchmarks.harness import Benchmark
from benchmarks.targets import Headline, at_least, at_most, format_summary


@pytest.mark.parametrize(
    ("peer_samples", "expected_verdict"),
    [([102, 102.1, 101.9], "met"), ([102, 112, 92], "tie"), ([98, 108, 88], "tie"), ([50, 55, 45], "missed")],
)
def test_difference_within_noise_is_a_tie(peer_samples, expected_verdict):
    speedup = Estimate.from_samples(peer_samples) / Estimate.from_samples([100, 100.1, 99.9])
    assert at_least(1, "speed-up").evaluate(speedup)["verdict"] == expected_verdict
    assert at_most(1, "time ratio").evaluate(Estimate(1) / speedup)["verdict"] == expected_verdict


def test_aggregate_with_an_unmeasured_ratio_is_unmeasured():
    assert compute_geometric_mean([Estimate(2), Estimate(8)]).value == pytest.approx(4)
    assert not compute_geometric_mean([Estimate(2), Estimate()]).is_measured
    assert not find_extreme([Estimate(2), Estimate()]).is_measured


def test_failing_implementation_does_not_stop_the_comparison():
    implementations = {
        "working": lambda: lambda call_count: 2.0 * call_count,
        "missing": lambda: __import__("missing_package"),
        "failing": lambda: lambda call_count: 1 / 0,
    }
    benchmark = Benchmark()
    assert benchmark.compare("title", implementations, unit="s") == {"working": Estimate(2)}
    assert set(benchmark.results["measurements"][0]["failures"]) == {"missing", "failing"}


def test_summary_lists_every_headline_target_on_one_screen():
    benchmark = Benchmark()
    benchmark.check_target(Headline.TORCH_LAUNCH, Estimate(1.5, 0.01))
    for index in range(100):
        benchmark.check_target(at_least(1, f"case {index}"), Estimate(2))
    lines = format_summary({"launch": benchmark.results | {"failure": "crashed"}}).splitlines()
    assert len(lines) == len(Headline) + 2 <= 40
    assert max(map(len, lines)) <= 110
    assert lines[0].split()[:2] == ["missed", "1.50"]
    assert all(line.startswith("not measured") for line in lines[1:-2])
    assert "100 met" in lines[-2]
    assert "crashed" in lines[-1]
