"""Caches of compiled code that users create and pass to `Program.compile`."""

from __future__ import annotations

import _thread
import os
from abc import ABC, abstractmethod

from cupola._support.disk_cache import DiskCache, get_cache_directory
from cupola.core._options import as_integer
from cupola.core.compiler._image import read_image
from cupola.core.compiler._object_code import ObjectCode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any, Self

    Key = bytes | str
    Value = bytes | bytearray | memoryview | ObjectCode


class ProgramCacheResource(ABC):
    """The base class of caches, which map keys to bytes. A `str` key equals its UTF-8 encoding.

    There is no `in`, because another process may evict the entry right afterwards. Use `get`.
    """

    @abstractmethod
    def __getitem__(self, key: Key) -> bytes:
        """Return the bytes of `key`, or raise `KeyError`."""

    @abstractmethod
    def __setitem__(self, key: Key, value: Value) -> None:
        """Store `value`, or an `ObjectCode`'s code, under `key`."""

    @abstractmethod
    def __delitem__(self, key: Key) -> None:
        """Remove the entry of `key`, or raise `KeyError`."""

    @abstractmethod
    def __len__(self) -> int:
        """Return the number of entries."""

    @abstractmethod
    def clear(self) -> None:
        """Remove every entry."""

    def get(self, key: Key, default: bytes | None = None) -> bytes | None:
        """Return the bytes of `key`, or `default`."""
        try:
            return self[key]
        except KeyError:
            return default

    def update(self, items: Mapping[Any, Value] | Iterable[tuple[Key, Value]], /) -> None:
        """Store each of a mapping's items, or each `(key, value)` pair."""
        for key, value in items.items() if hasattr(items, "items") else items:
            self[key] = value

    def close(self) -> None:  # noqa: B027
        """Release the cache's resources. The default does nothing."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, exc_type: object, exc_value: object, traceback: object) -> None:
        self.close()


class InMemoryProgramCache(ProgramCacheResource):
    """A thread-safe cache in memory. Beyond `max_size_bytes`, it evicts the least recently used entries."""

    def __init__(self, *, max_size_bytes: int | None = None) -> None:
        self._max_size = _validate_max_size(max_size_bytes)
        self._entries: dict[bytes, bytes] = {}  # from the least recently used to the most
        self._size = 0
        self._lock = _thread.RLock()

    def __getitem__(self, key: Key) -> bytes:
        key = _encode_key(key)
        with self._lock:
            value = self._entries[key] = self._entries.pop(key)
        return value

    def __setitem__(self, key: Key, value: Value) -> None:
        key, value = _encode_key(key), _encode_value(value)
        with self._lock:
            self._size += len(value) - len(self._entries.pop(key, b""))
            self._entries[key] = value
            while self._max_size is not None and self._size > self._max_size:
                del self[next(iter(self._entries))]

    def __delitem__(self, key: Key) -> None:
        with self._lock:
            self._size -= len(self._entries.pop(_encode_key(key)))

    def __len__(self) -> int:
        return len(self._entries)

    def clear(self) -> None:
        """Remove every entry."""
        with self._lock:
            self._entries.clear()
            self._size = 0


class FileStreamProgramCache(ProgramCacheResource):
    """A cache that processes can share, in the directory `path` or else in the user's cache directory.

    Beyond `max_size_bytes`, it evicts the least recently used entries. A corrupt entry is a miss.
    """

    def __init__(
        self, path: str | os.PathLike[str] | None = None, *, max_size_bytes: int | None = None
    ) -> None:
        directory = get_cache_directory("programs") if path is None else os.path.abspath(path)
        self._store = DiskCache(directory, _validate_max_size(max_size_bytes))
        os.makedirs(directory, 0o700, exist_ok=True)

    def __getitem__(self, key: Key) -> bytes:
        value = self._store.get(_encode_key(key))
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: Key, value: Value) -> None:
        self._store.put(_encode_key(key), _encode_value(value))

    def __delitem__(self, key: Key) -> None:
        if not self._store.delete(_encode_key(key)):
            raise KeyError(key)

    def __len__(self) -> int:
        return self._store.count()

    def clear(self) -> None:
        """Remove every entry."""
        self._store.clear()


def _validate_max_size(size: int | None) -> int | None:
    if size is not None and as_integer(size, "max_size_bytes") <= 0:
        raise ValueError(f"max_size_bytes must be positive or None, not {size}.")
    return size


def _encode_key(key: object) -> bytes:
    if isinstance(key, str):
        return key.encode()
    if isinstance(key, (bytes, bytearray)):
        return bytes(key)
    raise TypeError(f"A cache's keys must be bytes or str, not {type(key).__name__}.")


def _encode_value(value: object) -> bytes:
    if isinstance(value, ObjectCode):
        return read_image(value._image)
    if isinstance(value, (bytes, bytearray, memoryview)):
        return bytes(value)
    raise TypeError(f"A cache's values must be bytes-like or ObjectCode, not {type(value).__name__}.")
