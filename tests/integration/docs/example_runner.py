"""Runs the examples of one page in order, in one namespace: `python example_runner.py PAGE`.

docs/contributing.md describes the directives that can precede an example.
"""

import contextlib
import doctest
import importlib.util
import io
import re
import sys
import textwrap
from pathlib import Path

import cupola

EXAMPLE_PATTERN = re.compile(
    r"(?:^ *<!-- (?P<directive>not run|needs): (?P<detail>[^\n]+) -->\n+)?"
    r"^(?P<indent> *)```python\n(?P<code>.*?)^(?P=indent)```\n"
    r"(?:\n*(?P=indent)```text\n(?P<output>.*?)^(?P=indent)```$)?",
    re.MULTILINE | re.DOTALL,
)


def is_available(requirement):
    if requirement in ("GPU", "CPU device"):
        return cupola.is_available() == (requirement == "GPU")
    return importlib.util.find_spec(requirement) is not None


def check_output(code, expected, namespace):
    with contextlib.redirect_stdout(io.StringIO()) as captured_stdout:
        try:
            exec(code, namespace)
        except Exception as error:
            if not re.search(rf"^\s*{type(error).__name__}: ", expected, re.MULTILINE):
                raise
            print(f"{type(error).__name__}: {error}")
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    if not doctest.OutputChecker().check_output(expected, captured_stdout.getvalue(), flags):
        raise AssertionError(
            f"The page shows\n{expected}but the example printed\n{captured_stdout.getvalue()}"
        )


def run_page(page):
    text, namespace = page.read_text(encoding="utf-8"), {"__name__": "__main__"}
    for example in EXAMPLE_PATTERN.finditer(text):
        line_offset = text.count("\n", 0, example.start("code"))
        code = compile("\n" * line_offset + textwrap.dedent(example["code"]), page, "exec")
        requirements = example["detail"].split(", ") if example["directive"] == "needs" else []
        if example["directive"] == "not run" or not all(map(is_available, requirements)):
            continue
        print(f"Running the example at {page.name}:{line_offset}", flush=True)
        if example["output"] is None:
            exec(code, namespace)
        else:
            check_output(code, example["output"], namespace)


if __name__ == "__main__":
    run_page(Path(sys.argv[1]))
