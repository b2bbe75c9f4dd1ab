"""Sum each rank's histogram with MPI and with NCCL. Both import cupola's memory through DLPack.

Start one rank for each GPU: `mpiexec -n 2 python mpi_and_nccl.py`. It needs mpi4py and PyTorch. Add `--cuda-
aware` if your MPI can read device memory. With no GPU, Gloo replaces NCCL.
"""

import sys
import tempfile

import numpy as np
import torch
import torch.distributed as dist
from mpi4py import MPI

import cupola
from cupola.core import Device, LegacyPinnedMemoryResource

SOURCE = """
__global__ void count_squares(long long first_value, int bin_count, int* counts) {
    long long n = first_value + blockIdx.x * blockDim.x + threadIdx.x;
    atomicAdd(&counts[n * n % bin_count], 1);
}"""
BLOCK_COUNT, BLOCK_SIZE, BIN_COUNT = 64, 256, 10

world, on_gpu = MPI.COMM_WORLD, cupola.is_available()
device = Device(world.Split_type(MPI.COMM_TYPE_SHARED).rank if on_gpu else 0)
device.set_current()
kernels = cupola.compile(SOURCE)
expected = np.bincount(np.arange(world.size * BLOCK_COUNT * BLOCK_SIZE) ** 2 % BIN_COUNT, minlength=BIN_COUNT)


def compute_histogram():
    counts = cupola.zeros(BIN_COUNT, np.int32)
    kernels.count_squares[BLOCK_COUNT, BLOCK_SIZE](world.rank * BLOCK_COUNT * BLOCK_SIZE, BIN_COUNT, counts)
    return counts


# MPI is not stream-ordered, so synchronize the device first. Any MPI can read pinned memory.
counts = message = compute_histogram()
if on_gpu and "--cuda-aware" not in sys.argv:
    message = counts.copy_to(LegacyPinnedMemoryResource().allocate(counts.nbytes))
device.sync()
world.Allreduce(MPI.IN_PLACE, [message, MPI.INT32_T])
if message is not counts:
    counts.copy_from(message)
np.testing.assert_array_equal(counts.numpy(), expected)

# NCCL runs on PyTorch's stream, which cupola orders with its own, so the host does not wait.
with tempfile.TemporaryDirectory(dir=".") as directory:  # The rendezvous file is in rank 0's directory.
    store = dist.FileStore(f"{world.bcast(directory)}/store", world.size)
    dist.init_process_group("nccl" if on_gpu else "gloo", store=store, rank=world.rank, world_size=world.size)
    counts = compute_histogram()
    dist.all_reduce(torch.from_dlpack(counts))
    np.testing.assert_array_equal(counts.numpy(), expected)
    dist.destroy_process_group()
    del store
    world.Barrier()

if world.rank == 0:
    print(f"The last digits of squares, from {world.size} rank(s): {counts.numpy()}")
