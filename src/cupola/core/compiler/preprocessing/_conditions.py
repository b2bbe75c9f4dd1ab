"""Predicts the value of an `#if` expression. The compiler verifies each prediction."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable

from cupola.core.compiler.preprocessing._macros import split_tokens

# By increasing precedence.
_BINARY_OPERATORS: list[dict[str, Callable[[int, int], int]]] = [
    dict.fromkeys(("||", "or"), lambda left, right: bool(left or right)),
    dict.fromkeys(("&&", "and"), lambda left, right: bool(left and right)),
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
    {"<<": lambda left, right: left << right % 64, ">>": lambda left, right: left >> right % 64},
    {"+": operator.add, "-": operator.sub},
    {
        "*": operator.mul,
        "/": lambda left, right: left // right if right else 0,
        "%": lambda left, right: left % right if right else 0,
    },
]
_UNARY_OPERATORS: dict[str, Callable[[int], int]] = {
    "!": operator.not_,
    "not": operator.not_,
    "-": operator.neg,
    "+": operator.pos,
    "~": lambda operand: -operand - 1,
}


def evaluate_condition(expression: str) -> bool:
    """Return the value of `expression`, whose macros are expanded. A malformed one is false."""
    tokens = [token for token in reversed(split_tokens(expression)) if token != " "]
    try:
        return bool(_evaluate_conditional([";", *tokens]))
    except (IndexError, ValueError):
        return False


def _evaluate_conditional(tokens: list[str]) -> int:
    condition = _evaluate_binary(tokens, 0)
    if tokens[-1] != "?":
        return condition
    tokens.pop()
    if_true = _evaluate_conditional(tokens)
    tokens.pop()
    if_false = _evaluate_conditional(tokens)
    return if_true if condition else if_false


def _evaluate_binary(tokens: list[str], precedence: int) -> int:
    if precedence == len(_BINARY_OPERATORS):
        return _evaluate_unary(tokens)
    value = _evaluate_binary(tokens, precedence + 1)
    while tokens[-1] in _BINARY_OPERATORS[precedence]:
        value = _BINARY_OPERATORS[precedence][tokens.pop()](value, _evaluate_binary(tokens, precedence + 1))
    return value


def _evaluate_unary(tokens: list[str]) -> int:
    token = tokens.pop()
    if token in _UNARY_OPERATORS:
        return _UNARY_OPERATORS[token](_evaluate_unary(tokens))
    if token == "(":
        value = _evaluate_conditional(tokens)
        tokens.pop()
        return value
    if token[0].isdigit():
        return int(re.sub(r"^0(?=\d)", "0o", token.rstrip("uUlL")), 0)
    if token[0] == "'":
        return ord(token[1])
    if tokens[-1] == "(":  # a feature test, such as __has_attribute(x)
        while tokens.pop() != ")":
            pass
    return token == "true"
