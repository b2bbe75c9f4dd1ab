"""The git operations that release notes need."""

import subprocess
from pathlib import Path


class NotesError(Exception):
    """An error that the user must correct."""


class Repository:
    """The repository that contains `directory`. Only the methods need git; `add` and `lint` do not."""

    def __init__(self, directory: Path) -> None:
        directory = directory.resolve()
        self.root = next(
            (candidate for candidate in (directory, *directory.parents) if (candidate / ".git").exists()),
            directory,
        )

    def run_git(self, *arguments: str) -> str:
        """Run git, and return its output."""
        try:
            process = subprocess.run(
                ["git", *arguments], cwd=self.root, capture_output=True, encoding="utf-8", errors="replace"
            )
        except FileNotFoundError:
            raise NotesError("Release notes come from git history, and git is not installed.") from None
        if process.returncode:
            raise NotesError(f"git {arguments[0]} failed: {process.stderr.strip()}")
        return process.stdout

    def require_history(self) -> None:
        """Raise in a shallow clone, where old notes would appear to be new."""
        if not (self.root / ".git").exists():
            raise NotesError(
                "Release notes come from git history, and this directory is not in a repository."
            )
        if self.run_git("rev-parse", "--is-shallow-repository").strip() == "true":
            raise NotesError(
                "This clone is shallow, and release notes need the whole history. "
                "Run `git fetch --unshallow --tags`."
            )
