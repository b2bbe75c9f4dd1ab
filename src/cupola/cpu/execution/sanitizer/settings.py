"""The checks that `CUPOLA_CHECKS` selects."""

from functools import cache

from cupola._support.environment import get_keyword, validate_choice
from cupola.cpu.codegen.instrumentation.abi import CHECK_NAMES

VARIABLE = "CUPOLA_CHECKS"


def get_enabled_checks() -> tuple[str, ...]:
    """Return the names of the enabled checks. "bounds" is always one, because it protects the process."""
    return _parse_checks(get_keyword(VARIABLE) or "all")


@cache
def _parse_checks(text: str) -> tuple[str, ...]:
    names = {
        validate_choice(VARIABLE, name, (*CHECK_NAMES, "all")) for name in text.replace(",", " ").split()
    }
    return tuple(name for name in CHECK_NAMES if name == "bounds" or not names.isdisjoint((name, "all")))
