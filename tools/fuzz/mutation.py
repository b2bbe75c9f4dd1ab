"""Mutates whole tokens and lines, which reaches deeper into a parser than mutating bytes."""

import re
from collections.abc import Sequence
from random import Random

_TOKEN_PATTERN = re.compile(rb"\s+|[.%]?[A-Za-z_$]+\d*|\d\w*|.", re.DOTALL)
_BOUNDARY_VALUES = [
    b"%d" % n for n in (0, 1, 3, 32, 255, -1, -4, 2**31, 2**32 - 1, 2**40, 2**63, 2**64, 10**400)
]


def _classify_token(token: bytes) -> tuple[bytes, bool]:
    """Tokens of one class are interchangeable: registers, types, modifiers, numbers or identifiers."""
    return token[:1] if token[:1] in b".%" else b"a" * token[:1].isalpha(), token[-1:].isdigit()


class Mutator:
    """Samples replacement tokens and lines from `seeds`."""

    def __init__(self, seeds: Sequence[bytes]) -> None:
        self._lines = [line for seed in seeds for line in seed.splitlines(keepends=True)]
        self._tokens = sorted(
            {token for seed in seeds for token in _TOKEN_PATTERN.findall(seed)} | {*_BOUNDARY_VALUES}
        )
        self._tokens_by_class: dict[tuple[bytes, bool], list[bytes]] = {}
        for token in self._tokens:
            self._tokens_by_class.setdefault(_classify_token(token), []).append(token)

    def mutate(self, data: bytes, rng: Random) -> bytes:
        """Return `data` with one mutation."""
        mutates_lines = rng.random() < 0.25
        parts = (data.splitlines(keepends=True) if mutates_lines else _TOKEN_PATTERN.findall(data)) or [b" "]
        index = rng.choices(range(len(parts)), [0.05 if part.isspace() else 1 for part in parts])[0]
        original, replacement = parts[index], rng.choice(self._lines if mutates_lines else self._tokens)
        similar = (
            replacement
            if mutates_lines
            else rng.choice(self._tokens_by_class.get(_classify_token(original), self._tokens))
        )
        parts[index] = rng.choice(
            [b"", original * 2, original + replacement, rng.randbytes(len(original)), *[similar] * 6]
        )
        return b"".join(parts)
