"""`HeaderSnapshot`: lets a later compile read the user's headers as an earlier one read them."""

from __future__ import annotations

import _thread
import os

from cupola.core.compiler.headers._file_dependencies import DependencyRecorder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from cupola.core.compiler.headers._file_dependencies import HeaderContents


class HeaderSnapshot:
    """The `contents` of the user's headers. Relative paths refer to `working_directory`."""

    def __init__(self, contents: HeaderContents, working_directory: str) -> None:
        self.contents = contents
        self.working_directory = working_directory
        self._mirror_root = ""
        self._lock = _thread.allocate_lock()

    def is_current(self) -> bool:
        """Return whether a compile in the present working directory would read the same content."""
        recorder = DependencyRecorder()
        try:
            return all(recorder.read_file(path) == content for path, content in self.contents.items())
        except (OSError, ValueError):
            return False

    def get_mirror_root(self) -> str:
        """Return a temporary directory that contains each header under its absolute path."""
        import tempfile
        import weakref

        with self._lock:
            if not self._mirror_root:
                root = tempfile.mkdtemp(prefix="cupola-")
                weakref.finalize(self, _remove_mirror, root, os.getpid())
                for path, content in self._get_existing_headers().items():
                    os.makedirs(os.path.dirname(root + path), exist_ok=True)
                    with open(root + path, "wb") as file:
                        file.write(content)
                self._mirror_root = root
            return self._mirror_root

    def redirect_options(self, options: dict[str, Any]) -> dict[str, Any]:
        """Return `options` with the paths of the mirror."""
        root, headers = self.get_mirror_root(), self._get_existing_headers()
        name = root + self._get_absolute_path(options["name"])
        directories = [root + self._get_absolute_path(path) for path in _as_list(options.get("include_path"))]
        for directory in (os.path.dirname(name), *directories):
            os.makedirs(directory, exist_ok=True)  # A header's path may lead through it with `..`.
        pre_includes = [
            root + absolute_path if (absolute_path := self._get_absolute_path(path)) in headers else path
            for path in _as_list(options.get("pre_include"))
        ]
        return options | {"name": name, "include_path": directories, "pre_include": pre_includes}

    def check_headers(self, contents: HeaderContents) -> None:
        """Raise if a compile read `contents` that differ from the snapshot, as through an absolute path."""
        headers = self._get_existing_headers()
        for path, content in contents.items():
            original_path = self._get_absolute_path(path.removeprefix(self._mirror_root))
            if content is not None and content != headers.get(original_path):
                raise RuntimeError(
                    f"{original_path} has changed since cupola.compile() read it. Compile again."
                )

    def _get_absolute_path(self, path: str) -> str:
        return os.path.normpath(os.path.join(self.working_directory, path.strip()))

    def _get_existing_headers(self) -> dict[str, bytes]:
        return {
            self._get_absolute_path(path): content
            for path, content in self.contents.items()
            if content is not None
        }


def _remove_mirror(root: str, owner_pid: int) -> None:
    from shutil import rmtree

    if os.getpid() == owner_pid:  # A forked child shares the directory.
        rmtree(root, ignore_errors=True)


def _as_list(paths: Any) -> list[str]:
    return [paths] if isinstance(paths, str) else list(paths or ())
