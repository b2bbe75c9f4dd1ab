"""An operator gives the same results on the arrays of every framework."""

import numpy as np
import pytest

import cupola
from tests.support.frameworks import create_library_array

X = np.arange(6, dtype=np.float32).reshape(2, 3)
Y = X[::-1] + 1


@pytest.fixture(params=["cupola", "torch", "jax", "cupy"])
def convert(request):
    return lambda host: create_library_array(request.param, host)


def assert_equal(array, expected):
    np.testing.assert_array_equal(
        array.numpy() if isinstance(array, cupola.Array) else array.tolist(), expected
    )


def test_output_is_of_the_callers_kind(operators, convert):
    x = convert(X)
    z = operators.multiply(x, convert(Y))
    assert type(z) is type(x)
    assert_equal(z, X * Y)


def test_optional_array_and_scalar(operators, convert):
    assert_equal(operators.multiply(convert(X), convert(Y), convert(X), scale=2), 2 * X * Y + X)


def test_several_outputs_and_a_filled_temporary(operators, convert):
    result = operators.total(convert(X), start=0.5)
    assert_equal(result["total"], 15.5)
    assert_equal(result["sign"], [1])


def test_views(operators, convert):
    assert_equal(operators.swap_rows(convert(X)), X[::-1].ravel())


def test_returned_mutated_input(operators, convert):
    assert_equal(operators.scale_in_place(convert(X), 3.0), 3 * X)


def test_pointers_in_a_struct(kernels, convert):
    @cupola.custom_op
    def copy_into(source, destination):
        kernels.copy_pair[1, 32]({"source": source, "destination": destination[1]}, source.size)
        return destination

    assert_equal(copy_into(convert(Y[0]), convert(X)), [X[0], Y[0]])


def test_empty_arrays(operators, convert):
    assert tuple(operators.multiply(convert(X[:0]), convert(Y[:0])).shape) == (0, 3)


def test_function_sees_numpy_attributes(convert):
    attributes = []

    @cupola.custom_op
    def inspect_array(x):
        attributes.append((x.shape, x.dtype, x.ndim, x.size, x.itemsize, x.nbytes, len(x)))
        return cupola.zeros_like(x, np.int32)

    assert_equal(inspect_array(convert(X)), np.zeros((2, 3)))
    assert attributes == [((2, 3), np.float32, 2, 6, 4, 24, 2)]


def test_wrong_dtype_is_rejected(operators, convert):
    with pytest.raises(TypeError, match=r"argument 2 .*int32"):
        operators.multiply(convert(X), convert(Y.astype(np.int32)))


def test_allocation_after_an_error_gives_an_array(operators, convert):
    with pytest.raises(TypeError):
        operators.multiply(convert(X), "y")
    assert type(cupola.empty(1)) is cupola.Array


@pytest.mark.parametrize("library", ["torch", "cupy"])
def test_strided_input_is_copied_only_if_it_is_read(operators, library):
    x = create_library_array(library, X)
    assert_equal(operators.multiply(x.T, x.T), (X * X).T)
    with pytest.raises(ValueError, match="writes its input x, which must be C-contiguous"):
        operators.scale_in_place(x.T, 2.0)
    assert_equal(x, X)


def test_frameworks_cannot_be_mixed(operators):
    with pytest.raises(TypeError, match="one framework, but got those of cupola and torch"):
        operators.multiply(create_library_array("torch", X), cupola.to_device(Y))
