"""The caches that users create, and their keys."""

import pytest

from cupola.core import ObjectCode, Program, ProgramOptions
from cupola.core.utils import (
    FileStreamProgramCache,
    InMemoryProgramCache,
    ProgramCacheResource,
    make_program_cache_key,
)
from tests.support.compiling import ARCH, STORE, run_store_kernel


@pytest.fixture(params=["memory", "disk"])
def create_cache(request, tmp_path):
    if request.param == "memory":
        return InMemoryProgramCache
    return lambda **limit: FileStreamProgramCache(tmp_path / "a cache", **limit)


def compute_key(
    code=STORE, target_type="cubin", name_expressions=(), extra_digest=None, code_type="c++", **options
):
    return make_program_cache_key(
        code=code,
        code_type=code_type,
        options=ProgramOptions(**{"arch": ARCH} | options),
        target_type=target_type,
        name_expressions=name_expressions,
        extra_digest=extra_digest,
    )


def test_cache_stores_bytes(create_cache, tmp_path):
    (tmp_path / "code").write_bytes(b"file")
    with create_cache() as cache:
        cache["é"] = b"old"
        cache["é".encode()] = bytearray(b"new")
        cache.update({"view": memoryview(b"view")})
        cache.update(
            [("code", ObjectCode.from_cubin(b"code")), ("file", ObjectCode.from_cubin(tmp_path / "code"))]
        )
        assert [cache[key] for key in ("é", "view", "code", "file")] == [b"new", b"view", b"code", b"file"]
        del cache["view"]
        assert (len(cache), cache.get("view"), cache.get("view", b"else")) == (3, None, b"else")
        for operation in (cache.__getitem__, cache.__delitem__):
            with pytest.raises(KeyError):
                operation("view")
        cache.clear()
        assert len(cache) == 0


def test_least_recently_used_entry_is_evicted(create_cache):
    cache = create_cache(max_size_bytes=100)
    cache["a"] = cache["b"] = bytes(50)
    assert cache["a"] == bytes(50)
    cache["c"] = bytes(50)
    assert [key for key in "abc" if cache.get(key)] == ["a", "c"]
    cache["huge"] = bytes(101)
    assert cache.get("huge") is None


def test_invalid_arguments(create_cache):
    with pytest.raises(ValueError, match="max_size_bytes"):
        create_cache(max_size_bytes=0)
    with pytest.raises(TypeError, match="keys"):
        create_cache()[3]
    with pytest.raises(TypeError, match="values"):
        create_cache()["key"] = "text"
    with pytest.raises(TypeError, match="abstract"):
        ProgramCacheResource()


def test_directory_is_shared_between_instances(tmp_path):
    FileStreamProgramCache(tmp_path)["key"] = b"value"
    assert FileStreamProgramCache(str(tmp_path))["key"] == b"value"


def test_compile_uses_custom_cache(device):
    class CountingCache(InMemoryProgramCache):
        writes = 0

        def __setitem__(self, key, value):
            self.writes += 1
            super().__setitem__(key, value)

    cache = CountingCache()
    first, second = (Program(STORE, "c++").compile("cubin", cache=cache) for _ in range(2))
    assert (cache.writes, len(cache), second.code, second.name) == (1, 1, first.code, first.name)
    assert run_store_kernel(second.get_kernel("store")) == 42
    entry = cache[compute_key(arch=f"sm_{device.arch}")]
    assert run_store_kernel(ObjectCode.from_cubin(entry).get_kernel("store")) == 42


def test_key_covers_every_input():
    keys = [
        compute_key(),
        compute_key(code=STORE + " "),
        compute_key(target_type="ptx"),
        compute_key(name_expressions=["store"]),
        compute_key(extra_digest=b"x"),
        compute_key(arch="sm_90"),
        compute_key(name="other"),
        compute_key(define_macro="A"),
    ]
    assert len(set(keys)) == len(keys)
    assert (compute_key(), len(compute_key())) == (keys[0], 32)
    assert compute_key(name_expressions=["a", "b"]) == compute_key(name_expressions=("b", "a"))


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ({"time": "file", "extra_digest": b"x"}, ValueError),
        ({"use_pch": "file"}, ValueError),
        ({"code_type": "fortran"}, ValueError),
        ({"target_type": "fatbin"}, ValueError),
        ({"code": STORE.encode()}, TypeError),
        ({"name_expressions": [3]}, TypeError),
    ],
)
def test_invalid_key_arguments(arguments, error):
    with pytest.raises(error):
        compute_key(**arguments)
