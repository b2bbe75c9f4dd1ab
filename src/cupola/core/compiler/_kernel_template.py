"""`KernelTemplate`: a kernel template that deduces its template arguments at each launch."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from cupola.core._launch._dispatch import Dispatcher, get_dtype
from cupola.core._launch._signature import Signature
from cupola.core.compiler._inputs import CompileInputs
from cupola.core.compiler._integer_spelling import select_integer_spelling
from cupola.core.compiler._kernel import Kernel
from cupola.core.compiler.reflection._declarations import split_last_list
from cupola.core.compiler.reflection._template_parameters import (
    TemplateParameter,
    find_cxx_type,
    is_deducible,
    parse_template_head,
)


class KernelTemplate(Dispatcher):
    """The template `name`, whose `parameters` follow the `explicit_arguments`. Launch it like a kernel."""

    def __init__(
        self,
        name: str,
        explicit_arguments: list[str],
        parameters: list[TemplateParameter],
        get_instance: Callable[[str], Kernel],
        inputs: CompileInputs,
    ) -> None:
        indices = [parameter.argument_index for parameter in parameters]
        super().__init__(Signature(name, ()), tuple(index for index in indices if index is not None))
        self._name, self._explicit_arguments = name, explicit_arguments
        self._parameters, self._get_instance, self._inputs = parameters, get_instance, inputs

    def _select_kernel(self, values: tuple[Any, ...]) -> Kernel:
        arguments = list(self._explicit_arguments)
        arguments += [self._deduce_argument(parameter, values) for parameter in self._parameters]
        for index, parameter in enumerate(self._parameters, len(self._explicit_arguments)):
            if parameter.argument_index is not None and "long long" in arguments[index]:
                arguments[index] = select_integer_spelling(self._name, arguments, index, self._inputs)
        return self._get_instance(f"{self._name}<{', '.join(arguments)}>")

    def _deduce_argument(self, parameter: TemplateParameter, values: tuple[Any, ...]) -> str:
        index = parameter.argument_index
        if index is None:
            return parameter.default
        if index >= len(values):
            raise TypeError(f"{self._name} takes at least {index + 1} arguments, but got {len(values)}.")
        dtype = get_dtype(values[index])
        if c_type := find_cxx_type(dtype):
            is_pointer = not parameter.is_pointee and not isinstance(values[index], np.generic)
            return f"{c_type}*" if is_pointer else c_type
        description = type(values[index]).__name__ + ("" if dtype is None else f" of dtype {dtype}")
        expected = "an array" if parameter.is_pointee else "a NumPy scalar or an array"
        raise TypeError(
            f"{self._name}: cannot deduce {parameter.name} from argument {index + 1}, which has type "
            f"{description}. Pass {expected} of a numeric dtype, or name the instance: "
            f"kernels['{self._name}<...>']."
        )

    def __reduce__(self) -> tuple[object, ...]:
        owner, name = self._get_instance.__self__, self._format_name()  # type: ignore[attr-defined]
        return type(owner).__getitem__, (owner, name)

    def _format_name(self) -> str:
        return (
            f"{self._name}<{', '.join(self._explicit_arguments)}>" if self._explicit_arguments else self._name
        )

    def __repr__(self) -> str:
        return f"<KernelTemplate {self._format_name()}>"


def create_kernel_template(
    name: str,
    template_heads: Iterable[tuple[str, str]],
    get_instance: Callable[[str], Kernel],
    inputs: CompileInputs,
) -> KernelTemplate | None:
    """Return the template that `name` denotes, or `None` unless its missing arguments can be deduced.

    `name` may have leading template arguments. `template_heads` has each template's name and declaration.
    """
    name = name.strip()
    has_arguments = name.endswith(">")
    template_name, explicit_arguments = split_last_list(name) if has_arguments else (name, [])
    key = "".join(template_name.split())
    heads = list(template_heads)
    matches = [item for item in heads if item[0] == key.removeprefix("::")]
    matches = matches or [item for item in heads if item[0].endswith(f"::{key}")]
    # A template may be declared several times, and only one declaration has its default arguments.
    candidates = [parse_template_head(head)[len(explicit_arguments) :] for _, head in matches]
    if (
        len({qualified_name for qualified_name, _ in matches}) != 1
        or len(set(map(_get_deduction_pattern, candidates))) != 1
    ):
        return None
    parameters = next(filter(is_deducible, candidates), None)
    if parameters is None or (has_arguments and all(parameter.default for parameter in parameters)):
        return None
    while parameters and parameters[-1].argument_index is None:
        parameters.pop()
    return KernelTemplate(matches[0][0], explicit_arguments, parameters, get_instance, inputs)


def _get_deduction_pattern(parameters: Sequence[TemplateParameter]) -> tuple[object, ...]:
    return tuple((parameter.argument_index, parameter.is_pointee) for parameter in parameters)
