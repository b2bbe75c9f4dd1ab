"""The access analysis on compiled CUDA C++ and on hand-written PTX."""

import functools
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cupola.core import Program, ProgramOptions
from cupola.ptx.access_analysis import analyze_accesses
from cupola.ptx.accesses import READ, UNTRACEABLE, WRITE

SOURCE = Path(__file__).with_name("access_patterns.cu").read_text()
EXPECTED_BY_KERNEL = {name: flags for flags, name in re.findall(r"// expect: (.*)\nKERNEL (\w+)", SOURCE)}
BUILD_OPTIONS = {
    "sm_80": {"arch": "sm_80", "lineinfo": True},
    "sm_120": {"arch": "sm_120"},
    "debug": {"arch": "sm_80", "debug": True},
}


@functools.cache
def analyze_patterns(build):
    return analyze_accesses(
        Program(SOURCE, "c++", ProgramOptions(**BUILD_OPTIONS[build])).compile("ptx").code
    )


def format_accesses(accesses):
    letters = {READ: "r", WRITE: "w", UNTRACEABLE: "u"}
    words = ["".join(letters[bit] for bit in letters if flags & bit) or "-" for flags in accesses.parameters]
    return " ".join(words + ["untraced"] * accesses.has_untraced_access)


def analyze_body(body, declarations=""):
    """Analyze a kernel whose parameters are in the registers `a` and `b`."""
    ptx = f""".version 9.0\n.target sm_120\n.address_size 64\n{declarations}
        .entry kernel(.param .u64 .ptr .global .align 16 first, .param .b64 second) .maxntid 32, 1, 1 {{
            .reg .b64 a, b, c; .reg .b32 r<4>; .reg .pred p;
            ld.param.u64 a, [first]; ld.param.u64 b, [second];
            {body}
            ret;
        }}"""
    return analyze_accesses(ptx.encode())["kernel"]


@pytest.mark.parametrize("build", BUILD_OPTIONS)
@pytest.mark.parametrize("name", EXPECTED_BY_KERNEL)
def test_compiled_kernel_has_the_expected_flags(name, build):
    actual = format_accesses(analyze_patterns(build)[name])
    assert re.fullmatch(EXPECTED_BY_KERNEL[name].replace("?", r"\S+"), actual), actual


@pytest.mark.parametrize("build", BUILD_OPTIONS)
@pytest.mark.parametrize("name", ["by_value", "grid_constant"])
def test_struct_members_are_reported_by_offset(name, build):
    accesses = analyze_patterns(build)[name]
    assert accesses.members == ((0, 0, READ), (0, 16, WRITE))
    assert accesses.address_bases == (((0, 0),), ((0, 16),))


@pytest.mark.parametrize("build", BUILD_OPTIONS)
def test_members_that_cannot_be_traced_are_untraceable(build):
    accesses = analyze_patterns(build)
    assert accesses["dynamic_member"].members == tuple((0, offset, UNTRACEABLE) for offset in (0, 8, 16, 24))
    assert (0, 1, UNTRACEABLE) in accesses["packed_member"].members


@pytest.mark.parametrize("build", BUILD_OPTIONS)
def test_address_bases_tell_a_sum_from_a_choice(build):
    accesses = analyze_patterns(build)
    assert accesses["select"].address_bases == (((0, 0),), ((1, 0),), ((2, 0),))
    assert accesses["pitched"].address_bases == (((0, 0), (3, 0)), ((1, 0), (3, 0)))
    assert accesses["integer_address"].address_bases == (((0, 0), (1, 0)),)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("mov.b64 c, a; ld.u32 r0, [c]; mov.b64 c, b; st.u32 [c], r0;", "rw rw"),
        ("L: @!p st.global .u32 [ c + -4 ] , 1; mov.b64 c, a; @p bra L;", "w -"),
        ("{ .reg .b64 a; mov.b64 a, b; ld.u32 r0, [a]; } st.u32 [a], r0;", "w r"),
        ("/* st.u32 [a], 1; } */ // st.u32 [a], 1;\r\n ld.u32 r0, [b];", "- r"),
        ('.pragma "nounroll"; .loc 1 2 3 st.u32 [a], 1;', "w -"),
        (".reg .v2 .b64 v; mov.v2.b64 v, {a, a}; st.u32 [v.x], 1;", "u - untraced"),
        ("ld.global.nc.L1::evict_last.L2::cache_hint.v2.u32 {r0, _}, [a+8], b;", "r -"),
        ("red.release.gpu.global.add.u32 [a], 1; prefetch.global.L2 [b];", "rw -"),
        ("atom.exch.b64 c, [a], b;", "rw u"),
        (".reg .b64 d; shr.u64 c, a, 4; shl.b64 c, c, 4; add.s64 d, c, b; st.u32 [d], 1;", "u w"),
        (".reg .b64 d; div.u64 c, a, 12; mad.lo.s64 d, c, 12, b; st.u32 [d], 1;", "u w"),
        ("sub.s64 c, b, a; add.s64 c, c, a; st.u32 [c], 1;", "u u"),
        ("cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes [r0], [a], 16, [r1];", "r -"),
        ("cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [b], [r0], 16;", "- rw"),
        ("cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [a, {r0}], [r1];", "u - untraced"),
        ("multimem.st.global.u32 [a], 1;", "u - untraced"),
        ("future.instruction c, b;", "- u untraced"),
        ("st.global.u32 [0x7f0000000000], 1;", "- - untraced"),
        ("cvt.rn.f64.u64 c, a; cvt.rzi.u64.f64 c, c; st.u32 [c], 1;", "u - untraced"),
        ("{ .param .b64 x; st.param.b64 [x], a; call.uni external, (x); }", "u - untraced"),
    ],
)
def test_handwritten_ptx_has_the_expected_flags(body, expected):
    assert format_accesses(analyze_body(body, ".extern .func external(.param .b64 x);")) == expected


def test_function_with_register_parameters_is_followed():
    identity = ".func (.reg .b64 y) identity(.reg .b64 x) { mov.b64 y, x; ret; }"
    assert format_accesses(analyze_body("call (c), identity, (b); st.u32 [c], 1;", identity)) == "- w"


def test_exponential_call_tree_terminates_with_a_sound_result():
    functions = [".func f0(.reg .b64 x) { st.u32 [x], 1; ret; }"]
    functions += [f".func f{n + 1}(.reg .b64 x) {{ call f{n}, (x); call f{n}, (x); }}" for n in range(60)]
    assert format_accesses(analyze_body("call f60, (a);", "\n".join(functions))) == "w -"


def test_long_chain_of_back_edges_is_traced():
    moves = "".join(f"mov.b64 x{index}, x{index + 1};" for index in range(5000))
    body = f".reg .b64 x<5001>; L: st.u32 [x0], 1; {moves} mov.b64 x5000, b; bra L;"
    assert format_accesses(analyze_body(body)) == "- w"


MUTATED_TOKENS = re.findall(
    r"\s+|\.?[\w%]+|.",
    """.global .b32 x; .func (.param .b64 y) f(.param .b64 x) { ld.param.u64 a, [x]; st.param.u64 [y], a; }
    .entry k(.param .align 8 .b8 s[16]) { .local .b8 t[16]; ld.param.v2.u64 {a, b}, [s + 0]; sub.s64 c, a, b;
    { .param .b64 p; st.param.b64 [p], a; call (p), f, (p); } st.v2.u64 [t], {a, b}; shl.b64 c, c, 2;
    atom.add.u64 c, [a], b; cvt.u64.u32 c, r; cp.async.ca.shared.global [r], [b], 4; mov.b64 {r, r}, a; }""",
)


@settings(max_examples=300)
@given(
    st.dictionaries(
        st.integers(0, len(MUTATED_TOKENS) - 1), st.sampled_from(["", *MUTATED_TOKENS]), max_size=3
    )
)
def test_malformed_ptx_is_left_for_the_driver_to_reject(changes):
    ptx = "".join(changes.get(index, token) for index, token in enumerate(MUTATED_TOKENS))
    for accesses in analyze_accesses(ptx.encode()).values():
        assert all(index < len(accesses.parameters) for index, _, _ in accesses.members)
