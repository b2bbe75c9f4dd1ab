"""The exceptions of failed searches."""


class DynamicLibNotFoundError(RuntimeError):
    """A shared library was not found in any search directory."""


class DynamicLibNotAvailableError(DynamicLibNotFoundError):
    """A shared library does not exist for this operating system. All of them exist for Linux."""


class DynamicLibUnknownError(DynamicLibNotFoundError):
    """The shared library name is unknown."""


class StaticLibNotFoundError(RuntimeError):
    """A static library was not found in any search directory."""


class BitcodeLibNotFoundError(RuntimeError):
    """A bitcode library was not found in any search directory."""


class UnsupportedBinaryError(ValueError):
    """The tool name is unknown."""


class UnsupportedArchError(RuntimeError):
    """Python was built for an unsupported Windows architecture. Never raised on Linux."""

    def __init__(self, platform_tag: str) -> None:
        super().__init__(platform_tag)
        self.platform_tag = platform_tag

    def __str__(self) -> str:
        return f"The platform {self.platform_tag!r} is not supported."
