"""`_StridedLayout`, with NVIDIA's class and NumPy as oracles."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cupola.core.interop._strided_layout import _StridedLayout
from cupola.core.utils import StridedMemoryView

NvidiaLayout = pytest.importorskip("cuda.core._layout")._StridedLayout

PROPERTIES = [name for name, member in vars(_StridedLayout).items() if isinstance(member, property)]
axes = st.integers(-4, 3)
extents = st.sampled_from([0, 1, 1, 2, 2, 3, 4, 4, 6, 8])
shapes = st.lists(extents, max_size=4).map(tuple)
orders = st.integers(0, 4).flatmap(lambda ndim: st.permutations(range(ndim))).map(tuple)
sizes = st.sampled_from([1, 2, 4, 8, 16])
pointers = st.sampled_from([0, 2, 8, 64])
bounds = st.none() | st.integers(-5, 5)
keys = st.integers(-3, 3) | st.builds(slice, bounds, bounds, st.sampled_from([None, 2, -1, -3]))
ARGUMENTS = {
    "to_dense": [st.sampled_from("CFKX") | orders],
    "permuted": [orders],
    "reshaped": [st.lists(extents | st.just(-1), max_size=4).map(tuple)],
    "flattened": [axes, axes, st.none() | st.integers(0, 15)],
    "squeezed": [],
    "unsqueezed": [axes | st.lists(axes, max_size=2).map(tuple)],
    "broadcast_to": [shapes],
    "repacked": [sizes, pointers, axes, st.booleans()],
    "max_compatible_itemsize": [sizes, pointers, axes],
    "sliced": [keys | st.lists(keys, max_size=3).map(tuple)],
    "required_size_in_bytes": [],
    "flattened_axis_mask": [],
}


@st.composite
def layout_pairs(draw):
    """Generate equal layouts as instances of cupola's class and NVIDIA's class."""
    shape, itemsize, kind = draw(shapes), draw(sizes), draw(st.integers(0, 3))
    if kind < 2:
        order = tuple(draw(st.permutations(range(len(shape)))))
        pair = [cls.dense(shape, itemsize, order if kind else "C") for cls in (_StridedLayout, NvidiaLayout)]
    else:
        strides = draw(st.none() | st.tuples(*[st.integers(-4, 12)] * len(shape)))
        pair = [cls(shape, strides, itemsize) for cls in (_StridedLayout, NvidiaLayout)]
    return [layout[1:] for layout in pair] if shape and shape[0] > 1 and draw(st.booleans()) else pair


def call_method(layout, method, arguments):
    try:
        result = getattr(layout, method)(*arguments)
    except ValueError:
        return ValueError
    if method == "reshaped":  # The stride of an axis of extent 1 is unspecified.
        return result.shape, repr(result.squeezed())
    return repr(result)


@given(layout_pairs())
def test_properties(pair):
    actual, expected = ({name: getattr(layout, name) for name in PROPERTIES} for layout in pair)
    assert actual == expected


@pytest.mark.parametrize("method", ARGUMENTS)
@settings(max_examples=60)
@given(pair=layout_pairs(), data=st.data())
def test_methods(method, pair, data):
    arguments = [data.draw(strategy) for strategy in ARGUMENTS[method]]
    assert call_method(pair[0], method, arguments) == call_method(pair[1], method, arguments)


def test_construction():
    assert _StridedLayout((2, 3), (12, 4), 4, divide_strides=True) == _StridedLayout.dense((2, 3), 4)
    assert _StridedLayout.dense_like(_StridedLayout((2, 3), (1, 8), 4)).strides == (1, 2)
    for invalid_arguments in [((-1,), None, 1), ((2,), (1, 1), 1), ((2,), None, 0), ((2,), (3,), 2, True)]:
        with pytest.raises(ValueError, match=r"shape|strides"):
            _StridedLayout(*invalid_arguments)


def test_view_accepts_new_layout():
    array = np.arange(48, dtype=np.float32).reshape(6, 8)
    view = StridedMemoryView.from_any_interface(array, -1)
    subview = view.view(view._layout[1:5:2, ::-1].permuted((1, 0)))
    np.testing.assert_array_equal(np.from_dlpack(subview), array[1:5:2, ::-1].T)
    pairs = view.view(view._layout.repacked(8), np.complex64)
    np.testing.assert_array_equal(np.from_dlpack(pairs), array.view(np.complex64))
