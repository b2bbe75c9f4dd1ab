"""The outcome of one tuning run, and its table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from cupola.tuning._timing import Timing

Configuration = dict[str, Any]


def format_configuration(configuration: Configuration) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in configuration.items())


@dataclass(frozen=True)
class Trial:
    """`error` says why the configuration was skipped or rejected. On the CPU device `timing` is `None`."""

    configuration: Configuration
    timing: Timing | None = None
    error: str | None = None


@dataclass(frozen=True)
class TuningResult:
    """The `trials` for one class of arguments, and the `configuration` that was selected."""

    title: str
    trials: tuple[Trial, ...]
    configuration: Configuration

    def __str__(self) -> str:
        names = [format_configuration(trial.configuration) for trial in self.trials]
        rows = [
            f"{'*' if trial.configuration is self.configuration else ' '} {name:<{max(map(len, names))}}  "
            f"{trial.error or trial.timing or 'passed'}"
            for name, trial in zip(names, self.trials, strict=True)
        ]
        return "\n".join([self.title, *rows])
