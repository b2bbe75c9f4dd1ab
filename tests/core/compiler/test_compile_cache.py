"""The default compile cache: it hits when it can, and is never stale."""

import io
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cupola.bindings.checked import nvrtc
from cupola.core import NVRTCError, Program
from cupola.core.compiler.headers._include_scan import IncludeScan
from cupola.core.utils import FileStreamProgramCache, InMemoryProgramCache, make_program_cache_key
from tests.support.compiling import ARCH, STORE, TEMPLATE, compile_source, compile_to_ptx

USES_VALUE = "\n__global__ void k(int* out) { *out = VALUE; }"
CHILD_SCRIPT = """
import sys
from cupola.core import Program
code = Program(sys.argv[1], "c++", {"arch": "sm_80"}).compile("ptx").code
print("cupola.bindings.checked.nvrtc" in sys.modules, len(code))
"""


def compile_and_read_value(source, **options):
    return int(re.search(r"\b(\d{4});", compile_to_ptx(source + USES_VALUE, **options))[1])


def write_header(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#define VALUE {value}\n")


def is_miss_in_new_process(source):
    process = subprocess.run([sys.executable, "-c", CHILD_SCRIPT, source], capture_output=True, text=True)
    compiled, size = process.stdout.split() or pytest.fail(process.stderr)
    assert int(size) == len(compile_to_ptx(source, no_cache=True))
    return compiled == "True"


def test_hit_returns_code_symbols_and_log(unique_comment, compiler_runs):
    results = []
    for _ in range(2):
        logs = io.StringIO()
        program = Program(
            f"{unique_comment}{TEMPLATE} __global__ void k() {{ int idle; }}", "c++", {"arch": ARCH}
        )
        code = program.compile("cubin", ["constant<1>"], logs)
        results.append((code.code, code.symbol_mapping, logs.getvalue()))
    assert results[0] == results[1]
    assert "idle" in results[1][2]
    assert len(compiler_runs) == 1


def test_key_covers_every_input(unique_comment, compiler_runs):
    source = unique_comment + TEMPLATE
    for _ in range(2):
        compile_source(source, arch=ARCH)
        compile_source(source + " ", arch=ARCH)
        compile_source(source, "ptx", arch=ARCH)
        compile_source(source, "cubin", ["constant<1>"], arch=ARCH)
        compile_source(source, arch="sm_90")
        compile_source(source, arch=ARCH, name="other")
        compile_source(source, arch=ARCH, define_macro={"A": 1})
        assert len(compiler_runs) == 7


@pytest.mark.parametrize(
    "directive",
    [
        '#include "v.h"',
        "  #  include <v.h>",
        '#/* c */include/* c */"v.h"',
        '#inc\\\nlude "v.h"',
        '%:include "v.h"',
        "#include <outer.h>",
    ],
)
def test_edited_header_invalidates_entry(tmp_path, compiler_runs, directive):
    (tmp_path / "outer.h").write_text(f'#pragma once\n#include "../{tmp_path.name}/outer.h"\n#include "v.h"')
    for run_count, value in enumerate((1111, 2222), 1):
        write_header(tmp_path / "v.h", value)
        assert [compile_and_read_value(directive, include_path=tmp_path) for _ in range(2)] == [value, value]
        assert len(compiler_runs) == run_count


def test_edit_with_same_size_and_mtime_invalidates_entry(tmp_path, monkeypatch):
    header, future_ns = tmp_path / "v.h", time.time_ns() + 10**11
    monkeypatch.setattr(
        time, "time_ns", lambda: future_ns
    )  # This makes the header's stat signature reliable.
    for value in (1111, 2222):
        write_header(header, value)
        os.utime(header, (0, 0))
        assert compile_and_read_value("", pre_include=header) == value
        time.sleep(0.02)


def test_new_shadowing_header_invalidates_entry(tmp_path):
    directories = [tmp_path / "first", tmp_path / "second"]
    source = '#if __has_include("v.h")\n#include "v.h"\n#else\n#define VALUE 1111\n#endif'
    options = {"include_path": directories, "name": tmp_path / "k.cu"}
    assert compile_and_read_value(source, **options) == 1111
    for directory, value in ((directories[1], 2222), (directories[0], 3333), (tmp_path, 4444)):
        write_header(directory / "v.h", value)
        assert compile_and_read_value(source, **options) == value
    (tmp_path / "v.h").unlink()
    assert compile_and_read_value(source, **options) == 3333


def test_relative_header_depends_on_working_directory(tmp_path, monkeypatch):
    for value in (1111, 2222):
        write_header(tmp_path / str(value) / "v.h", value)
        monkeypatch.chdir(tmp_path / str(value))
        assert compile_and_read_value('#include "v.h"') == value


def test_include_next_is_tracked(tmp_path):
    (tmp_path / "v.h").write_text("#include_next <v.h>")
    for value in (1111, 2222):
        write_header(tmp_path / "next" / "v.h", value)
        assert compile_and_read_value("#include <v.h>", include_path=[tmp_path, tmp_path / "next"]) == value


def test_edit_in_user_cccl_invalidates_entry(tmp_path, compiler_runs):
    (tmp_path / "cuda/std").mkdir(parents=True)
    (tmp_path / "cuda/std/version").write_text("#define NEXT <thrust/deep/v.h>\n#include NEXT")
    for run_count, value in enumerate((1111, 2222), 1):
        write_header(tmp_path / "thrust/deep/v.h", value)
        assert [
            compile_and_read_value("#include <cuda/std/version>", include_path=tmp_path) for _ in range(2)
        ] == [value] * 2
        assert len(compiler_runs) == run_count


def test_unknown_dependencies_disable_caching(tmp_path, unique_comment, compiler_runs):
    for value in (1111, 2222):
        write_header(tmp_path / "v.h", value)
        assert compile_and_read_value('#define NAME "v.h"\n#include NAME', include_path=tmp_path) == value
        compile_source(unique_comment + "__device__ char when[] = __TIME__;", arch=ARCH)
    assert len(compiler_runs) == 4


def test_header_saved_during_compile_is_not_cached(tmp_path, monkeypatch):
    write_header(tmp_path / "v.h", 1111)
    with monkeypatch.context() as patch:
        original = nvrtc.nvrtcCompileProgram
        patch.setattr(
            nvrtc,
            "nvrtcCompileProgram",
            lambda *arguments: (write_header(tmp_path / "v.h", 2222), original(*arguments)),
        )
        assert compile_and_read_value("#include <v.h>", include_path=tmp_path) == 2222
    write_header(tmp_path / "v.h", 1111)
    assert compile_and_read_value("#include <v.h>", include_path=tmp_path) == 1111


def test_failure_is_not_cached(tmp_path):
    with pytest.raises(NVRTCError, match="cannot open source file"):
        compile_and_read_value("#include <v.h>", include_path=tmp_path)
    write_header(tmp_path / "v.h", 1111)
    assert compile_and_read_value("#include <v.h>", include_path=tmp_path) == 1111


@pytest.mark.parametrize(
    ("options", "setting"), [({"no_cache": True}, "1"), ({"time": True}, "1"), ({}, "0")]
)
def test_options_and_environment_bypass_cache(
    unique_comment, compiler_runs, cache_directory, monkeypatch, options, setting
):
    monkeypatch.setenv("CUPOLA_CACHE", setting)
    for _ in range(2):
        compile_source(unique_comment + STORE, arch=ARCH, **options)
    assert (len(compiler_runs), os.listdir(cache_directory)) == (2, [])


def test_explicit_cache_replaces_default_cache(tmp_path, cache_directory, compiler_runs):
    cache, options = InMemoryProgramCache(), {"arch": ARCH, "include_path": tmp_path}
    source, keys = f"#include <v.h>\n{TEMPLATE}", set()
    for value in (1, 1, 2, 2):
        write_header(tmp_path / "v.h", value)
        code = Program(source, "c++", options).compile("cubin", ["constant<VALUE>"], cache=cache)
        assert code.symbol_mapping == {"constant<VALUE>": b"_Z8constantILi%dEEvPi" % value}
        keys.add(make_program_cache_key(code=source, code_type="c++", options=options, target_type="cubin"))
    assert (len(compiler_runs), len(keys), os.listdir(cache_directory)) == (2, 2, [])


def test_processes_share_cache_and_rebuild_corrupt_entry(cache_directory):
    source = f"#include <stdint.h>\n#include <cuda_fp16.h>\n{STORE}"
    assert is_miss_in_new_process(source)
    assert not is_miss_in_new_process(source)
    (entry,) = cache_directory.rglob("*.entry")
    assert (entry.stat().st_mode & 0o77, entry.parent.stat().st_mode & 0o77) == (0, 0)
    entry.write_bytes(entry.read_bytes().replace(b"42", b"43"))
    assert is_miss_in_new_process(source)
    assert not is_miss_in_new_process(source)


def test_unwritable_cache_directory_is_ignored(unique_comment, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CUPOLA_CACHE_DIR", str(tmp_path / "file"))
    assert ".entry store" in compile_to_ptx(unique_comment + STORE)


def test_failed_write_leaves_no_file(tmp_path, monkeypatch):
    def raise_disk_full(*paths):
        raise OSError(28, "No space left on device")

    cache = FileStreamProgramCache(tmp_path)
    monkeypatch.setattr(os, "replace", raise_disk_full)
    cache["key"] = b"value"
    assert (cache.get("key"), os.listdir(tmp_path)) == (None, [])


def test_entries_of_other_keys_and_users_are_misses(tmp_path, monkeypatch):
    cache = FileStreamProgramCache(tmp_path)
    cache.update({"a": b"A", "b": b"B"})
    with monkeypatch.context() as patch:
        patch.setattr(os, "geteuid", lambda: os.getuid() + 1)
        assert cache.get("a") is None
    first, second = tmp_path.glob("*.entry")
    second.write_bytes(first.read_bytes())
    assert [cache.get("a"), cache.get("b")] in ([b"A", None], [None, b"B"])


def test_concurrent_writers_keep_cache_consistent_and_bounded(tmp_path):
    (tmp_path / "notes.txt").write_text("the user's own")

    def write_entries(seed):
        cache = FileStreamProgramCache(tmp_path, max_size_bytes=20_000)
        for index in range(150):
            key = bytes([(seed * 7 + index) % 60])
            cache[key] = key * 1000
            assert cache.get(key) in (None, key * 1000)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write_entries, range(4)))
    cache = FileStreamProgramCache(tmp_path)
    assert 15 <= len(cache) <= 20
    cache.clear()
    assert (len(cache), (tmp_path / "notes.txt").exists()) == (0, True)


@pytest.mark.parametrize("suffix", [" ", "\n"])
def test_include_path_with_trailing_space_is_tracked(tmp_path, suffix):
    for value in (1111, 2222):
        write_header(tmp_path / "v.h", value)
        assert compile_and_read_value("#include <v.h>", include_path=f"{tmp_path}{suffix}") == value


def test_symlinked_header_with_byte_order_mark_includes_beside_the_link(tmp_path):
    write_header(tmp_path / "target/v.h", 9999)
    (tmp_path / "target/outer.h").write_text('\ufeff#include "v.h"')
    (tmp_path / "outer.h").symlink_to("target/outer.h")
    for value in (1111, 2222):
        write_header(tmp_path / "v.h", value)
        assert compile_and_read_value("#include <outer.h>", include_path=tmp_path) == value


def test_header_that_the_scan_misses_disables_caching(tmp_path, monkeypatch, cache_directory):
    monkeypatch.setattr(IncludeScan, "_scan_text", lambda *arguments: None)
    for value in (1111, 2222):
        write_header(tmp_path / "v.h", value)
        assert compile_and_read_value("#include <v.h>", include_path=tmp_path) == value
    assert not list(cache_directory.rglob("*.entry"))


def test_clear_removes_unfinished_files(tmp_path):
    (tmp_path / "0123.entry.4567.unfinished").touch()
    FileStreamProgramCache(tmp_path).clear()
    assert os.listdir(tmp_path) == []
