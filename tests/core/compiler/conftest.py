import pytest

from cupola.bindings.checked import nvrtc


@pytest.fixture(autouse=True)
def cache_directory(tmp_path_factory, monkeypatch):
    """An empty disk cache. The in-memory cache still has the results of earlier tests."""
    directory = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("CUPOLA_CACHE_DIR", str(directory))
    monkeypatch.delenv("CUPOLA_CACHE", raising=False)
    return directory


@pytest.fixture
def compiler_runs(monkeypatch):
    """The arguments of each call to nvrtcCompileProgram."""
    runs, compile_program = [], nvrtc.nvrtcCompileProgram

    def record_call(*arguments):
        runs.append(arguments)
        return compile_program(*arguments)

    monkeypatch.setattr(nvrtc, "nvrtcCompileProgram", record_call)
    return runs


@pytest.fixture
def unique_comment(request):
    """A comment that gives a source a cache key that no other test has."""
    return f"// {request.node.nodeid}\n"
