"""Keeps the trials of a tuning run on disk, under a key that changes with the code that they timed."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from types import CodeType
from typing import Any

from cupola._support.disk_cache import compute_digest, get_user_cache
from cupola.bindings.checked import driver
from cupola.core.compiler._image import read_image
from cupola.core.device._device import Device
from cupola.tuning._results import Configuration, Trial
from cupola.tuning._timing import Timing

_CACHE_NAME = "tuned"


def compute_key(code: CodeType, description: object, kernels: Iterable[Any]) -> bytes | None:
    """Return the key, or `None` if the code of a kernel is unknown.

    It covers the compiled images, and therefore every source, header, option and compiler version.
    """
    libraries = list(dict.fromkeys(kernel._library for kernel in kernels))
    if None in libraries:
        return None
    device = Device()
    text = repr((_describe_code(code), description, device.name, device.arch, driver.cuDriverGetVersion()))
    return compute_digest(text.encode(), *(bytes(read_image(library.image)) for library in libraries))


def _describe_code(value: object) -> object:
    """Omit file names and line numbers, which change while the behavior does not."""
    if isinstance(value, CodeType):
        return value.co_code, value.co_names, [_describe_code(constant) for constant in value.co_consts]
    return sorted(map(repr, value)) if isinstance(value, frozenset) else value


def load_trials(key: bytes | None, configurations: Sequence[Configuration]) -> list[Trial] | None:
    cache = get_user_cache(_CACHE_NAME)
    entry = cache.get(key) if cache and key else None
    if entry is None:
        return None
    return [
        Trial(configuration, samples and Timing(tuple(samples)), error)
        for configuration, (samples, error) in zip(configurations, json.loads(entry), strict=True)
    ]


def store_trials(key: bytes | None, trials: Sequence[Trial]) -> None:
    if key and (cache := get_user_cache(_CACHE_NAME)):
        rows = [(trial.timing and trial.timing.samples, trial.error) for trial in trials]
        cache.put(key, json.dumps(rows).encode())
