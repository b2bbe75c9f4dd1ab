"""Evaluates constant expressions. Integers have 64 bits, and are signed unless marked otherwise."""

import operator
from collections.abc import Callable
from typing import Any

from cupola.ptx.syntax import F32, F64, FloatBits
from cupola.ptx.tokens import TokenStream

type Constant = int | float | FloatBits

_PRECEDENCE = {
    token: level
    for level, tokens in enumerate(
        ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %"), 1
    )
    for token in tokens.split()
}
RELATIONAL_PRECEDENCE = _PRECEDENCE[">"]
_COMPARISONS: dict[str, Callable[[Any, Any], object]] = {
    "||": lambda left, right: left or right,
    "&&": lambda left, right: left and right,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}
_FLOAT_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
_INTEGER_OPERATORS = _FLOAT_OPERATORS | {
    "|": operator.or_,
    "^": operator.xor,
    "&": operator.and_,
    "<<": lambda left, right: left << (right & 63),
    ">>": lambda left, right: left >> (right & 63),
    "/": lambda left, right: abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1),
    "%": operator.mod,
}


class _Unsigned(int):
    """A value of type `.u64`."""


def _wrap_integer(value: int, is_unsigned: bool) -> int:
    return _Unsigned(value % 2**64) if is_unsigned else (value + 2**63) % 2**64 - 2**63


def parse_integer(tokens: TokenStream, precedence: int = 0) -> int:
    """Parse a constant expression that must have an integer value."""
    return int(_require_integer(tokens, _parse_expression(tokens, precedence)))


def parse_constant(tokens: TokenStream) -> Constant:
    """Parse a constant expression."""
    value = _parse_expression(tokens)
    return int(value) if isinstance(value, int) else value


def _parse_expression(tokens: TokenStream, precedence: int = 0) -> Constant:
    """Parse an expression whose operators bind more tightly than `precedence`."""
    value = _parse_unary(tokens)
    while _PRECEDENCE.get(tokens.next, 0) > precedence:
        token = tokens.consume()
        value = _apply_operator(tokens, token, value, _parse_expression(tokens, _PRECEDENCE[token]))
    if not precedence and tokens.accept("?"):
        tokens.open_bracket()
        if_true = _parse_expression(tokens)
        tokens.expect(":")
        if_false = _parse_expression(tokens)
        tokens.close_bracket()
        value = if_true if _require_integer(tokens, value) else if_false
        if isinstance(value, int) and _Unsigned in (type(if_true), type(if_false)):
            value = _wrap_integer(value, True)
    return value


def _apply_operator(tokens: TokenStream, token: str, left: Constant, right: Constant) -> Constant:
    left, right = (
        value.to_float() if isinstance(value, FloatBits) and value.type is F64 else value
        for value in (left, right)
    )
    if token in ("/", "%") and right == 0:
        raise tokens.create_error("division by zero in a constant expression")
    if isinstance(left, float) and isinstance(right, float):
        if token in _FLOAT_OPERATORS:
            return float(_FLOAT_OPERATORS[token](left, right))
        if token in _COMPARISONS:
            return int(bool(_COMPARISONS[token](left, right)))
    left, right = _require_integer(tokens, left), _require_integer(tokens, right)
    is_shift = token in ("<<", ">>")
    is_unsigned = (
        token == "%" or isinstance(left, _Unsigned) or (isinstance(right, _Unsigned) and not is_shift)
    )
    left, right = _wrap_integer(left, is_unsigned), _wrap_integer(right, is_unsigned)
    if token in _COMPARISONS:
        return int(bool(_COMPARISONS[token](left, right)))
    return _wrap_integer(_INTEGER_OPERATORS[token](left, right), is_unsigned)


def _require_integer(tokens: TokenStream, value: Constant) -> int:
    if not isinstance(value, int):
        raise tokens.create_error("expected an integer, found a float")
    return value


def _parse_unary(tokens: TokenStream) -> Constant:
    prefixes = []
    while tokens.next in ("-", "+", "~", "!") or (
        tokens.next == "(" and tokens.after_next in (".s64", ".u64")
    ):
        prefixes.append(tokens.consume())
        if prefixes[-1] == "(":
            prefixes[-1] = tokens.consume()
            tokens.expect(")")
    if tokens.accept("("):
        tokens.open_bracket()
        value = _parse_expression(tokens)
        tokens.close_bracket(")")
    else:
        value = _parse_literal(tokens)
    for prefix in reversed(prefixes):
        if prefix == "-" and isinstance(value, FloatBits):
            value = FloatBits(value.pattern ^ 1 << value.type.bits - 1, value.type)
        elif prefix == "-" and isinstance(value, float):
            value = -value
        elif prefix != "+":
            integer = _require_integer(tokens, value)
            is_unsigned = prefix in ("~", ".u64") or (prefix == "-" and isinstance(integer, _Unsigned))
            result = {"-": -integer, "~": ~integer, "!": int(not integer)}.get(prefix, integer)
            value = _wrap_integer(result, is_unsigned)
    return value


def _parse_literal(tokens: TokenStream) -> Constant:
    token = tokens.consume()
    prefix = token[:2].lower()
    try:
        if (prefix, len(token)) in (("0f", 10), ("0d", 18)):
            return FloatBits(int(token[2:], 16), F32 if prefix == "0f" else F64)
        if token[0].isdigit() and prefix != "0x" and ("." in token or "e" in token.lower()):
            return float(token)
        if token == "WARP_SZ":
            return 32
        value = int(token.removesuffix("U"), 8 if token[0] == "0" and prefix.isdigit() else 0)
    except ValueError:
        raise tokens.create_error(f"expected a number, found {token!r}") from None
    return _wrap_integer(value, True) if value >= 2**63 or token[-1] == "U" else value
