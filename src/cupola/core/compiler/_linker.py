"""`Linker`: links several object codes into one."""

from __future__ import annotations

import _thread
from collections.abc import Mapping
from typing import Any, NoReturn

from cupola.core._enums import parse_enum
from cupola.core._options import as_options
from cupola.core.compiler._linker_options import LinkerOptions
from cupola.core.compiler._object_code import ObjectCode, wrap_image
from cupola.core.compiler.backends._link_base import Link
from cupola.core.compiler.backends._linking import get_link_class, get_null_handle, start_link
from cupola.core.submission._errors import create_closed_error
from cupola.core.typing import CompilerBackendType, ObjectCodeFormatType

_FORMATS_WITHOUT_LTOIR = (ObjectCodeFormatType.PTX, ObjectCodeFormatType.CUBIN)


class Linker:
    """Links `object_codes`, with `options` or a dict of them.

    The result keeps the inputs' name expressions, and the parameter types of their kernels.
    """

    def __init__(
        self, *object_codes: ObjectCode, options: LinkerOptions | Mapping[str, Any] | None = None
    ) -> None:
        if not object_codes:
            raise ValueError("At least one ObjectCode is required to link.")
        for code in object_codes:
            if not isinstance(code, ObjectCode):
                raise TypeError(f"Each input of a Linker must be an ObjectCode, not {type(code).__name__}.")
        options = as_options(LinkerOptions, {} if options is None else options)
        if options.incremental and options.ptx:
            raise ValueError("The options incremental and ptx cannot be used together.")
        self._is_incremental, self._uses_lto = options.incremental, options.link_time_optimization
        self._lacks_ltoir = any(code.code_type in _FORMATS_WITHOUT_LTOIR for code in object_codes)
        self._lock = _thread.RLock()  # A link's handle is not thread-safe.
        self._has_linked = False
        self._final_logs: dict[str, str] = {}
        self._link = start_link([code._image for code in object_codes], options)

    def link(self, target_type: ObjectCodeFormatType | str) -> ObjectCode:
        """Return the linked code as "cubin" or, with link-time optimization, as "ptx" or "ltoir"."""
        self._get_open_link()
        target = parse_enum(ObjectCodeFormatType, target_type, "target_type")
        if target not in ("cubin", "ptx", "ltoir"):
            raise ValueError(f"target_type must be one of 'cubin', 'ptx', 'ltoir', not {target_type!r}.")
        if target is ObjectCodeFormatType.PTX and self._is_incremental:
            raise ValueError("PTX output is not supported for an incremental link.")
        if target is ObjectCodeFormatType.LTOIR and not self._uses_lto:
            raise ValueError("LTOIR output requires link_time_optimization=True.")
        if target is ObjectCodeFormatType.LTOIR and self._lacks_ltoir:
            raise ValueError("LTOIR output is not supported with PTX or cubin inputs, which it would omit.")
        with self._lock:
            link = self._get_open_link()
            linked = link.get_image(target)
            self._has_linked = True
        return wrap_image(linked)

    def get_error_log(self) -> str:
        """Return the linker's errors."""
        return self._get_log("error")

    def get_info_log(self) -> str:
        """Return the linker's other messages, such as those of `verbose` and `time`."""
        return self._get_log("info")

    def _get_log(self, log_kind: str) -> str:
        with self._lock:
            return self._final_logs[log_kind] if self._final_logs else self._get_open_link().get_log(log_kind)

    def _get_open_link(self) -> Link:
        if self.is_closed:
            raise create_closed_error("Linker")
        return self._link

    def close(self) -> None:
        """Release the linker's resources. Linked code, and the logs of its link, stay usable."""
        with self._lock:
            if self._has_linked and not self.is_closed:
                self._final_logs = {log_kind: self._link.get_log(log_kind) for log_kind in ("error", "info")}
            self._link.close()

    @property
    def is_closed(self) -> bool:
        """Whether `close` has been called."""
        return self._link.handle is None

    @property
    def handle(self) -> Any:
        """The backend's handle, null once closed."""
        return get_null_handle() if self.is_closed else self._link.handle

    @classmethod
    def which_backend(cls) -> CompilerBackendType:
        """Return the library that links: nvJitLink if it is installed, else the driver."""
        return get_link_class().backend

    def __reduce__(self) -> NoReturn:
        raise TypeError("A Linker cannot be pickled. Pickle the ObjectCode that it links.")
