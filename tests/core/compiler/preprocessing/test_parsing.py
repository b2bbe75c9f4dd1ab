"""The macro expander, the kernel scanner, and the choice of whether to preprocess at all."""

import re

import pytest

from cupola.core.compiler.preprocessing import SourceUnit, compile_device_code
from cupola.core.compiler.preprocessing._conditions import evaluate_condition
from cupola.core.compiler.preprocessing._macros import Expander, Macro
from cupola.core.compiler.preprocessing.scanner import scan_source

DEFINITIONS = [
    "SELF SELF + 1",
    "TWO 2",
    "QUOTE(x) #x",
    "EXPAND_QUOTE(x) QUOTE(x)",
    "JOIN(a, b) a ## b",
    "CALL(f, ...) f(0, ## __VA_ARGS__)",
    "LIST(first, ...) first __VA_OPT__(, __VA_ARGS__)",
    "ALIAS JOIN",
    "NEGATE(x) -x",
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("SELF", "SELF + 1"),
        ("NEGATE(SELF)", "-SELF + 1"),
        ('QUOTE( TWO  "\\n" )', '"TWO \\"\\\\n\\""'),
        ("EXPAND_QUOTE(f32.TWO)", '"f32.2"'),
        ("JOIN(T, WO) JOIN(, x) JOIN(TWO, 1)", "2 x TWO1"),
        ("CALL(f) CALL(g, 1, (2, 3))", "f(0) g(0,1, (2, 3))"),
        ("LIST(1); LIST(1, 2)", "1 ; 1 , 2"),
        ("ALIAS(a, b) JOIN", "ab JOIN"),
        ("NEGATE(-1)", "- -1"),
    ],
)
def test_macro_expansion(text, expected):
    assert Expander({macro.name: macro for macro in map(Macro, DEFINITIONS)}).expand_text(text) == expected


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 + 2 * 3 == 7 && !UNDEFINED", True),
        ("010 == 8 && 0x10UL >> 4 == 1", True),
        ("0 ? 1 : (2 < 1)", False),
        ("__has_attribute(x) || 1 / 0", False),
        ("(1", False),
    ],
)
def test_condition_value(expression, expected):
    assert evaluate_condition(expression) is expected


def test_scanner_lists_kernels_with_their_scopes():
    summary = scan_source(b"""
        #define HIDDEN __global__ void in_macro() {
        // __global__ void in_comment() {}
        namespace outer::inner {
        template <class T, int N = (2 > 1)> __global__ void __launch_bounds__(64) scale(T* x) { if (x) {} }
        extern "C" { void __global__ fill(const char* text = "}") {} }
        }
        __device__ void helper() {}""")
    assert summary.kernels == ["outer::inner::scale", "outer::inner::fill"]
    assert summary.templates == ["outer::inner::scale"]
    assert summary.template_heads[0][1].endswith("__launch_bounds__(64) scale(T* x)")
    assert summary.namespaces == ["outer::inner"]
    assert not summary.has_local_kernels
    assert scan_source(b"static __global__ void local() {}").has_local_kernels


def test_headers_that_only_host_code_uses_are_not_compiled():
    headers = ("algorithm", "cuda/cmath", "cub/cub.cuh", "thrust/tuple.h", "torch/extension.h")
    code = "".join(f"#include <{header}>\n" for header in headers) + "__global__ void k() {}"
    unit = SourceUnit(code.encode(), "k.cu", [b"-arch=sm_80"], [], lambda path: None)
    included = re.findall(rb"#include <(.*)>", compile_device_code(unit, lambda code, flags: code))
    assert included == [b"cupola/integer_types.h", b"cupola/promoted_math.h", b"cupola/support_types.h"]


def test_device_only_source_is_compiled_once_and_unmodified():
    code, flags, calls = b"#include <cuda_fp16.h>\n__global__ void k(half*) {}", [b"-arch=sm_80"], []
    compile_device_code(
        SourceUnit(code, "k.cu", flags, [], lambda path: None), lambda *call: calls.append(call)
    )
    assert calls == [(code, flags)]
