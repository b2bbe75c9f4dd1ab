"""Hand-written PTX syntax, and the errors for malformed or unsupported PTX."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cupola
from cupola.bindings.errors import CUDAError
from cupola.core import ObjectCode
from cupola.cpu.execution import Module, PtxError
from cupola.cpu.selection import uses_cpu

HEADER = ".version 8.0\n.target sm_75\n.address_size 64\n"
HAND_WRITTEN_PTX = (
    HEADER
    + """
/* A comment with "a quote, // slashes and
   a second line: é */
.const .align 4 .s32 grid[2][3] = {{1, 2}, {-3, 0x10, 010}};
.global .f32 halves[] = {0.5, 0f3FC00000, 2.5e0};
.global .u64 second = generic(halves) + 4;
.func (.reg .b32 sum) twice(.reg .b32 x) { add.s32 sum, x, x; ret; }
.visible .entry k(.param .u64 .ptr .global .align 16 out) {
    .reg .b64 p, q; .reg.b32 %r<4>; .reg .v2 .f32 v; .reg .pred t;
    ld.param.u64 p, [out];
    ld.const.s32 %r0, [grid + 4 * 3];
    call (%r1), twice, (%r0);
    ld.const.s32 %r2, [grid + 8];
    ld.global.u64 q, [second];
    ld.f32 v.x, [q];
    ld .f32 v.y, [q+4];
    { again: add.s32 %r2, %r2, (1 << 2) | 1; setp.lt.s32 t, %r2, WARP_SZ; @t bra again; }
    { bra again; trap; again: }
    st.global.v2.s32 [p], {%r1, %r2};
    st.global.v2.f32 [p + 8], v;
}
"""
)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_ptx_written_by_hand(device, newline):
    out = cupola.zeros(4, np.int32)
    text = HAND_WRITTEN_PTX.replace("\n", newline).replace("é", "é" if uses_cpu() else "e")
    ObjectCode.from_ptx(text.encode()).get_kernel("k")[1, 1](out)
    assert out.numpy()[:2].tolist() == [32, 32]
    assert out.numpy()[2:].view(np.float32).tolist() == [1.5, 2.5]


@pytest.mark.skipif(not uses_cpu(), reason="only the CPU device rematerializes parameter loads")
def test_a_volatile_load_of_a_parameter_is_used_after_a_barrier(device):
    text = """.entry k(.param .u64 out, .param .u32 n) {
        .reg .b64 p; .reg .b32 given, sum;
        ld.volatile.u32 given, [n];
        ld.param.u64 p, [out];
        bar.sync 0;
        ld.global.u32 sum, [p];
        add.u32 sum, sum, given;
        st.global.u32 [p], sum;
    }"""
    out = cupola.to_device(np.array([2], np.int32))
    ObjectCode.from_ptx((HEADER + text).encode()).get_kernel("k")[1, 1](out, 5)
    assert out.numpy()[0] == 7


def test_vector_parameters_and_expressions_as_operands(device):
    text = """.func (.reg .v2 .u32 sum) add_to_first(.reg .v2 .u32 pair, .reg .u32 addend) {
        add.u32 sum.x, pair.x, addend; mov.u32 sum.y, pair.y; ret;
    }
    .entry k(.param .u64 out) {
        .reg .b64 p; .reg .u32 r<3>; .reg .v2 .u32 v<2>; .reg .f32 x;
        ld.param.u64 p, [out];
        mov.v4.u32 {r1, r2, r2, r2}, %ntid;
        fence.proxy.alias;
        mov.u32 r0, r1 + 4;
        add.u32 r0, r0 + -1, 7 % 4;
        mov.v2.u32 v0, {r0, (2 <= 3 && 1 != 1) + (-8 >> 62) + (-8U >> 62)};
        call (v1), add_to_first, (v0, 5);
        mov.f32 x, 1.0 / 4.0 + 2.0;
        mov.u32 r2, (.u64) -1 > 0 ? 30 : 40;
        st.v2.u32 [p], v1;
        st.u32 [p + 8], r2 + 1;
        st.f32 [p + 12], x;
    }"""
    out = cupola.zeros(4, np.uint32)
    ObjectCode.from_ptx((HEADER + text).encode()).get_kernel("k")[1, 1](out)
    assert out.numpy().tolist() == [12, 2, 31, np.float32(2.25).view(np.uint32)]


def test_vote_and_shuffle_without_sync_involve_the_converged_lanes(device):
    text = """.version 6.0\n.target sm_60\n.address_size 64
    .entry k(.param .u64 out) {
        .reg .b64 p; .reg .b32 lane, ballot, neighbor; .reg .pred is_low;
        ld.param.u64 p, [out];
        mov.u32 lane, %laneid;
        setp.lt.u32 is_low, lane, 3;
        vote.ballot.b32 ballot, is_low;
        shfl.bfly.b32 neighbor, lane, 1, 31;
        mad.wide.u32 p, lane, 8, p;
        st.global.v2.b32 [p], {ballot, neighbor};
    }"""
    out = cupola.zeros((32, 2), np.uint32)
    ObjectCode.from_ptx(text.encode()).get_kernel("k")[1, 32](out)
    assert out.numpy().tolist() == [[0b111, lane ^ 1] for lane in range(32)]


def wrap_in_kernel(body):
    return f"{HEADER}.entry k() {{\n.reg .b32 %r<2>; .reg .b64 p;\n{body}\n}}"


ERRORS_BY_PTX = {
    "hello": "must begin with a .version",
    HEADER.replace("64", "32"): "line 3 .* requires .address_size 64",
    HEADER + ".entry k() {": "line 4 .* unexpected end of input",
    HEADER + ".global .texref picture;": "line 4 .* does not support .texref variables",
    HEADER + ".entry k() .reqnctapercluster 2 {}": "line 4 .* does not support thread block clusters",
    HEADER + ".global .b8 x[2] = {1, 2, 3};": "'x' has more initializers",
    HEADER + ".global .b8 x[1 << 40];": "the size of 'x' is not between 0 and 68719476736 bytes",
    HEADER + ".global .align 3 .b8 x;": "power of two",
    HEADER + ".func f() {}\n.func f() {}": "line 5 .* 'f' is defined twice",
    HEADER + ".extern .func f();\n.entry k() { call f; }": "line 5 .* no linked module defines 'f'",
    HEADER
    + ".extern .global .b32 x;\n.entry k() { st.b32 [x], 1; }": "line 5 .* 'x' is declared, but no linked",
    wrap_in_kernel("add.s32 %r0, 1;"): "line 6 .* 'add.s32' takes 3 operands, and has 2",
    wrap_in_kernel("add.s32 %r0, 1, %r2;"): "line 6 .* '%r2' is not declared",
    wrap_in_kernel("add.s32 %r0, 1, 2"): "line 6 .* expected ';', found '}'",
    wrap_in_kernel("mov.b32 1, %r0;"): "line 6 .* destination that is not a register",
    wrap_in_kernel("mov.b32 %r0, 1 / 0;"): "line 6 .* division by zero",
    wrap_in_kernel("mov.b32 %r0, 0xZ;"): "line 6 .* expected a number, found '0xZ'",
    wrap_in_kernel("bra nowhere;"): "line 6 .* 'nowhere' is not declared",
    wrap_in_kernel("here: here: ret;"): "line 6 .* 'here' is defined twice",
    wrap_in_kernel("{" * 5000): "line 6 .* nest more than 100 deep",
    wrap_in_kernel("mov.b32 %r0, " + "(" * 5000): "line 6 .* nest more than 100 deep",
    wrap_in_kernel(".local .b8 x[1 << 20];"): "1048576 bytes of local memory, and the limit is 524288",
    wrap_in_kernel(
        ".shared .b8 x[1 << 16]; mov.b32 %r0, x;"
    ): "65536 bytes of static shared memory, and the limit is 49152",
}


@pytest.mark.skipif(not uses_cpu(), reason="a GPU's driver has its own messages")
@pytest.mark.parametrize(("text", "message"), ERRORS_BY_PTX.items(), ids=range(len(ERRORS_BY_PTX)))
def test_invalid_ptx_is_rejected(device, text, message):
    with pytest.raises(PtxError, match=message):
        Module(text)


@pytest.mark.skipif(not uses_cpu(), reason="a GPU's driver rejects the whole module")
@pytest.mark.parametrize("instruction", ["frobnicate.b32 %r0", "add.quickly.s32 %r0, 1, 2"])
def test_unsupported_instruction_fails_only_the_kernels_that_reach_it(device, instruction):
    text = f"""{HEADER}.file 1 "k.cu"
    .func unsupported() {{ .reg .b32 %r0; .loc 1 42 0
        {instruction}; }}
    .entry caller() {{ call unsupported; }}
    .entry other(.param .u64 out) {{ .reg .b64 p; ld.param.u64 p, [out]; st.u32 [p], 7; }}"""
    code, out = ObjectCode.from_ptx(text.encode()), cupola.zeros(1, np.int32)
    message = rf"line 6 of the PTX \(k.cu:42\).* does not support the instruction '{instruction.split()[0]}'"
    with pytest.raises(CUDAError, match=message):
        launch_and_wait(device, code.get_kernel("caller"))
    launch_and_wait(device, code.get_kernel("other"), out)
    assert out.numpy()[0] == 7


def launch_and_wait(device, kernel, *arguments):
    kernel[1, 1](*arguments)
    device.sync()


TOKENS = re.findall(r"\s+|\.?[\w%]+|.", HAND_WRITTEN_PTX)


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(st.integers(0, len(TOKENS) - 1), st.sampled_from(["", *TOKENS])), min_size=1, max_size=2
    )
)
def test_mutated_ptx_compiles_or_raises_a_descriptive_error(changes):
    tokens = list(TOKENS)
    for position, token in changes:
        tokens[position] = token
    try:
        module = Module("".join(tokens))
        for kernel in module.kernels.values():
            assert kernel.compile().step
        module.close()
    except PtxError as error:
        assert re.search(r"line \d+|'\w+'", str(error))  # noqa: PT017
