"""The errors that the CPU device finds in uses of `cp.async` and `mbarrier`."""

import numpy as np
import pytest

import cupola
from cupola.bindings.errors import CUDAError
from cupola.cpu.selection import uses_cpu
from tests.cpu.instructions.snippets import run_snippet

pytestmark = pytest.mark.skipif(not uses_cpu(), reason="on a GPU these programs hang or are undefined")

TWO_COPY_GROUPS = """
    cp.async.ca.shared.global [tile], [handle], 4; cp.async.commit_group;
    cp.async.ca.shared.global [tile + 4], [handle + 4], 4; cp.async.commit_group;
"""


def run_single_thread(device, text):
    source = cupola.to_device(np.uint32([10, 20]))
    return run_snippet(device, 80, text, np.zeros((1, 1), np.uint32), 1, source).item()


@pytest.mark.parametrize(
    ("wait", "offset", "expected"), [("wait_group 1", 0, 10), ("wait_group 0", 4, 20), ("wait_all", 4, 20)]
)
def test_a_wait_completes_the_older_groups(device, wait, offset, expected):
    text = f"{TWO_COPY_GROUPS} cp.async.{wait}; ld.shared.u32 y0, [tile + {offset}];"
    assert run_single_thread(device, text) == expected


@pytest.mark.parametrize(("wait", "offset"), [("", 0), ("cp.async.wait_group 1;", 4)])
def test_a_copy_without_its_wait_is_reported_and_delivers_no_data(device, monkeypatch, wait, offset):
    text = f"{TWO_COPY_GROUPS} {wait} ld.shared.u32 y0, [tile + {offset}];"
    monkeypatch.setenv("CUPOLA_CHECKS", "bounds")
    assert run_single_thread(device, text) == 0xFFFFFFFF
    monkeypatch.setenv("CUPOLA_CHECKS", "all")
    with pytest.raises(CUDAError, match="race"):
        run_single_thread(device, text)


def test_ldmatrix_reports_a_pending_copy_but_not_uninitialized_padding(device, monkeypatch):
    monkeypatch.setenv("CUPOLA_CHECKS", "all")
    text = """setp.eq.u32 p, thread, 0; @p cp.async.ca.shared.global [tile], [handle], 4; {wait}
        mov.u32 x0, tile; mad.lo.u32 x0, thread, 16, x0; ldmatrix.sync.aligned.m8n8.x1.shared.b16 y0, [x0];"""
    inputs, source = np.zeros((32, 1), np.uint32), cupola.to_device(np.uint32([10]))
    assert run_snippet(device, 80, text.format(wait="cp.async.wait_all;"), inputs, 1, source)[0] == 10
    with pytest.raises(CUDAError, match="race"):
        run_snippet(device, 80, text.format(wait=""), inputs, 1, source)


def test_a_predicate_makes_a_copy_ignore_its_source(device):
    text = """setp.eq.u32 p, x0, 0; cp.async.ca.shared.global [tile], [handle + 4096], 4, p;
        cp.async.wait_all; ld.shared.u32 y0, [tile];"""
    assert run_single_thread(device, text) == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            """mbarrier.init.shared.b64 [tile], 3; mbarrier.arrive.shared.b64 handle, [tile];
            again: mbarrier.test_wait.shared.b64 p, [tile], handle; @!p bra again;""",
            "can never complete.*an mbarrier whose pending count is 2",
        ),
        ("mbarrier.init.shared.b64 [tile], x0;", "invalid mbarrier count.*0 is not between 1 and 1048575"),
        (
            """mbarrier.init.shared.b64 [tile], 1; mbarrier.inval.shared.b64 [tile];
            mbarrier.arrive.shared.b64 _, [tile];""",
            "use of an invalid mbarrier",
        ),
        (
            "mbarrier.init.shared.b64 [tile], 2; mbarrier.arrive.noComplete.shared.b64 handle, [tile], 3;",
            "3 arrive, and the pending count is 2",
        ),
    ],
    ids=["deadlock", "count", "invalidated", "underflow"],
)
def test_misuse_of_an_mbarrier_is_a_fault(device, text, message):
    with pytest.raises(CUDAError, match=message):
        run_single_thread(device, text)


def test_the_state_of_an_arrival_has_the_pending_count(device):
    text = """mbarrier.init.shared.b64 [tile], 9; mbarrier.arrive.noComplete.shared.b64 handle, [tile], 2;
        mbarrier.arrive.noComplete.shared.b64 handle, [tile], 1; mbarrier.pending_count.b64 y0, handle;"""
    assert run_single_thread(device, text) == 7
