"""Queries the compiler for the parameter types of kernels.

A query is a typedef that follows the user's source. It denotes a list of types with their sizes, which is
returned in the mangled name of an instance of a kernel template that exists only for this purpose.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from cupola.core._launch._signature import Parameter
from cupola.core.compiler.reflection._cxx_types import describe_parameter
from cupola.core.compiler.reflection._declarations import get_declaration, split_last_list

RESERVED_PREFIX = "__cupola"

# Every name is reserved, so that no macro of the user's can expand in it.
_PRELUDE = """\
namespace __cupola {
template<class...> struct __list;
template<class, class, unsigned long, unsigned long> struct __info;
template<class _T> struct __target { typedef _T __type; };
template<class _T> struct __target<_T*> { typedef _T __type; };
template<class _T> struct __target<_T&> { typedef _T __type; };
template<class _T, bool = __is_enum(_T)> struct __underlying { typedef _T __type; };
template<class _T> struct __underlying<_T, true> { typedef __underlying_type(_T) __type; };
template<class _P, class _T>
__device__ __info<_P, typename __underlying<_T>::__type, sizeof(_T), alignof(_T)>* __measure(int);
template<class _P, class _T> __device__ __info<_P, _T, 0, 1>* __measure(...);
struct __reader {
template<class... _P> static __device__
__list<decltype(__measure<_P, typename __target<_P>::__type>(0))...>* __read(void (*)(_P...));
};
%s
}"""
_DECLARED_RESULT = "template<class> __global__ void __result();"
# The DWARF describes a pointee only if some code needs its size.
_DEFINED_RESULT = """\
template<class _P, class _T, unsigned long _S, unsigned long _A>
__device__ int __use(__info<_P, _T, _S, _A>*) { _T* volatile __p = 0; __p = __p + 1; return 0; }
template<class _P, class _T> __device__ int __use(__info<_P, _T, 0, 1>*) { return 0; }
template<class... _I> __device__ void __use_all(__list<_I...>*) { int __r[] = {0, __use(_I())...}; }
__device__ inline void __use_all(...) {}
template<class _L> __global__ void __result() { __use_all((typename __target<_L>::__type*)0); }"""
# The kernel is named inside a template, so that an overloaded name or a template name is not an error.
_QUERY = (
    "namespace __cupola_query{index} {{ {preamble} "
    "template<class _R> __device__ auto __query(int) -> decltype(_R::__read({kernel})); "
    "template<class> __device__ void __query(...); }}"
)
_RESULT = (
    " typedef decltype({scope}__cupola_query{index}::__query<__cupola::__reader>(0)) __cupola_result{index};"
)
# A fallback overload, which no query matches, keeps an undeclared name from being an error.
_FALLBACK = "namespace __cupola_fallback{index} {{ __device__ int ({name})(__cupola::__reader); }}"

_FAILED_LINE = re.compile(r'__cupola_queries\((\d+)\)|line (\d+) of "?__cupola_queries')


class TypeQueries:
    """The queries of one compile, each keyed by the C++ text that it is about."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._line_indices: dict[str, int] = {}

    def __bool__(self) -> bool:
        return bool(self._line_indices)

    def add_name(self, qualified_name: str) -> None:
        """Query the parameters of the kernel `qualified_name`. There is a result if exactly one exists."""
        if qualified_name in self._line_indices:
            return
        *namespaces, name = qualified_name.split("::")
        index = self._line_indices[qualified_name] = len(self._lines)
        query = _QUERY.format(
            index=index, kernel=f"&{name}", preamble=f"using namespace __cupola_fallback{index};"
        )
        opening = "".join(f"namespace {namespace} {{ " for namespace in namespaces)
        self._lines.append(
            f"{opening}{_FALLBACK.format(index=index, name=name)} {query}{'}' * len(namespaces)}"
            + _RESULT.format(index=index, scope="".join(f"{namespace}::" for namespace in namespaces))
        )

    def add_expression(self, expression: str) -> None:
        """Query the parameters of `expression`. There is a result if it denotes exactly one function."""
        if expression in self._line_indices:
            return
        index = self._line_indices[expression] = len(self._lines)
        query = _QUERY.format(index=index, kernel=" ".join(expression.splitlines()), preamble="")
        self._lines.append(query + _RESULT.format(index=index, scope=""))

    def remove_failed(self, log: str) -> bool:
        """Remove each query that has an error in `log`, and return whether there was one."""
        reported = {int(location or context) - 1 for location, context in _FAILED_LINE.findall(log)}
        failed = reported & set(self._line_indices.values())
        self._lines = ["" if index in failed else line for index, line in enumerate(self._lines)]
        self._line_indices = {key: index for key, index in self._line_indices.items() if index not in failed}
        return bool(failed)

    def format_source(self, is_debug_compile: bool) -> bytes:
        """Return the text to append to the user's source."""
        if not self:
            return b""
        prelude = _PRELUDE % (_DEFINED_RESULT if is_debug_compile else _DECLARED_RESULT)
        lines = ["\n", '#line 1 "__cupola_prelude"', prelude, '#line 1 "__cupola_queries"', *self._lines, ""]
        return "\n".join(lines).encode(errors="replace")

    def get_name_expressions(self) -> list[bytes]:
        """Return the name expressions whose lowered names hold the results."""
        return [b"__cupola::__result<__cupola_result%d>" % index for index in self._line_indices.values()]

    def parse_results(self, lowered_names: Iterable[bytes]) -> dict[str, tuple[Parameter, ...]]:
        """Return the parameters of each query that has a result, by the query's key."""
        symbols = dict(zip(self._line_indices, lowered_names, strict=True))
        results = {symbol: _parse_result(symbol.decode()) for symbol in set(symbols.values())}
        return {key: result for key, symbol in symbols.items() if (result := results[symbol]) is not None}


def format_function_pointer(type_names: Iterable[str]) -> str:
    """Return an expression for a function whose parameters have the types `type_names`."""
    return f"(void (*)({', '.join(type_names)}))0"


def _parse_result(symbol: str) -> tuple[Parameter, ...] | None:
    """Parse `void __result<__list<__info<float const*, float const, 4ul, 4ul>*, ...>*>()`."""
    declaration = get_declaration(symbol).removesuffix(">()").rstrip()
    if not declaration.endswith(">*"):
        return None
    parameters = []
    for info in split_last_list(declaration[:-1])[1]:
        match split_last_list(info[:-1])[1]:
            case [c_type, underlying_name, size, alignment]:
                measurement = underlying_name, int(size[:-2]), int(alignment[:-2])
                parameters.append(describe_parameter(c_type, measurement))
            case _:
                return None  # The type contains an expression such as `1 > 0`.
    return tuple(parameters)
