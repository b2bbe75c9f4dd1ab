"""A process that is killed at any point of a cache write leaves the cache usable."""

import itertools
import os
import signal
import sys
import tempfile

from cupola._support.disk_cache import DiskCache
from tests.support.mock_library import run_in_subprocess


def run_and_kill_at(line_index, function):
    """Run `function` in a child, and kill it at executed line `line_index` of the cache. Return whether it
    was.
    """

    def trace_lines(frame, event, argument):
        if frame.f_code.co_filename != DiskCache.put.__code__.co_filename:
            return None
        if event == "line" and next(line_counter) == line_index:
            os.kill(os.getpid(), signal.SIGKILL)
        return trace_lines

    line_counter = itertools.count()
    if not (child_pid := os.fork()):
        sys.settrace(trace_lines)
        try:
            function()
            os._exit(0)
        finally:
            os._exit(1)
    exit_code = os.waitstatus_to_exitcode(os.waitpid(child_pid, 0)[1])
    assert exit_code in (0, -signal.SIGKILL)
    return bool(exit_code)


@run_in_subprocess
def test_cache_survives_kill_at_each_line_of_a_write():
    with tempfile.TemporaryDirectory() as root:
        old_value, new_value = b"old" * 10_000, b"new" * 10_000
        for line_index in itertools.count():
            cache = DiskCache(f"{root}/{line_index}", 4 * len(old_value))
            for key in b"abcd":
                cache.put(bytes([key]), old_value)
            was_killed = run_and_kill_at(line_index, lambda cache=cache: cache.put(b"a", new_value))
            assert cache.get(b"a") in (old_value, new_value)
            for key in b"efghij":
                cache.put(bytes([key]), new_value)
                assert cache.get(bytes([key])) == new_value
            assert cache.count() <= 5  # An entry that was renamed but not counted may exceed the limit.
            if not was_killed:
                break
    assert line_index > 30
