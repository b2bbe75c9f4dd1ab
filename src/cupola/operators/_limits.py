"""Checks a traced launch against a device's limits."""

from __future__ import annotations

import cython

if not cython.compiled:
    from cupola.core._launch._config import LaunchConfig
    from cupola.core._launch._launchable import Launchable
    from cupola.core.submission._context_state import ContextState


def check_limits(kernel: Launchable, config: LaunchConfig, context: ContextState) -> int:
    """Load `kernel` in `context` and opt in to its shared memory, or raise `LaunchLimitError`."""
    if all(config.grid):
        kernel._validate_config(cython.address(config._config), context)
    return 0
