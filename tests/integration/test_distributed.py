"""Pickles, Dask and MPI."""

import os
import pickle
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest

import cupola
from tests.support.compiling import run_store_kernel

SOURCE = """
__global__ void add(const long long* x, long long* sum) {
    atomicAdd((unsigned long long*)sum, x[blockIdx.x * blockDim.x + threadIdx.x]);
}
template <int power> __global__ void raise(long long* x) {
    long long& item = x[blockIdx.x * blockDim.x + threadIdx.x];
    for (long long i = 1, base = item; i < power; i++) item *= base;
}"""
RECORD_DTYPE = np.dtype([("id", "u1"), ("place", "f8", 2)], align=True)
STORED_ARRAYS = [
    np.arange(6, dtype=np.float16).reshape(2, 3),
    np.array(1 + 2j),
    np.zeros((0, 4), bool),
    np.array([(7, (0.5, -1))], RECORD_DTYPE),
]


def test_format_1_arrays_and_kernel_unpickle():
    arrays, kernel = pickle.loads(Path(__file__).with_name("format-1.pickle").read_bytes())
    for array, expected in zip(arrays, STORED_ARRAYS, strict=True):
        assert isinstance(array, cupola.Array)
        np.testing.assert_array_equal(array.numpy(), expected, strict=True)
    assert run_store_kernel(kernel) == 42
    with pytest.raises(TypeError, match=r"store\(int\*\)"):
        kernel[1, 1](cupola.zeros(1, np.float32))


def test_newer_array_pickle_format_is_rejected(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("cupola.arrays._PICKLE_VERSION", 99)
        pickled = pickle.dumps(cupola.zeros(1))
    with pytest.raises(ValueError, match="format 99, by a newer cupola"):
        pickle.loads(pickled)


def test_dask_result_survives_worker_failure(tmp_path):
    distributed = pytest.importorskip("distributed")

    def compute_cubes(kernels, x):
        x = cupola.to_device(x)  # Copy the input, because Dask may rerun the task.
        kernels["raise<3>"][len(x) // 64, 64](x)
        return x

    def compute_sum(add, x, started, resume):
        started.put(os.getpid())
        resume.wait(60)
        result = cupola.zeros(1, np.int64)
        add[len(x) // 64, 64](x, result)
        return result

    kernels, chunks = cupola.compile(SOURCE), np.arange(8 * 4096).reshape(8, -1)
    cluster_options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **cluster_options) as cluster,
        distributed.Client(cluster) as client,
    ):
        chunk_futures = [client.submit(compute_cubes, kernels, cupola.to_device(chunk)) for chunk in chunks]
        distributed.wait(chunk_futures, timeout=60)
        assert (
            min(client.nbytes([future.key for future in chunk_futures], summary=False).values())
            >= chunks[0].nbytes
        )
        worker_addresses = {
            address
            for worker_addresses in client.who_has(chunk_futures).values()
            for address in worker_addresses
        }
        started, resume = distributed.Queue(), distributed.Event()
        sum_futures = [
            client.submit(compute_sum, kernels.add, future, started, resume) for future in chunk_futures
        ]

        # This worker is executing a task and stores Arrays that other tasks depend on.
        worker_pid = started.get(timeout=60)
        assert worker_pid in client.run(os.getpid, workers=list(worker_addresses)).values()
        os.kill(worker_pid, signal.SIGKILL)
        resume.set()
        results = client.gather(sum_futures)

    assert all(isinstance(result, cupola.Array) for result in results)
    assert [result.numpy()[0] for result in results] == (chunks**3).sum(axis=1).tolist()


def test_two_mpi_ranks_exchange_arrays(tmp_path, environment):
    mpiexec = shutil.which("mpiexec", path=os.path.dirname(sys.executable))
    if not (mpiexec and find_spec("mpi4py") and find_spec("torch")):
        pytest.skip("needs mpich, mpi4py and PyTorch")
    example = Path(__file__).parents[2] / "examples/mpi_and_nccl.py"
    process = subprocess.run(
        [mpiexec, "-n", "2", sys.executable, example],
        cwd=tmp_path,
        env=environment | {"CUPOLA_DEVICE": "cpu", "GLOO_SOCKET_IFNAME": "lo"},
        capture_output=True,
        text=True,
    )
    assert process.returncode == 0, process.stderr
    assert "from 2 rank(s)" in process.stdout
