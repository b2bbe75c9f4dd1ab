"""Every kernel gets its C++ signature, and the type queries do not affect the user's compile."""

import io
import pickle

import numpy as np
import pytest

import cupola
from cupola.bindings import nvrtc
from cupola.core import Kernel, Linker, NVRTCError, ObjectCode, Program
from cupola.core.utils import InMemoryProgramCache
from tests.support.compiling import ARCH, compile_source

ALL_DECLARATION_FORMS = """
enum Mode : short { FAST };
struct Pair { int a; double b; };
struct Opaque;
typedef float real;
extern "C" __global__ void plain(const real* __restrict__ x, Mode mode, Pair pair, Opaque* opaque) {}
extern "C" { __global__ void __launch_bounds__(64, (1 + 1)) in_block(unsigned n, bool flag) {} }
__global__ void overloaded(int) {}
__global__ void overloaded(Pair*, const Mode*) {}
namespace outer { namespace inner {
extern "C" __global__ void nested(double) {}
__global__ void mangled(const Pair& pair, float (*rows)[4], void (*callback)(int)) {}
#define MAKE(T) extern "C" __global__ void made_##T(T* x) {}
MAKE(float)
} }
__device__ void nested(char) {}
#if 0
namespace absent { __global__ void disabled(int) {} }
#endif
// __global__ void commented(int) {}
template <class T> struct Traits { typedef T type; };
template <class T, int N> __global__ void generic(T* x, typename Traits<T>::type y) {}
template __global__ void generic<long long, 2>(long long*, long long);
template <class... T> __global__ void variadic(T...) {}
"""
SIGNATURES = [
    "plain(const float*, Mode, Pair, Opaque*)",
    "in_block(unsigned int, bool)",
    "overloaded(int)",
    "overloaded(Pair*, const Mode*)",
    "nested(double)",
    "outer::inner::mangled(const Pair&, float (*) [4], void (*)(int))",
    "made_float(float*)",
    "generic<long long, 2>(long long*, long long)",
    "generic<Pair, 1>(Pair*, Pair)",
    "variadic<int, Mode>(int, Mode)",
]
# For an architecture that the CPU device can run, its cubins also contain the source text.
UNWRAPPED_ARCH = "sm_90"
NAMES = ["generic<Pair, 1>", "&variadic<int, Mode>"]
FILL = 'extern "C" __global__ void fill(float* y, float a, int n) { if (n) y[0] = a; }'


def format_signature(kernel):
    return repr(kernel).removesuffix(">").split(" ", 2)[2]


def list_signatures(code):
    return [format_signature(code.get_kernel(expected)) for expected in SIGNATURES]


def run_fill_kernel(kernel, value):
    y = cupola.zeros(1, np.float32)
    kernel[1, 1](y, value, np.int32(1))
    return y.numpy()[0]


@pytest.mark.parametrize("target", ["cubin", "ptx"])
def test_signatures_of_all_declaration_forms(device, target):
    assert list_signatures(compile_source(ALL_DECLARATION_FORMS, target, NAMES)) == SIGNATURES


@pytest.mark.parametrize("target", ["cubin", "ptx", "ltoir"])
def test_signatures_survive_linking(device, target):
    code = compile_source(ALL_DECLARATION_FORMS, target, NAMES, relocatable_device_code=True)
    linked = Linker(code, options={"link_time_optimization": target == "ltoir"}).link("cubin")
    assert list_signatures(linked) == SIGNATURES
    assert format_signature(linked.get_kernel(NAMES[1])) == SIGNATURES[-1]


def test_signatures_survive_caches_and_pickles(device):
    cache = InMemoryProgramCache()
    _, cached = (Program(ALL_DECLARATION_FORMS, "c++").compile("cubin", NAMES, cache=cache) for _ in range(2))
    assert list_signatures(cached) == list_signatures(pickle.loads(pickle.dumps(cached))) == SIGNATURES


def test_kernels_in_headers_and_with_internal_linkage(device, tmp_path):
    (tmp_path / "k.cuh").write_text('namespace n { extern "C" __global__ void inside(short*) {} }')
    source = """#include "k.cuh"
        namespace { enum E {}; __global__ void local(E) {} }
        static __global__ void own(E*) {}"""
    code = compile_source(source, include_path=tmp_path)
    assert [format_signature(code.get_kernel(name)) for name in ("inside", "local", "own")] == [
        *("inside(short*)", "local(E)", "own(E*)")
    ]


def test_launch_checks_parameter_types(device):
    kernels = cupola.compile("""
        #include <cuda_fp16.h>
        enum class Small : unsigned char { ONE = 1 };
        struct Pair { int a; float b; };
        __global__ void add(float* out, Small small, __half half, Pair pair, const Pair* pairs,
                            const float4* four) {
            *out = int(small) + float(half) + pair.b + pairs[1].b + four->w;
        }""")
    pairs = np.array([(0, 100), (0, 1000)], "i4,f4")
    output, vector = cupola.zeros(1, np.float32), cupola.to_device(np.arange(4, dtype=np.float32))
    valid_arguments = [output, 200, 0.5, pairs[0], cupola.to_device(pairs), vector]
    kernels.add[1, 1](*valid_arguments)
    assert output.numpy()[0] == 1303.5
    for index, invalid_value, error in [
        (1, 256, OverflowError),
        (3, np.zeros(1, "i4,f8")[0], TypeError),
        (4, cupola.to_device(np.zeros(2, "i4,f8")), TypeError),
        (5, cupola.zeros(4, np.int32), TypeError),
    ]:
        with pytest.raises(error):
            kernels.add[1, 1](*valid_arguments[:index], invalid_value, *valid_arguments[index + 1 :])


def test_ptx_signature_distinguishes_floats_from_integers(device):
    ptx = """// .entry commented(.param .u8 a)
        .version 7.0
        .target sm_75
        .address_size 64
        .visible .entry fill(.param .u64 y, /* the value, */ .param .f32 a, .param .u32 n) {
            .reg .u64 %y; .reg .f32 %a;
            ld.param.u64 %y, [y]; ld.param.f32 %a, [a]; st.f32 [%y], %a; ret;
        }"""
    wrapped = ObjectCode.from_ptx(ptx)
    for code in (wrapped, Program(ptx, "ptx").compile("cubin"), Linker(wrapped).link("cubin")):
        kernel = code.get_kernel("fill")
        assert (format_signature(kernel), run_fill_kernel(kernel, 2)) == ("fill(.u64, .f32, .u32)", 2.0)


def test_foreign_cubin_has_sizes_and_mangled_types(device):
    code = ObjectCode.from_cubin(
        compile_source(f"{FILL} __global__ void typed(float*, float, int) {{}}").code
    )
    assert format_signature(code.get_kernel("typed")) == "typed(float*, float, int)"
    for kernel in (code.get_kernel("fill"), Kernel.from_handle(code.get_kernel("fill").handle)):
        assert (format_signature(kernel), run_fill_kernel(kernel, np.float32(2))) == (
            "fill(8 bytes, 4 bytes, 4 bytes)",
            2.0,
        )
        with pytest.raises(TypeError, match="float32"):
            run_fill_kernel(kernel, 2.0)


def compile_with_nvrtc(source, flags):
    """Return the cubin and the log of a compile without type queries."""
    program = nvrtc.nvrtcCreateProgram(source.encode(), b"default_program", 0, [], [])[1]
    nvrtc.nvrtcCompileProgram(program, len(flags), flags)
    log, cubin = (
        bytes(nvrtc.nvrtcGetProgramLogSize(program)[1]),
        bytes(nvrtc.nvrtcGetCUBINSize(program)[1] or 0),
    )
    nvrtc.nvrtcGetProgramLog(program, log)
    nvrtc.nvrtcGetCUBIN(program, cubin)
    nvrtc.nvrtcDestroyProgram(program)
    return cubin, log.rstrip(b"\0").decode()


@pytest.mark.parametrize(
    ("source", "options"),
    [
        (ALL_DECLARATION_FORMS, {}),
        (ALL_DECLARATION_FORMS, {"debug": True}),
        (FILL, {"std": "c++03"}),
        (FILL + " // the end \\", {}),
        ("static __global__ void unused() { int idle; }", {}),
        ('extern "C" [[deprecated]] __global__ void old(int) {}', {}),
        ("template <class T> struct Bad { typename T::no x; }; __global__ void k(Bad<int>*) {}", {}),
        ("class C { struct Hidden {}; public: typedef Hidden Shown; }; __global__ void k(C::Shown*) {}", {}),
        (f"{FILL}\n#define fill 3 +\n#define template oops", {}),
    ],
)
def test_type_queries_change_neither_code_nor_log(source, options):
    logs = io.StringIO()
    code = Program(source, "c++", {"arch": UNWRAPPED_ARCH, **options}).compile("cubin", logs=logs)
    cubin, log = compile_with_nvrtc(
        source, cupola.core.ProgramOptions(arch=UNWRAPPED_ARCH, **options).as_bytes("nvrtc")
    )
    assert logs.getvalue() == log
    assert code.code == cubin


@pytest.mark.parametrize("source", [FILL[:-1], FILL + " template <class T>", FILL + " /* open"])
def test_error_at_end_of_source_is_reported_unchanged(source):
    with pytest.raises(NVRTCError) as raised:
        compile_source(source, arch=ARCH)
    assert str(raised.value).endswith(compile_with_nvrtc(source, [b"-arch=sm_80"])[1].rstrip())


def test_failed_type_query_does_not_affect_other_kernels(device):
    code = compile_source("""
        template <class T> struct Bad { typename T::no x; };
        enum E : char {};
        __global__ void bad(Bad<int>*, float) {}
        __global__ void good(E) {}""")
    assert format_signature(code.get_kernel("bad")) == "bad(Bad<int>*, float)"
    with pytest.raises(OverflowError):
        code.get_kernel("good")[1, 1](200)
    with pytest.raises(TypeError):
        code.get_kernel("good")[1, 1](1.5)


def test_same_name_in_different_namespaces(device):
    kernels = cupola.compile("""
        #define MAKE(name, T) __global__ void name##_made(T) {}
        enum E : char {};
        MAKE(outer, E)
        __device__ void entry(float) {}
        namespace n { enum E : long long {}; MAKE(inner, E) extern "C" __global__ void entry(int) {} }""")
    kernels.inner_made[1, 1](2**40)
    with pytest.raises(OverflowError):
        kernels.outer_made[1, 1](200)
    assert format_signature(kernels.entry) == "entry(int)"


def test_kernels_without_structs_need_one_compiler_run(unique_comment, compiler_runs):
    source = (
        unique_comment
        + FILL
        + "namespace n { enum S {}; __global__ void k(S*) {} } template <class T> __global__ void t(T) {}"
    )
    compile_source(source, "cubin", ["t<n::S>"], arch=ARCH)
    compile_source(unique_comment + FILL, "ltoir", arch=ARCH)
    assert len(compiler_runs) == 2
