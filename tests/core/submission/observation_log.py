"""Records what each read saw on the device, for comparison once the program has completed."""

import numpy as np


def assert_matches(actual, expected, description):
    assert (actual == expected).all(), f"{description} saw {actual[:4]}, expected {expected[:4].astype(int)}"


class LogRow:
    def __init__(self, actual, description):
        self.address = actual.ctypes.data
        self._actual, self._description = actual, description
        self._expected = np.empty(0)

    def expect(self, values):
        self._expected = values.copy()

    def verify(self):
        assert_matches(self._actual[: len(self._expected)], self._expected, self._description)


class ObservationLog:
    """`storage` is a two-dimensional array in pinned memory, with one row for each read."""

    def __init__(self, storage):
        storage[:] = 0xFFFFFFFF
        self._storage, self._rows = storage, []

    def add_row(self, description):
        self._rows.append(LogRow(self._storage[len(self._rows)], description))
        return self._rows[-1]

    def verify(self):
        for row in self._rows:
            row.verify()
