"""Selects `long` or `long long` for a template argument that is deduced from a 64-bit integer dtype."""

from __future__ import annotations

import re

from cupola.bindings.errors import NVRTCError
from cupola.core.compiler._inputs import CompileInputs

_LONG_SPELLINGS = re.compile(rb"int64_t|(?<!long )\blong\b(?! long)|<[^<>;]*\b(?:size|ptrdiff)_t\s*[,>]")
# Comments, debug information, the text of assertions, and symbols that encode the template arguments.
_TYPE_DEPENDENT_TEXT = re.compile(
    rb"//.*|\.section[^}]*\}|\.loc\b.*|\.global.*__unnamed_.*|_Z[\w$]+|\$L__\w+"
)


def select_integer_spelling(template: str, arguments: list[str], index: int, inputs: CompileInputs) -> str:
    """Return the spelling for `arguments[index]`, which has `long long`.

    `int64_t` may be either type, and a specialization or an overload for one does not apply to the other.
    If the two instances differ, the source has to show which is meant.
    """
    deduced, text = arguments[index], inputs.get_user_text()
    if not _LONG_SPELLINGS.search(text):
        return deduced

    def compile_instance(argument: str) -> list[list[bytes]] | None:
        name = f"{template}<{', '.join([*arguments[:index], argument, *arguments[index + 1 :]])}>"
        try:
            images = inputs.compile_each_source(name)
        except NVRTCError:
            return None
        return [_TYPE_DEPENDENT_TEXT.sub(b"", bytes(image.code)).split() for image in images]  # type: ignore[arg-type]

    alternative = deduced.replace("long long", "long")
    alternative_code, deduced_code = compile_instance(alternative), compile_instance(deduced)
    if alternative_code is None or alternative_code == deduced_code:
        return deduced
    if deduced_code is None:
        return alternative
    if b"int64_t" in text and not re.search(rb"\blong\b", text):
        fixed_width = deduced.replace("unsigned ", "u").replace("long long", "int64_t")
        return alternative if compile_instance(fixed_width) == alternative_code else deduced
    raise TypeError(
        f"{template}: cannot deduce a 64-bit integer type, because the instances for {alternative} and "
        f"{deduced} differ. Name the instance: kernels['{template}<...>']."
    )
