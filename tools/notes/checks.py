"""Checks that a change or a release has notes."""

from tools.notes import files
from tools.notes.history import History, Version
from tools.notes.repository import NotesError, Repository

EXEMPTION_TRAILER = "Release-Note: none"


def check_change(repository: Repository, base: str) -> None:
    """Raise if the commits since `base` change `src/` with neither a note nor the exemption trailer."""
    repository.require_history()
    merge_base = repository.run_git("merge-base", "--end-of-options", base, "HEAD").strip()
    if not repository.run_git("diff", "--name-only", merge_base, "HEAD", "--", "src/"):
        return
    # Renaming or deleting a note does not count.
    diff_options = ("--find-renames=100%", "--diff-filter=AM", "--name-only")
    paths = repository.run_git(
        "diff", *diff_options, merge_base, "HEAD", "--", f"{files.NOTES_DIRECTORY}/"
    ).splitlines()
    if any(files.parse_name(path.removeprefix(f"{files.NOTES_DIRECTORY}/")) for path in paths):
        return
    if not repository.run_git(
        "rev-list", "--regexp-ignore-case", f"--grep=^{EXEMPTION_TRAILER} *$", f"{merge_base}..HEAD"
    ):
        raise NotesError(
            f"The commits since {base} change src/ and have no release note. Create one with "
            f"`python -m tools.notes add TYPE SLUG`, and commit it. If users are unaffected, "
            f"put the line `{EXEMPTION_TRAILER}` in a commit's message."
        )


def check_release(repository: Repository, version: Version) -> None:
    """Raise if `version` has no new note. A repeated known issue does not count."""
    if not History(repository).has_new_notes(version):
        raise NotesError(f"Release {version} has no notes. Add one, and commit it before you tag.")
