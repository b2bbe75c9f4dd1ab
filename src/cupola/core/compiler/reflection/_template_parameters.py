"""Determines which arguments of a launch supply the template arguments of a kernel template."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from cupola.core.compiler.reflection._declarations import split_last_list
from cupola.core.interop._cxx_type_names import CXX_TYPE_BY_DTYPE_NAME

_TEMPLATE_PARAMETER = re.compile(r"([^=]*?)(\w+)\s*(?:=\s*(.*))?", re.DOTALL)
_BUILTIN_VALUE_TYPES = {"int", "unsigned", "signed", "long", "short", "char", "bool", "auto", "size_t"}
_QUALIFIER = re.compile(r"\b(?:const|volatile|__restrict(?:__)?|__grid_constant__)\b")
_POINTER_DECLARATOR = re.compile(r"\s*(\w+)\s*(?:\*[\w\s]*|\s\w+\s*\[[^\[\]]*\]\s*)")
_VALUE_DECLARATOR = re.compile(r"\s*(\w+)(?:\s+\w+)?\s*")
_CXX_TYPES_BY_DTYPE = {
    **CXX_TYPE_BY_DTYPE_NAME,
    "float8_e8m0fnu": "__nv_fp8_e8m0",
    "complex64": "cuda::std::complex<float>",
    "complex128": "cuda::std::complex<double>",
}


class TemplateParameter(NamedTuple):
    """A template parameter. `default` is the text of its default argument, or "".

    `argument_index` is the kernel's first parameter of type `name*` if `is_pointee`, else of type `name`.
    It is `None` if there is neither.
    """

    name: str
    default: str
    argument_index: int | None = None
    is_pointee: bool = False


def parse_template_head(head: str) -> list[TemplateParameter]:
    """Return the template parameters of `template <...> __global__ void name(...)`."""
    declaration, function_parameters = split_last_list(head.strip())
    declarators = [_QUALIFIER.sub(" ", parameter.partition("=")[0]) for parameter in function_parameters]
    parameters = []
    for text in _split_template_parameters(declaration):
        match = _TEMPLATE_PARAMETER.fullmatch(text)
        name, default = (match[2], match[3] or "") if match else ("", text.partition("=")[2].strip())
        parameter = TemplateParameter(name, default)
        if match and "..." not in match[1] and _BUILTIN_VALUE_TYPES.isdisjoint(match[1].split()):
            for pattern in (_VALUE_DECLARATOR, _POINTER_DECLARATOR):
                matches = map(pattern.fullmatch, declarators)
                if indices := [index for index, item in enumerate(matches) if item and item[1] == name]:
                    parameter = TemplateParameter(name, default, indices[0], pattern is _POINTER_DECLARATOR)
        parameters.append(parameter)
    return parameters


def _split_template_parameters(declaration: str) -> list[str]:
    """Split the first list in angle brackets. A `<` or `>` in parentheses is an operator."""
    items, start, angle_depth, parenthesis_depth = [], declaration.index("<") + 1, 0, 0
    for index, character in enumerate(declaration[start:], start):
        parenthesis_depth += (character == "(") - (character == ")")
        if parenthesis_depth:
            continue
        angle_depth += (character == "<") - (character == ">")
        if angle_depth < 0 or (character == "," and not angle_depth):
            items.append(declaration[start:index].strip())
            start = index + 1
        if angle_depth < 0:
            break
    return items


def is_deducible(parameters: Sequence[TemplateParameter]) -> bool:
    """Return whether each of `parameters` follows from an argument or has a default."""
    return all(parameter.argument_index is not None or parameter.default for parameter in parameters)


def find_cxx_type(dtype: object) -> str | None:
    """Return the C++ type for a dtype of NumPy or PyTorch, or `None` if there is none."""
    return _CXX_TYPES_BY_DTYPE.get(str(dtype).removeprefix("torch."))
