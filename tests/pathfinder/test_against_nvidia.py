"""Comparison with NVIDIA's pathfinder: the same names, and the same results for the same installation."""

import dataclasses
import inspect
import pickle

import pytest

from cupola import pathfinder

nvidia_pathfinder = pytest.importorskip("cuda.pathfinder", minversion="1.10")
NAMES = [name for name in dir(nvidia_pathfinder) if not name.startswith("_")]


def test_public_names_match_nvidia():
    assert len(NAMES) == 24
    for name in NAMES:
        actual, expected = getattr(pathfinder, name), getattr(nvidia_pathfinder, name)
        if name.isupper():
            assert actual == expected
        elif isinstance(expected, type) and issubclass(expected, Exception):
            assert [base.__name__ for base in actual.__mro__] == [base.__name__ for base in expected.__mro__]
        else:
            assert list(inspect.signature(actual).parameters) == list(inspect.signature(expected).parameters)


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith("Lo")])
def test_result_classes_match_nvidia_dataclasses(name):
    fields = [field.name for field in dataclasses.fields(getattr(nvidia_pathfinder, name))]
    values = {field: f"/{field}" for field in fields}
    actual, expected = getattr(pathfinder, name)(**values), getattr(nvidia_pathfinder, name)(**values)
    assert repr(actual) == repr(expected)
    assert dataclasses.asdict(actual) == values
    assert pickle.loads(pickle.dumps(actual)) == actual != dataclasses.replace(actual, found_via="other")
    assert (type(actual).__hash__ is None) == (type(expected).__hash__ is None)


@pytest.mark.parametrize("name", [name for name in NAMES if name.startswith(("find", "load", "locate"))])
def test_an_unknown_name_raises_the_same_error(name):
    exception_names = []
    for package in (pathfinder, nvidia_pathfinder):
        with pytest.raises(Exception, match="nonsense") as caught:
            getattr(package, name)("nonsense")
        exception_names.append(caught.type.__name__)
    assert exception_names[0] == exception_names[1]


@pytest.mark.parametrize("layout", ["newest wheels", "oldest wheels", "CUDA_PATH"])
def test_every_file_resolves_to_the_same_path_as_nvidia(installation, layout):
    from cuda.pathfinder._binaries.supported_nvidia_binaries import SITE_PACKAGES_BINDIRS
    from cuda.pathfinder._dynamic_libs.lib_descriptor import LIB_DESCRIPTORS
    from cuda.pathfinder._headers.header_descriptor import HEADER_DESCRIPTORS

    def get_directory(wheel_roots, toolkit_directory):
        if layout == "CUDA_PATH":
            return f"toolkit/{toolkit_directory}"
        return f"site-packages/{wheel_roots[0 if layout == 'newest wheels' else -1]}"

    installation.install_driver(13000)
    installation.set_path_variables(CUDA_PATH="toolkit")
    libraries = {
        name: descriptor.linux
        for name, descriptor in LIB_DESCRIPTORS.items()
        if descriptor.linux and descriptor.linux.site_packages
    }
    # Copies of one empty library, so that only one compilation is needed.
    empty_library = installation.create_library("blank/blank.so")
    with open(empty_library, "rb") as file:
        binary = file.read()
    for descriptor in libraries.values():
        soname = descriptor.sonames[-1 if layout == "oldest wheels" else 0]
        with open(
            installation.create_file(
                f"{get_directory(descriptor.site_packages, descriptor.anchor_rel_dirs[0])}/{soname}"
            ),
            "wb",
        ) as file:
            file.write(binary)
    for descriptor in HEADER_DESCRIPTORS.values():
        directory = get_directory(descriptor.site_packages_dirs, descriptor.anchor_include_rel_dirs[0])
        installation.create_file(f"{directory}/{descriptor.header_basename}")
    for tool, wheel_roots in SITE_PACKAGES_BINDIRS.items():
        installation.create_file(f"{get_directory(wheel_roots, 'bin')}/{tool}")
    for name in nvidia_pathfinder.SUPPORTED_STATIC_LIBS:
        installation.create_file(f"toolkit/lib64/lib{name}.a")
    installation.create_file(
        f"{get_directory(['nvidia/cu13/lib', 'nvidia/cuda_runtime/lib'], 'lib')}/libcudadevrt.a"
    )
    installation.create_file(
        f"{get_directory(['nvidia/cu13', 'nvidia/cuda_nvcc'], '')}/nvvm/libdevice/libdevice.10.bc"
    )
    for name in ("nccl", "nvshmem"):
        installation.create_file(f"{get_directory([f'nvidia/{name}'], '')}/lib/lib{name}_device.bc")
    if layout == "CUDA_PATH":  # The loader's search takes precedence and would find system libraries.
        libraries = [name for name in libraries if name.startswith(("nvpl", "cupauli", "custab"))]
    expression = f"""[
        [locate(name) for name in {list(libraries)}],
        [vars(p.locate_nvidia_header_directory(name)) for name in {list(HEADER_DESCRIPTORS)}],
        [p.find_nvidia_binary_utility(name) for name in p.SUPPORTED_BINARY_UTILITIES],
        [vars(p.locate_static_lib(name)) for name in p.SUPPORTED_STATIC_LIBS],
        [vars(p.locate_bitcode_lib(name)) for name in p.SUPPORTED_BITCODE_LIBS],
    ]"""
    for actual, expected in zip(
        installation.evaluate(expression), installation.evaluate(expression, package="cuda"), strict=True
    ):
        assert actual == expected
