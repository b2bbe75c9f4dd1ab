"""Struct layouts, dtypes and access sets agree with the compiled code, wherever that code is stored."""

import os
import pickle
import random
from pathlib import Path

import numpy as np
import pytest

import cupola
from cupola.core import Linker, ObjectCode, Program
from cupola.core.compiler._image import embed_metadata
from cupola.core.compiler.reflection._numpy_dtypes import to_numpy_dtype
from cupola.core.utils import InMemoryProgramCache
from cupola.ptx.accesses import READ, WRITE
from tests.support.compiling import compile_source

PARTICLE = """
struct Particle { float3 position; short id; const float* weights; };
extern "C" __global__ void advance(Particle* particles, float* output, const float* scale, float step) {
    *output = particles->position.x * step;
    *(float*)scale = 1;
}"""
PARTICLE_DTYPE = np.dtype([("position", "f4", 3), ("id", "i2"), ("weights", "u8")], align=True)
SCALAR_BITS = {"char": 8, "unsigned char": 8, "short": 16, "unsigned": 32, "int": 32, "long long": 64}


def get_parameter_types(kernel):
    return [parameter.type for parameter in kernel._signature.parameters]


def generate_struct(rng, name, earlier_names):
    """Return the definition of a random struct, and the paths of its scalar members."""
    members, paths = [], []
    for index in range(rng.randint(1, 6)):
        member, scalar = f"m{index}", rng.choice(list(SCALAR_BITS))
        form = rng.choice(["scalar", "array", "bits", "bits", "nested", "union", "aligned"])
        if form == "nested" and earlier_names:
            nested = rng.choice(list(earlier_names))
            members.append(f"{nested} {member}[2];")
            paths += [f"{member}[1].{path}" for path in earlier_names[nested][:3]]
            continue
        members.append(
            {
                "array": f"{scalar} {member}[2][3];",
                "bits": f"{scalar} {member} : {rng.randint(1, SCALAR_BITS[scalar])};",
                "union": f"union {{ {scalar} {member}; double other{index}; }};",
                "aligned": f"alignas(16) {scalar} {member};",
            }.get(form, f"{scalar} {member};")
        )
        paths.append(f"{member}[1][2]" if form == "array" else member)
    base = " : Base" if rng.random() < 0.3 else ""
    definition = f"struct {name}{base} {{ {' '.join(members)} }};"
    if "alignas" not in definition and rng.random() < 0.3:
        definition = f"\n#pragma pack(push, {rng.choice([1, 2])})\n{definition}\n#pragma pack(pop)\n"
    return definition, paths + ["inherited"] * bool(base)


def compute_bit_range(data_type, path):
    """Return the first bit and the bit count of the member at `path`, according to `data_type`."""
    start = 0
    for step in path.replace("[", ".").replace("]", "").split("."):
        if step.isdigit():
            data_type = data_type.target
            start, count = start + 8 * data_type.size * int(step), 8 * data_type.size
            continue
        candidates = [(0, member) for member in data_type.members]
        candidates += [
            (outer.offset, inner)
            for outer in data_type.members
            if not outer.name
            for inner in outer.type.members
        ]
        base_offset, member = next(item for item in candidates if item[1].name == step)
        data_type = member.type
        start, count = (
            start + 8 * (base_offset + member.offset) + member.bit_offset,
            member.bit_size or 8 * data_type.size,
        )
    return start, count


@pytest.mark.parametrize("seed", range(int(os.environ.get("CUPOLA_TEST_SEED_COUNT", 2))))
def test_random_layouts_match_the_bits_that_kernels_write(device, seed):
    rng, paths_by_struct, source = random.Random(seed), {}, "struct Base { short inherited; };\n"
    for index in range(8):
        definition, paths = generate_struct(rng, f"S{index}", paths_by_struct)
        paths_by_struct[f"S{index}"] = paths
        stores = " ".join(f"values[{row}].{path} = -1;" for row, path in enumerate(paths))
        source += f"{definition}\n__global__ void set_S{index}(S{index}* values) {{ {stores} }}\n"
    kernels = cupola.compile(source, {"disable_warnings": True})
    for name, paths in paths_by_struct.items():
        kernel = kernels[f"set_{name}"]
        struct = get_parameter_types(kernel)[0].target
        rows = cupola.zeros((len(paths), struct.size), np.uint8)
        kernel[1, 1](int(rows.handle))
        for path, row in zip(paths, rows.numpy(), strict=True):
            start, count = compute_bit_range(struct, path)
            assert int.from_bytes(row.tobytes(), "little") == (1 << count) - 1 << start, (name, path, source)


def test_narrow_types_have_distinct_kinds(device):
    kinds = {
        "char": "char",
        "cuda::std::byte": "byte",
        "uint8_t": "unsigned",
        "int8_t": "signed",
        "bool": "bool",
        "__half": "float",
        "__nv_bfloat16": "bfloat",
        "__nv_fp8_e4m3": "float8_e4m3",
        "__nv_fp8_e5m2": "float8_e5m2",
        "__half2": "vector",
    }
    headers = "#include <cstdint>\n#include <cuda_fp8.h>\n#include <cuda/std/cstddef>\n"
    kernel = cupola.compile(f"{headers}__global__ void k({', '.join(f'{name}*' for name in kinds)}) {{}}").k
    assert [pointer.target.kind for pointer in get_parameter_types(kernel)] == list(kinds.values())


def test_pointer_members_have_their_pointee(device):
    kernel = cupola.compile("""
        struct Node { int value; Node* next; };
        struct Lists { const Node* head; double* sums; };
        __global__ void k(Lists lists) { *lists.sums = lists.head->next->value; }""").k
    head, sums = (member.type.target for member in get_parameter_types(kernel)[0].members)
    assert (head.is_const, [member.name for member in head.members]) == (True, ["value", "next"])
    assert (sums.is_const, sums.kind, sums.size) == (False, "float", 8)
    assert head.members[1].type.target.members is None


def test_layout_ignores_the_debug_macro(device):
    source = "struct S {\n#ifdef __CUDACC_DEBUG__\nint\n#else\nfloat\n#endif\nx; }; __global__ void k(S) {}"
    assert cupola.compile(source).get_dtype("S") == np.dtype([("x", "f4")])
    assert cupola.compile(source, {"debug": True}).get_dtype("S") == np.dtype([("x", "i4")])


def test_get_dtype(device):
    kernels = cupola.compile(
        PARTICLE
        + """
        namespace ns { template <class T, int N> struct Tile { T values[N][2]; bool is_valid; }; }
        typedef ns::Tile<double, 3> Unused;
        struct Flags { unsigned ready : 1; };
        struct Incomplete;"""
    )
    assert kernels.get_dtype("Particle") == PARTICLE_DTYPE
    assert kernels.get_dtype("Unused") == np.dtype([("values", "f8", (3, 2)), ("is_valid", "?")], align=True)
    assert kernels.get_dtype("size_t") == np.uint64
    with pytest.raises(KeyError, match="no type 'Partical'"):
        kernels.get_dtype("Partical")
    with pytest.raises(TypeError, match="ready is a bit field"):
        kernels.get_dtype("Flags")
    with pytest.raises(TypeError, match="incomplete"):
        kernels.get_dtype("Incomplete")


@pytest.mark.parametrize(
    "template",
    [
        "%s __global__ void fill(int* y, int a) {}",
        "#if 0\nnamespace v1 {\n#else\nnamespace v2 {\n#endif\n%s }",
        "#define WRAP(...) namespace hidden { __VA_ARGS__ }\nWRAP(%s)",
    ],
)
def test_extern_c_kernel_keeps_its_types(device, template):
    kernel = cupola.compile(template % 'extern "C" __global__ void fill(float* y, float a) { *y = a; }').fill
    output = cupola.zeros(1, np.float32)
    kernel[1, 1](output, 2)
    assert (str(kernel._signature), output.numpy()[0]) == ("fill(float*, float)", 2)


def store_in_file(code, path):
    path.write_bytes(embed_metadata(code._image))
    return cupola.compile(path)


def test_types_and_accesses_survive_storage(device, tmp_path):
    cache = InMemoryProgramCache()
    compiled, cached = (Program(PARTICLE, "c++").compile("cubin", cache=cache) for _ in range(2))
    relocatable = compile_source(PARTICLE, relocatable_device_code=True)
    kernels = [
        *(code.get_kernel("advance") for code in (compiled, cached, Linker(relocatable).link("cubin"))),
        pickle.loads(pickle.dumps(compiled.get_kernel("advance"))),
        store_in_file(compiled, tmp_path / "k.cubin").advance,
        store_in_file(compile_source(PARTICLE, "ptx"), tmp_path / "k.ptx").advance,
        Linker(ObjectCode.from_cubin(embed_metadata(relocatable._image))).link("cubin").get_kernel("advance"),
    ]
    for kernel in kernels:
        assert to_numpy_dtype(get_parameter_types(kernel)[0].target) == PARTICLE_DTYPE
        assert kernel._signature.accesses.parameters == (READ, WRITE, WRITE, 0)
        assert kernel._signature == kernels[0]._signature
    assert cupola.compile(tmp_path / "k.cubin").get_dtype("Particle") == PARTICLE_DTYPE


def test_edited_ptx_file_loses_its_metadata_and_is_analyzed(device, tmp_path):
    path = tmp_path / "k.ptx"
    path.write_bytes(b"// edited\n" + embed_metadata(compile_source(PARTICLE, "ptx")._image))
    signature = cupola.compile(path).advance._signature
    assert str(signature) == "advance(.u64, .u64, .u64, .f32)"
    assert signature.accesses.parameters == (READ, WRITE, WRITE, 0)


def test_format_1_pickle_has_types_but_no_accesses():
    kernels, _ = pickle.loads(Path(__file__).with_name("format-1.pickle").read_bytes())
    (pointer,) = get_parameter_types(kernels.store)
    assert (pointer.target.kind, pointer.target.size, kernels.store._signature.accesses) == (
        "signed",
        4,
        None,
    )
