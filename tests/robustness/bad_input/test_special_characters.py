"""Names, macro values and paths are treated literally, whatever characters they contain."""

import numpy as np
import pytest

import cupola
from cupola.core import Linker, ObjectCode, Program
from cupola.core.graph import GraphDefinition
from cupola.core.utils import FileStreamProgramCache

KERNEL_SOURCE = "__global__ void put(int* out) { *out = ANSWER; }"
SPECIAL_STRINGS = ["two words", "it's", 'say "hi"', "größe 日本", "a,b=c", "-x $HOME %s {0} \\n", "\udcff"]


def launch_and_read(kernel):
    output = cupola.zeros(1, np.int32)
    kernel[1, 1](output)
    return output.numpy()[0]


def test_macro_values():
    texts = SPECIAL_STRINGS[:-1]
    literals = ['"{}"'.format(text.replace("\\", "\\\\").replace('"', '\\"')) for text in texts]
    macros = [(f"TEXT{index}", literal) for index, literal in enumerate(literals)]
    source = "__global__ void put(char* out) { memcpy(out, ALL, sizeof(ALL) - 1); }"
    expected = "".join(texts).encode()
    output = cupola.zeros(len(expected), np.uint8)
    cupola.compile(source, {"define_macro": [*macros, ("ALL", " ".join(dict(macros)))]}).put[1, 1](output)
    assert output.numpy().tobytes() == expected


def test_multiline_macro_is_rejected():
    with pytest.raises(cupola.core.NVRTCError, match="invalid macro definition"):
        cupola.compile(KERNEL_SOURCE, {"define_macro": ("ANSWER", "1\n#define OTHER 2")})


@pytest.mark.parametrize("name", SPECIAL_STRINGS, ids=ascii)
def test_paths(name, tmp_path, device):
    directory = tmp_path / name
    (directory / "include").mkdir(parents=True)
    (directory / "include/marked.h").write_text("#define FORTY 40\n", "utf-8-sig")
    (directory / "beside.h").write_text("#include <marked.h>\n", "utf-8-sig")
    (pre_include_path := directory / f"{name}.h").write_text("#define TWO 2\n")
    (source := directory / f"{name}.cu").write_text(
        f'#include "beside.h"\n#define ANSWER FORTY + TWO\n{KERNEL_SOURCE}'
    )
    options = {"include_path": directory / "include", "pre_include": pre_include_path}
    if '"' in name:
        with pytest.raises(cupola.core.NVRTCError, match="no path may have a double quote"):
            cupola.compile(source, options | {"lineinfo": True})
    assert launch_and_read(cupola.compile(source, options).put) == 42

    cache = FileStreamProgramCache(directory / name)
    ptx = Program(KERNEL_SOURCE, "c++", {"name": name, "define_macro": "ANSWER=7"}).compile(
        "ptx", cache=cache
    )
    (ptx_path := directory / f"{name}.ptx").write_bytes(ptx.code)
    assert (len(cache), launch_and_read(cupola.compile(ptx_path).put)) == (1, 7)
    linker = Linker(
        ObjectCode.from_ptx(ptx_path, name=name), options={"name": name, "arch": f"sm_{device.arch}"}
    )
    assert launch_and_read(linker.link("cubin").get_kernel("put")) == 7
    GraphDefinition().debug_dot_print(directory / f"{name}.dot")
    assert "digraph" in (directory / f"{name}.dot").read_text()


def test_kernel_names():
    kernels = cupola.compile("template <char C> __global__ void put(int* out) { *out = C; }")
    for character in '" >,;':
        assert launch_and_read(kernels[f"put<'{character}'>"]) == ord(character)
    for name in [*SPECIAL_STRINGS, "put\0"]:
        with pytest.raises(KeyError, match="has no kernel"):
            kernels[name]
