"""Splits demangled C++ declarations into their parts."""

from __future__ import annotations

import re

from cupola._support.demangling import demangle

_BRACKET_OR_COMMA = re.compile(r"[<>()\[\]{},]")
# NVRTC invents these namespaces for internal linkage, with a hash that varies between compiles.
_INTERNAL_NAMESPACE = re.compile(r"\b(?:_INTERNAL_|_GLOBAL__N_)\w{1,4096}::")


def split_last_list(text: str) -> tuple[str, list[str]]:
    """Split `f<int>(A<1, 2>, B)` before its last bracketed list: `f<int>`, and `A<1, 2>` and `B`."""
    items, depth, end = [], 0, len(text) - 1
    for delimiter in reversed(list(_BRACKET_OR_COMMA.finditer(text))):
        depth += (delimiter[0] in ">)]}") - (delimiter[0] in "<([{")
        if depth == 0 or (depth == 1 and delimiter[0] == ","):
            items.append(text[delimiter.end() : end].strip())
            end = delimiter.start()
        if depth == 0:
            break
    return text[:end], [item for item in reversed(items) if item]


def get_declaration(symbol: str) -> str:
    """Return `symbol` demangled, in a form that is the same in every compile of its source."""
    declaration = demangle(symbol)
    return symbol if declaration is None else _INTERNAL_NAMESPACE.sub("", declaration)


def split_kernel_symbol(symbol: str) -> tuple[str, list[str] | None]:
    """Return a kernel's C++ name, and its parameter types, or `None` if `symbol` does not encode them."""
    declaration = get_declaration(symbol)
    if declaration == symbol or not declaration.endswith(")"):
        return symbol, None
    name, type_names = split_last_list(declaration)
    return name.removeprefix("void "), type_names


def get_unqualified_name(name: str) -> str:
    """Return `scale` for `ops::scale<float>(float*)`."""
    return name.partition("<")[0].partition("(")[0].rpartition("::")[2].strip()


def get_variable_name(symbol: str) -> str:
    """Return the identifier of a variable: `count` for the symbol of `f(int)::count` or `ns::count<int>`."""
    declaration = get_declaration(symbol)
    if declaration.endswith(">"):
        declaration = split_last_list(declaration)[0]
    return declaration.rpartition("::")[2]
