"""Evaluates calls that are written as expressions, and checks each outcome.

CI runs a seeded sample. `BAD_INPUT_FRACTION=1` runs every call, which takes several minutes.
"""

import contextlib
import math
import os
import random
import re
import sys
import tempfile
import warnings

from tests.robustness.bad_input import values

INTERNAL_ERRORS = (SystemError, AssertionError, NameError, RecursionError, ZeroDivisionError)
# These messages come from an unvalidated value, and do not name the cause.
UNCLEAR_MESSAGE_PATTERN = re.compile(
    "has no attribute '(?!__)|not supported between|unsupported operand|an integer is required"
)
# An object with a false `__class__`, or an uninitialized one, may raise any error but must not crash.
INVALID_OBJECT_PATTERN = re.compile(r"create_uninitialized\(|__new__|Mock\(|InvalidProtocols\(")


class SeededSample:
    """Each iteration yields a different seeded sample of `items`."""

    def __init__(self, items):
        self.items, self.rng = items, random.Random(0)
        self.count = math.ceil(len(items) * float(os.environ.get("BAD_INPUT_FRACTION", "0.005")))

    def __iter__(self):
        return iter(self.rng.sample(self.items, self.count))


def run_cases(cases, namespace, min_success_count):
    """Evaluate `cases` in an empty directory, then exit. At least `min_success_count` must succeed."""
    failures, success_count = [], 0
    namespace.update(values.NAMESPACE)
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as directory, contextlib.chdir(directory):
        for case in cases:
            namespace.get("reset_device", int)()
            try:
                eval(compile(case, ascii(case), "eval"), namespace)  # A crash prints the file name.
                success_count += 1
            except Exception as error:
                requires_clear_error = not INVALID_OBJECT_PATTERN.search(case)
                if isinstance(error, SystemError) or (requires_clear_error and _is_unclear(error)):
                    failures.append(f"{case}: {error!r}")
    print(*failures[:50], f"{success_count} calls succeeded", sep="\n", file=sys.stderr, flush=True)
    os._exit(bool(failures) or success_count < min_success_count)


def _is_unclear(error):
    return isinstance(error, INTERNAL_ERRORS) or UNCLEAR_MESSAGE_PATTERN.search(str(error))
