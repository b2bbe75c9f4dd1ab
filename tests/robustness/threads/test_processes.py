"""Initialization, fork, spawn and exit, each tested in a subprocess."""

import pytest

from tests.robustness.threads.helpers import PREAMBLE, run_program


def test_concurrent_first_use_from_sixteen_threads(tmp_path):
    program = """
        import importlib, itertools, sys, threading
        import numpy as np, cupola
        from tests.robustness.threads.helpers import run_concurrently

        def use_high_level_api(index):
            array = cupola.zeros(4, "i4")
            cupola.compile("__global__ void k(int* x) { x[threadIdx.x] = 5; }").k[1, 4](array)
            assert set(array.numpy()) == {5}

        def use_recording(index):
            with cupola.record() as recording:
                array = cupola.zeros(4, "i4")
            recording()

        def use_core(index):
            from cupola.core import Device, PinnedMemoryResource
            stream = Device().create_stream()
            PinnedMemoryResource().allocate(8, stream=stream).fill(1, stream=stream)
            stream.record().sync()

        def use_bindings(index):
            from cupola.bindings import driver, nvrtc, runtime
            assert driver.cuInit(0) == (driver.CUresult.CUDA_SUCCESS,)
            assert nvrtc.nvrtcVersion()[0] is nvrtc.nvrtcResult.NVRTC_SUCCESS
            assert type(driver.CUmemPoolProps().location) is driver.CUmemLocation
            assert type(driver.cuDeviceGet(0)[1]) is driver.CUdevice

        def create_import_job(name):
            return lambda index: importlib.import_module(f"cupola.{name}")

        jobs = [use_high_level_api, use_recording, use_core, use_bindings]
        jobs += map(create_import_job, ["core.graph", "core.utils", "core.texture"])
        jobs += [lambda index: cupola.is_available()]
        run_concurrently(lambda index: jobs[index % len(jobs)](index))
    """
    run_program(program, CUPOLA_CACHE_DIR=str(tmp_path))


def test_child_forked_during_submissions_raises_without_deadlock():
    program = """
        import faulthandler, warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        with cupola.record() as recording:
            kernels.increment[1, 1](array)
        event, counts = stream.record(), []
        array.fill(0)

        def submit_continuously():
            thread_stream = device.create_stream()
            while not flag[0]:
                recording(thread_stream), kernels.increment[1, 1, thread_stream](array), thread_stream.sync()
                counts.append(2)

        threads = [threading.Thread(target=submit_continuously, daemon=True) for _ in range(4)]
        [thread.start() for thread in threads]
        for _ in range(4):
            time.sleep(0.01)
            if not os.fork():
                faulthandler.register(signal.SIGALRM, chain=True)
                signal.alarm(20)
                for operation in (
                    recording, stream.sync, event.sync, device.sync, array.numpy, stream.record,
                    cupola.record,
                    lambda: kernels.fill[1, 1, stream](array, 0), lambda: recording.graph.upload(stream),
                ):
                    try:
                        operation()
                    except CUDAError as error:
                        assert "fork" in str(error), (operation, error)
                    else:
                        raise AssertionError(operation)
                recording.graph.close(), array.close(), stream.close()
                sys.exit()
            assert os.wait()[1] == 0
        flag[0] = 1
        [thread.join() for thread in threads]
        assert array.numpy()[0] == sum(counts)
    """
    run_program(PREAMBLE, program)


def test_child_forked_before_initialization_can_use_device():
    program = """
        import os, cupola, cupola.core.graph
        from cupola.core import Device, Program, launch
        zeros, child = cupola.zeros, os.fork()
        assert not zeros(4).numpy().any()
        assert not child or os.wait()[1] == 0
    """
    run_program(program, OPENBLAS_NUM_THREADS="1")


@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_spawned_process_receives_kernels_and_arrays(tmp_path, method):
    (tmp_path / "jobs.py").write_text(
        "def fill_array(kernels, x):\n    kernels.fill[1, 2](x, 9)\n    return x\n"
    )
    program = f"""
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor
        sys.path.append({str(tmp_path)!r})
        from jobs import fill_array
        array.fill(1)
        with ProcessPoolExecutor(1, multiprocessing.get_context({method!r})) as pool:
            print(pool.submit(fill_array, kernels, array).result().numpy())
    """
    assert run_program(PREAMBLE, program) == "[9 9 1 1]\n"


PENDING_WORK_PROGRAMS = {
    "nonterminating kernel": """
        with cupola.record() as recording:
            kernels.spin[1, 1](pinned)
        recording(stream)
        host_launch(stream, lambda: None)
        builder = device.create_graph_builder().begin_building()
        exported = cupola.zeros(4, stream=stream).__dlpack__(stream=-1)
    """,
    "callbacks": """
        for _ in range(1000):
            host_launch(stream, lambda references=[cupola.zeros(4)]: (time.sleep(0.01), references.clear()))
    """,
    "daemon threads": """
        def submit_forever(thread_stream):
            while True:
                kernels.increment[1, 1, thread_stream](array)
                cupola.zeros(1 << 17, stream=thread_stream).numpy()
                thread_stream.sync()
        for _ in range(4):
            threading.Thread(target=submit_forever, args=(device.create_stream(),), daemon=True).start()
        time.sleep(0.2)
    """,
}


@pytest.mark.parametrize("work", PENDING_WORK_PROGRAMS)
def test_exit_with_pending_work_prints_no_errors(work):
    run_program(PREAMBLE, PENDING_WORK_PROGRAMS[work])


@pytest.mark.parametrize(
    ("submission", "wait"),
    [
        ("print_message[1, 1, stream]()", "stream.sync()"),
        ("recording(stream)", "stream.sync()"),
        ("launch_by_handle()", "stream.sync()"),
        ("recording(stream)", "event.sync()"),
    ],
)
def test_sync_of_completed_work_flushes_printf(submission, wait):
    program = f"""
        import ctypes, time, cupola
        from cupola.bindings.checked import driver

        def launch_by_handle():
            driver.cuLaunchKernel(int(print_message.handle), 1, 1, 1, 1, 1, 1, 0, stream.handle, 0, 0)

        device = cupola.core.Device()
        device.set_current()
        stream = device.create_stream()
        print_message = cupola.compile('__global__ void k() {{ printf("kernel "); }}').k
        with cupola.record() as recording:
            print_message[1, 1]()
        stream.sync()
        {submission}
        event = stream.record()
        time.sleep(0.1)
        {wait}
        ctypes.CDLL(None).fflush(None)
        print("host", flush=True)
    """
    assert run_program(program) == "kernel host\n"
