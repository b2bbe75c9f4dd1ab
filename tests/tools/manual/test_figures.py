"""The Sphinx directives that display benchmark results."""

import io
import json
import re

import pytest

from benchmarks.estimates import Estimate
from benchmarks.harness import Benchmark
from benchmarks.targets import at_least, at_most


@pytest.fixture
def build_page(tmp_path):
    """Return a function that builds a page from a sample report, and returns its HTML and the warnings."""
    sphinx = pytest.importorskip("sphinx.application")
    benchmark = Benchmark()
    benchmark.measure(
        "a <b> launch", {"NVIDIA": lambda: 4000, "cupola": lambda: 1000, "C": lambda: 1 / 0}, unit="ns"
    )
    benchmark.measure("a copy", {"cupola": lambda: 2.5}, unit="µs")
    benchmark.check_target(at_least(5, "speed-up"), Estimate(4))
    benchmark.check_target(at_most(1, "size ratio"), Estimate())
    report = {"machine": {"GPU": "none"}, "suites": {"sample": benchmark.results}}
    (tmp_path / "benchmark.json").write_text(json.dumps(report))
    (tmp_path / "conf.py").write_text("extensions = ['myst_parser', 'tools.manual.figures']")

    def build_page(*directives):
        (tmp_path / "index.md").write_text(
            "# Page\n" + "".join(f"```{directive}\n```\n" for directive in directives)
        )
        warnings, output_directory = io.StringIO(), tmp_path / "out"
        with pytest.importorskip("sphinx.util.docutils").docutils_namespace():
            sphinx.Sphinx(
                tmp_path,
                tmp_path,
                output_directory,
                output_directory / "trees",
                "html",
                status=None,
                warning=warnings,
            ).build()
        return (output_directory / "index.html").read_text().replace(
            "\N{NO-BREAK SPACE}", " "
        ), warnings.getvalue()

    return build_page


def test_chart_bars_are_proportional_and_table_omits_charted_rows(build_page):
    page, warnings = build_page("{benchmark-chart} sample\n* launch", "{benchmark-table} sample")
    assert not warnings
    bars = re.findall(r'<tr class="(\w+)"><th scope="row">(\w+).*?width: (.*?)".*?<td>(.*?)</td>', page)
    assert bars == [("ours", "cupola", "25.0%", "1,000 ns"), ("peer", "NVIDIA", "100.0%", "4,000 ns")]
    assert page.count("a &lt;b&gt; launch") == page.count("1,000 ns") == page.count("2.50 µs") == 1


def test_targets_table_displays_verdicts(build_page):
    page, warnings = build_page("{benchmark-targets}", "{benchmark-machine} sample")
    assert not warnings
    text = " ".join(re.sub("<.*?>", " ", page).split())
    assert "speed-up at least 5 4.00 missed size ratio at most 1 not measured GPU: none." in text


def test_unknown_suite_or_title_warns(build_page):
    _, warnings = build_page("{benchmark-chart} gone", "{benchmark-table} sample\nrenamed")
    assert "no suite 'gone'" in warnings
    assert "No title matches 'renamed'" in warnings
