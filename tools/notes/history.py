"""Assigns notes to releases.

This compares the files at the tags and never traverses commits, so it works for diverged branches.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from tools.notes import files
from tools.notes.files import Note, NoteName
from tools.notes.repository import NotesError, Repository

_NUMBER_PATTERN = "(0|[1-9][0-9]*)"
_TAG_PATTERN = re.compile(rf"v{_NUMBER_PATTERN}\.{_NUMBER_PATTERN}\.{_NUMBER_PATTERN}")


class Version(NamedTuple):
    """A release's version number."""

    major: int
    minor: int
    patch: int

    @classmethod
    def parse(cls, text: str) -> Version:
        """Parse `X.Y.Z` or `vX.Y.Z`."""
        match = _TAG_PATTERN.fullmatch(f"v{text.removeprefix('v')}")
        if not match:
            raise NotesError(f"A version is X.Y.Z, not {text!r}.")
        return cls(*map(int, match.groups()))

    @property
    def series(self) -> tuple[int, int]:
        """The major and minor numbers, which a release shares with its patch releases."""
        return self.major, self.minor

    @property
    def tag(self) -> str:
        """The fully qualified tag, which cannot be confused with a branch."""
        return f"refs/tags/v{self}"

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}.{self.patch}"


class History:
    """The notes of a repository's working tree and of each of its releases."""

    def __init__(self, repository: Repository) -> None:
        repository.require_history()
        self._repository = repository
        self._current = files.read_notes(repository.root)
        tags = filter(_TAG_PATTERN.fullmatch, repository.run_git("tag", "--list", "--no-column").split())
        self.versions = sorted(map(Version.parse, tags))
        self._names = {version: self._list_note_names(version.tag) for version in self.versions}
        self._times = {version: self._get_commit_time(version.tag) for version in self.versions}

    def list_released_notes(self, version: Version) -> list[Note]:
        """Return the notes that are new in `version`, and its known issues."""
        if version not in self._names:
            known_versions = ", ".join(map(str, self.versions)) or "none"
            raise NotesError(f"There is no tag v{version}. The releases are: {known_versions}.")
        base_ids = self._get_base_note_ids(version)
        return [
            self._current.get(name.id) or self._read_tagged_note(version.tag, name)
            for name in self._names[version]
            if name.id not in base_ids or self._get_current_name(name).type == "issue"
        ]

    def list_unreleased_notes(self) -> list[Note]:
        """Return the notes that no release contains and, if there are any, the known issues."""
        released_ids = {name.id for names in self._names.values() for name in names}
        if released_ids.issuperset(self._current):
            return []
        notes = self._current.values()
        return [note for note in notes if note.name.id not in released_ids or note.name.type == "issue"]

    def has_new_notes(self, version: Version) -> bool:
        """Return whether `version` has a new note. If it is not tagged yet, use HEAD."""
        names = self._names[version] if version in self._names else self._list_note_names("HEAD")
        return not self._get_base_note_ids(version).issuperset(name.id for name in names)

    def _get_base_note_ids(self, version: Version) -> set[str]:
        base = self._find_base_version(version)
        return {name.id for name in self._names[base]} if base else set()

    def _find_base_version(self, version: Version) -> Version | None:
        """Return the previous release of the series, or for its first release the previous minor release."""
        earlier_versions = [
            candidate
            for candidate in self.versions
            if candidate < version
            and (candidate.major == version.major or not self._is_tagged_after(candidate, version))
        ]
        if not earlier_versions:
            return None
        if earlier_versions[-1].series == version.series:
            return earlier_versions[-1]
        return next(
            candidate for candidate in earlier_versions if candidate.series == earlier_versions[-1].series
        )

    def _is_tagged_after(self, older: Version, version: Version) -> bool:
        """A minor release of an older major version, tagged after `version`, must not change its page."""
        return version in self._times and self._times[older] > self._times[version]

    def _get_current_name(self, name: NoteName) -> NoteName:
        return self._current[name.id].name if name.id in self._current else name

    def _list_note_names(self, revision: str) -> list[NoteName]:
        paths = self._repository.run_git(
            "ls-tree", "-z", "--name-only", revision, f"{files.NOTES_DIRECTORY}/"
        ).split("\0")
        return [name for path in paths if (name := files.parse_name(path.rpartition("/")[2]))]

    def _get_commit_time(self, revision: str) -> int:
        return int(self._repository.run_git("rev-list", "-1", "--timestamp", revision).split()[0])

    def _read_tagged_note(self, revision: str, name: NoteName) -> Note:
        text = self._repository.run_git("cat-file", "blob", f"{revision}:{files.NOTES_DIRECTORY}/{name}")
        return Note(name, files.normalize_text(text))
