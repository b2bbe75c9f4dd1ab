"""Device resources and green contexts."""

import gc

import numpy as np
import pytest

from cupola.bindings import driver
from cupola.core import (
    ContextOptions,
    DeviceResources,
    SMResource,
    SMResourceOptions,
    StreamOptions,
    WorkqueueResource,
    WorkqueueResourceOptions,
)
from tests.support.texturing import launch_and_read

requires_gpu = pytest.mark.gpu


def split_sm_groups(device, count):
    all_sms = device.resources.sm
    return all_sms.split(SMResourceOptions(count=[max(all_sms.min_partition_size, 8)] * count))[0]


def create_green_context(device):
    return device.create_context(ContextOptions(split_sm_groups(device, 1)))


def find_used_sms(stream):
    return set(launch_and_read(stream, "get_sm_id", count=2048, grid=2048, block=512, dtype=np.uint32))


@pytest.mark.parametrize("cls", [DeviceResources, SMResource, WorkqueueResource])
def test_direct_instantiation_raises(cls):
    with pytest.raises(RuntimeError):
        cls()


@pytest.mark.parametrize("invalid_options", [{"sharing_scope": "all"}, {"concurrency_limit": 0}])
def test_invalid_workqueue_options(invalid_options):
    with pytest.raises(ValueError, match=r"green_ctx_balanced|concurrency_limit"):
        WorkqueueResourceOptions(**invalid_options)


@requires_gpu
def test_splitting(device, stream):
    all_sms = device.resources.sm
    assert all_sms.sm_count == device.properties.multiprocessor_count
    assert all_sms.sm_count == device.context.resources.sm.sm_count == stream.resources.sm.sm_count
    assert 0 < all_sms.min_partition_size <= all_sms.sm_count
    assert (all_sms.coscheduled_alignment % 2, all_sms.flags) == (0, 0)
    assert driver.CUdevResource(_ptr=all_sms.handle).sm.smCount == all_sms.sm_count
    for dry_run in (False, True):
        groups, remainder = all_sms.split(SMResourceOptions(count=(8, 8)), dry_run=dry_run)
        assert [group.sm_count for group in (*groups, remainder)] == [8, 8, all_sms.sm_count - 16]
    with pytest.raises(ValueError, match=r"dry.run"):
        device.create_context(ContextOptions(groups[:1]))
    (default_group,), _ = all_sms.split(SMResourceOptions())
    assert default_group.sm_count >= all_sms.min_partition_size
    for invalid_options in (
        {"count": -1},
        {"count": ()},
        {"count": (8, 8), "coscheduled_sm_count": (2, 2, 2)},
    ):
        with pytest.raises(ValueError, match="count"):
            all_sms.split(SMResourceOptions(**invalid_options))


@requires_gpu
def test_features_that_require_cuda_13_1(device):
    uneven_options = SMResourceOptions(count=(8, 16))
    if driver.cuDriverGetVersion()[1] < 13010:
        with pytest.raises(RuntimeError, match=r"13\.1"):
            device.resources.sm.split(uneven_options)
        with pytest.raises(RuntimeError, match=r"13\.1"):
            _ = device.resources.workqueue
        return
    groups, _ = device.resources.sm.split(uneven_options)
    assert [group.sm_count for group in groups] == [8, 16]
    workqueue = device.resources.workqueue
    workqueue.configure(WorkqueueResourceOptions("green_ctx_balanced", 2))
    configured_workqueue = device.create_context(ContextOptions([groups[0], workqueue])).resources.workqueue
    assert (
        configured_workqueue.sharing_scope,
        configured_workqueue.concurrency_limit,
        configured_workqueue.device,
    ) == ("green_ctx_balanced", 2, device)


@requires_gpu
def test_invalid_context_options(device):
    for empty_options in (None, ContextOptions([])):
        with pytest.raises(ValueError, match="resource"):
            device.create_context(empty_options)
    with pytest.raises(TypeError):
        device.create_context(ContextOptions([8]))
    with pytest.raises(ValueError, match="non-blocking"):
        create_green_context(device).create_stream(StreamOptions(nonblocking=False))


@requires_gpu
def test_kernels_run_only_on_assigned_sms(device):
    groups = split_sm_groups(device, 2)
    contexts = [device.create_context(ContextOptions([group])) for group in groups]
    streams = [context.create_stream() for context in contexts]
    for group, context, stream in zip(groups, contexts, streams, strict=True):
        assert context.is_green
        assert context != device.context
        assert (stream.context, stream.device, stream.record().context) == (context, device, context)
        assert context.resources.sm.sm_count == stream.resources.sm.sm_count == group.sm_count
    first_sms, second_sms = map(find_used_sms, streams)
    assert len(first_sms) == len(second_sms) == groups[0].sm_count
    assert not first_sms & second_sms
    assert not device.context.is_green


@requires_gpu
def test_current_green_context(device):
    context = create_green_context(device)
    previous_context = device.set_current(context)
    try:
        assert device.context == context
        assert len(find_used_sms(device.default_stream)) == context.resources.sm.sm_count
        assert len(find_used_sms(device.create_stream())) == context.resources.sm.sm_count
        with pytest.raises(RuntimeError, match="current"):
            context.close()
    finally:
        assert device.set_current(previous_context) == context
    context.close()
    assert context.is_closed
    with pytest.raises(RuntimeError, match="closed"):
        _ = context.resources


@requires_gpu
def test_streams_and_events_outlive_a_closed_context(device, stream):
    context = create_green_context(device)
    sm_count, green_stream = context.resources.sm.sm_count, context.create_stream()
    context.close()
    gc.collect()
    assert len(find_used_sms(green_stream)) == sm_count
    event = green_stream.record()
    green_stream.close()
    stream.wait(event)
    event.sync()
    assert event.is_done
