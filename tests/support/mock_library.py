"""A recording mock of any of NVIDIA's libraries, generated from its table.

A process can load only one library of a name, and the bindings cache addresses, so a test that
uses a mock runs under `@run_in_subprocess`:

    @run_in_subprocess
    def test_something():
        library = MockLibrary("driver")
        library.set_handler("cuMemAlloc", lambda call: call.write(0, ctypes.c_uint64(4096)))
        library.set_handler("cuMemFree", lambda call: 1)  # a status
        ...
        assert library.calls[-1].function == "cuMemFree"
"""

import ctypes
import functools
import hashlib
import importlib
import inspect
import os
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

from cupola.bindings import _symbols

ROOT = Path(__file__).parents[2]
WORD_COUNT = 48
LOADED_MOCKS = []
SONAMES = {
    "cuda": "libcuda.so.1",
    "cudart": "libcudart.so.13",
    "nvrtc": "libnvrtc.so.13",
    "nvJitLink": "libnvJitLink.so.13",
    "nvfatbin": "libnvfatbin.so.13",
    "nvvm": "libnvvm.so.4",
    "nvml": "libnvidia-ml.so.1",
    "cufile": "libcufile.so.0",
    "cudla": "libcudla.so.1",
}

# This variadic prototype receives the float registers and all integer arguments of any call.
PRELUDE = f"""
#include <stdarg.h>
typedef unsigned long long word;
word (*hook)(int, double*, word*);
static word forward(int index, double x, double y, word first, va_list rest) {{
    double float_bytes[2] = {{x, y}};
    word words[{WORD_COUNT}] = {{first}};
    for (int i = 1; i < {WORD_COUNT}; i++) words[i] = va_arg(rest, word);
    return hook(index, float_bytes, words);
}}
#define EXPORT(index, name) word name(double x, double y, word first, ...) {{ \\
    if (!hook) return 0; \\
    va_list rest; va_start(rest, first); return forward(index, x, y, first, rest); }}
"""
# NVIDIA's binding resolves the driver's functions with this one. `find` is set during that resolution.
GET_PROC_ADDRESS = """
word (*find)(word, int, word);
word cuGetProcAddress_v2(word name, word* address, word version, word flags, word found) {
    if (find) return *address = find(name, version, flags), 0;
    return hook ? hook(%d, (double[2]){0}, (word[48]){name, (word)address, version, flags, found}) : 0;
}
"""
# It requests these symbols by their unsuffixed name and a CUDA version.
VERSION_SUFFIXES = {
    ("cuCtxGetDevice", 13000): "_v2",
    ("cuCtxSynchronize", 13000): "_v2",
    ("cuMulticastBindMem", 13010): "_v2",
    ("cuMulticastBindAddr", 13010): "_v2",
    ("cuStreamGetCtx", 12050): "_v2",
    ("cuLaunchHostFunc", 13020): "_v2",
    ("cuGraphAddNode", 13041): "_v3",
    ("cuGraphNodeSetParams", 13041): "_v2",
}
Hook = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)
Resolver = ctypes.CFUNCTYPE(ctypes.c_uint64, ctypes.c_char_p, ctypes.c_int, ctypes.c_uint64)


class Call:
    """One received call. `words` are the integer registers and then the stack."""

    def __init__(self, function, symbol, words, float_bytes):
        self.function, self.symbol, self.words, self.float_bytes = function, symbol, words, float_bytes

    def read(self, position, size):
        """Return `size` bytes from the pointer argument at `position`. Valid only during the call."""
        return ctypes.string_at(self.words[position], size)

    def write(self, position, data):
        """Write `data`, bytes or a ctypes value, through the pointer argument at `position`."""
        ctypes.memmove(self.words[position], bytes(data), len(bytes(data)))


class MockLibrary:
    """Loads a library that exports every symbol of a table but those in `without`.

    Each call succeeds and does nothing, unless it has a handler. With `record=False`, calls return
    immediately, and are neither recorded nor handled.
    """

    def __init__(self, library, *, record=True, without=(), soname=None):
        os.environ["CUPOLA_DEVICE"] = "gpu"
        self.table = table = _symbols.get_table(library)
        self.functions = {table.SYMBOLS.get(name, name): name for name in reversed(table.FUNCTIONS)}
        self.functions |= {symbol: name for name, symbol in reversed(table.PER_THREAD_SYMBOLS.items())}
        self.symbols = sorted(symbol for symbol, name in self.functions.items() if name not in without)
        self.calls = []
        self._handlers = {}
        self.library = ctypes.CDLL(str(self._build_library(soname or SONAMES[table.SHARED_LIBRARY])))
        self._hook = Hook(self._dispatch_call)
        LOADED_MOCKS.append(self)  # The library keeps a pointer to the hook.
        self._set_function_pointer("hook", self._hook if record else None)

    def set_handler(self, function, handler):
        """Handle `function`, or with "*" all others, with `handler(call)`, which may return a status."""
        self._handlers[function] = handler

    def get_address(self, function, per_thread=False):
        """Return the address of the API function `function`, or 0."""
        symbol = self.table.SYMBOLS.get(function, function)
        symbol = self.table.PER_THREAD_SYMBOLS.get(function, symbol) if per_thread else symbol
        return ctypes.cast(getattr(self.library, symbol, None), ctypes.c_void_p).value or 0

    def load_nvidia_module(self):
        """Return NVIDIA's binding of this library, redirected to the mock."""
        name = self.table.MODULE.replace("cupola.", "cuda.")
        if self.table.SHARED_LIBRARY == "cuda":
            resolver = Resolver(self._resolve_symbol)
            self._set_function_pointer("find", resolver)
            importlib.import_module(name).cuDriverGetVersion()
            self._set_function_pointer("find", None)
        elif self.table.SHARED_LIBRARY == "cudart":
            # Its runtime is linked in statically, so replace the C functions that its modules exchange.
            capsules = importlib.import_module("cuda.bindings._internal.runtime").__pyx_capi__
            set_pointer_prototype = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_void_p)
            for function, capsule in capsules.items():
                if address := self.get_address(function.removeprefix("_")):
                    set_pointer_prototype(("PyCapsule_SetPointer", ctypes.pythonapi))(capsule, address)
        return importlib.import_module(name)

    def _build_library(self, soname):
        source = PRELUDE + "".join(
            GET_PROC_ADDRESS % index if symbol == "cuGetProcAddress_v2" else f"EXPORT({index}, {symbol})\n"
            for index, symbol in enumerate(self.symbols)
        )
        directory = ROOT / "build" / "mock-libraries" / hashlib.sha256(source.encode()).hexdigest()[:16]
        if not (directory / soname).exists():
            directory.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=directory) as temporary_directory:
                flags = ["-shared", "-fPIC", "-O1", "-fno-inline", f"-Wl,-soname,{soname},-Bsymbolic"]
                command = ["cc", "-xc", "-", *flags, "-o", f"{temporary_directory}/built"]
                subprocess.run(command, input=source, text=True, check=True)
                os.replace(f"{temporary_directory}/built", directory / soname)
        return directory / soname

    def _set_function_pointer(self, variable, callback):
        ctypes.c_void_p.in_dll(self.library, variable).value = ctypes.cast(callback, ctypes.c_void_p).value

    def _resolve_symbol(self, name, version, flags):
        function = name.decode()
        return self.get_address(
            function + VERSION_SUFFIXES.get((function, version), ""), per_thread=flags == 2
        )

    def _dispatch_call(self, index, float_bytes, words):
        symbol = self.symbols[index]
        words = list((ctypes.c_uint64 * WORD_COUNT).from_address(words))
        call = Call(self.functions[symbol], symbol, words, ctypes.string_at(float_bytes, 16))
        self.calls.append(call)
        try:
            handler = self._handlers.get(call.function) or self._handlers.get("*")
            return int((handler and handler(call)) or 0)
        except BaseException:  # ctypes would print the exception and continue
            traceback.print_exc()
            os._exit(1)


def run_in_subprocess(test):
    """Run a module-level test in a new interpreter. Its parameters must be literals, not fixtures."""

    @functools.wraps(test)
    def run_test(**parameters):
        load = f"runpy.run_path({inspect.getfile(test)!r})[{test.__name__!r}]"
        code = f"import inspect, runpy; inspect.unwrap({load})(**{parameters!r})"
        command = [sys.executable, "-X", "faulthandler", "-c", code]
        process = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        assert process.returncode == 0, (
            f"exit status {process.returncode}\n{process.stdout}\n{process.stderr}"
        )

    return run_test
