"""Every example in the manual runs and prints the documented output."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.subprocesses import get_child_environment

DOCS = Path(__file__).parents[3] / "docs"
PAGES = sorted(page for page in DOCS.glob("*.md") if "```python" in page.read_text(encoding="utf-8"))


def run_examples(page, working_directory):
    variables = get_child_environment() | {"XLA_PYTHON_CLIENT_PREALLOCATE": "false"}
    command = [sys.executable, Path(__file__).with_name("example_runner.py"), page]
    return subprocess.run(command, cwd=working_directory, env=variables, capture_output=True, text=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_page_examples_run(page, tmp_path):
    process = run_examples(page, tmp_path)
    assert process.returncode == 0, process.stdout + process.stderr
    assert "Traceback" not in process.stderr


@pytest.mark.parametrize(
    ("text", "expected_error"),
    [
        ("```python\nx = 1\n```\n\n- Item\n\n  ```python\n  x / 0\n  ```\n", 'page.md", line 8'),
        ("```python\nprint(1)\n```\n\n```text\n2\n```\n", "but the example printed\n1"),
        ("```python\npass\n```\n```text\nKeyError: 1\n```\n", "The page shows"),
        ("```python\nprint(1); {}[1]\n```\n```text\n1 ...\n```\n", "KeyError"),
        ("<!-- needs: numpy -->\n```python\n1 / 0\n```\n", "ZeroDivisionError"),
        ("<!-- not run: a sketch -->\n```python\n1 /\n```\n", "SyntaxError"),
    ],
)
def test_incorrect_example_fails(text, expected_error, tmp_path):
    (page := tmp_path / "page.md").write_text(text)
    process = run_examples(page, tmp_path)
    assert process.returncode == 1
    assert expected_error in process.stderr
