"""The content and the format of release pages."""

import io

import pytest

TYPES = ["prelude", "feature", "upgrade", "deprecation", "critical", "security", "fix", "other", "issue"]


def test_with_no_tags_or_commits_every_note_is_unreleased(project):
    assert project.assert_succeeds("show") == "# Unreleased\n\nThere are no notes.\n"
    project.add_note("prelude", "Hello.\n")
    project.add_note("fix", "First line,\nand more.\n\n```python\nx = 1\n```\n")
    assert project.assert_succeeds("show") == (
        "# Unreleased\n\nHello.\n\n## Fixes\n\n- First line,\n  and more.\n\n  ```python\n  x = 1\n  ```\n"
    )


def test_types_are_sorted_in_page_order(project):
    for note_type in sorted(TYPES):
        project.add_note(note_type, f"@{note_type}")
    assert [word[1:] for word in project.assert_succeeds("show").split() if word[0] == "@"] == TYPES


def test_only_plain_version_tags_are_releases(project):
    project.add_note("feature", "One")
    project.commit()
    for tag in ("v1.0.0rc1", "1.0.0", "v1.0", "v1.0.0.1", "v01.0.0", "old/v1.0.0"):
        project.run_git("tag", tag)
    project.run_git("branch", "v1.0.0")
    assert project.list_notes() == {"One"}
    assert "no tag v1.0.0" in project.assert_fails("show", "1.0.0")
    assert "X.Y.Z" in project.assert_fails("show", "1.0")
    project.run_git("tag", "--annotate", "-m", "Release", "v1.0.0")
    assert (project.list_notes(), project.list_notes("1.0.0")) == (set(), {"One"})


def test_minor_release_includes_the_patches_since_the_last_one(project):
    pages = {
        "0.9.0": {"0.9.0"},
        "0.9.1": {"0.9.1"},
        "0.9.2": {"0.9.2"},
        "0.10.0": {"0.9.1", "0.9.2", "0.10.0"},
        "1.0.1": {"1.0.1"},  # A series need not start at 0.
        "1.1.0": {"1.1.0"},
    }
    for version in pages:
        project.add_note("fix", version)
        project.commit(tag=f"v{version}")
    assert {version: project.list_notes(version) for version in pages} == pages


def test_backport_is_listed_in_both_diverged_series(project):
    project.add_note("feature", "Old")
    project.commit()
    project.run_git("switch", "-c", "stable")
    project.add_note("other", "Only on the branch")
    project.commit(tag="v1.0.0")
    project.run_git("switch", "main")
    project.add_note("feature", "New")
    project.commit()
    project.add_note("fix", "Backported")
    project.commit()
    project.run_git("switch", "stable")
    project.run_git("cherry-pick", "main")
    project.commit(tag="v1.0.1")
    project.run_git("switch", "main")
    assert project.list_notes() == {"New"}
    project.commit(tag="v1.1.0")
    assert project.list_notes("1.0.0") == {"Old", "Only on the branch"}
    assert project.list_notes("1.0.1") == {"Backported"}
    assert project.list_notes("1.1.0") == {"New", "Backported"}


def test_cherry_picked_fix_is_listed_in_first_release_that_contains_it(project):
    project.commit()
    project.run_git("switch", "-c", "stable")
    project.add_note("fix", "Forgotten")
    project.commit(tag="v1.0.0")
    project.run_git("switch", "main")
    project.commit(tag="v1.1.0")
    project.run_git("cherry-pick", "stable")
    project.run_git("tag", "v1.1.1")
    pages = [project.list_notes(version) for version in ("1.0.0", "1.1.0", "1.1.1")]
    assert pages == [{"Forgotten"}, set(), {"Forgotten"}]


def test_later_release_of_older_major_does_not_change_newer_page(project, monkeypatch):
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2020-01-01T00:00Z")
    project.add_note("feature", "Old")
    project.commit(tag="v1.0.0")
    project.add_note("feature", "Backported")
    project.commit(tag="v2.0.0")
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2020-02-01T00:00Z")
    project.run_git("switch", "-c", "stable", "v1.0.0")
    project.run_git("cherry-pick", "main")
    project.run_git("tag", "--annotate", "-m", "Release", "v1.1.0")
    assert project.list_notes("2.0.0") == project.list_notes("1.1.0") == {"Backported"}


def test_edit_updates_the_old_page_and_a_deletion_restores_it(project):
    note = project.add_note("feature", "As tagged")
    project.commit(tag="v1.0.0")
    note.write_text("Edited")
    project.commit(tag="v1.1.0")
    assert (project.list_notes("1.0.0"), project.list_notes("1.1.0")) == ({"Edited"}, set())
    note.unlink()
    project.commit()
    assert project.list_notes("1.0.0") == {"As tagged"}


def test_renamed_note_keeps_its_release(project):
    note = project.add_note("feature", "Before")
    project.commit(tag="v1.0.0")
    note.rename(note.with_name(note.name.replace("feature-a-note", "fix-renamed"))).write_text("After")
    assert project.list_notes() == set()
    project.commit(tag="v1.1.0")
    assert project.assert_succeeds("show", "1.0.0") == "# 1.0.0\n\n## Fixes\n\n- After\n"
    assert project.list_notes("1.1.0") == set()


def test_known_issue_repeats_until_it_is_deleted(project):
    issue = project.add_note("issue", "Slow")
    for tag in ("v1.0.0", "v1.0.1", "v1.1.0"):
        project.commit(tag=tag)
    assert project.list_notes() == set()
    project.add_note("fix", "Faster")
    assert project.list_notes() == {"Faster", "Slow"}
    issue.unlink()
    project.commit(tag="v1.2.0")
    pages = [project.list_notes(version) for version in ("1.0.0", "1.0.1", "1.1.0", "1.2.0")]
    assert pages == [{"Slow"}, {"Slow"}, {"Slow"}, {"Faster"}]


def test_bom_and_crlf_are_normalized_in_working_tree_and_tag(project):
    note = project.add_note("fix", "\ufeffCafé,\r\nnaïve\r\n\r\n")
    project.commit(tag="v1.0.0")
    page = "# 1.0.0\n\n## Fixes\n\n- Café,\n  naïve\n"
    assert project.assert_succeeds("show", "1.0.0") == page
    note.unlink()
    assert project.assert_succeeds("show", "1.0.0") == page


def build_site(root):
    """Build with Sphinx, assert that it does not warn, and return the text of each release page."""
    sphinx = pytest.importorskip("sphinx.application")
    docs, warnings = root / "docs", io.StringIO()
    docs.mkdir(exist_ok=True)
    (docs / "conf.py").write_text("extensions = ['tools.notes.extension']")
    (docs / "index.md").write_text("# Manual\n\n```{toctree}\nreleases/index\n```")
    with pytest.importorskip("sphinx.util.docutils").docutils_namespace():
        sphinx.Sphinx(
            docs, docs, docs / "out", docs / "out/trees", "text", status=None, warning=warnings
        ).build()
    assert not warnings.getvalue()
    return {page.stem: page.read_text() for page in (docs / "out/releases").iterdir()}


def test_sphinx_generates_release_pages_newest_first(project):
    project.add_note("feature", "The first")
    project.commit(tag="v0.9.0")
    project.add_note("fix", "The second")
    pages = build_site(project.root)
    assert "* The first" in pages["0.9.0"]
    assert "* The second" in pages["unreleased"]
    assert pages["index"].split()[-4:] == ["*", "Unreleased", "*", "0.9.0"]
    project.commit(tag="v0.10.0")
    assert build_site(project.root)["index"].split()[3:] == ["*", "0.10.0", "*", "0.9.0"]


def test_sphinx_index_explains_shallow_clone(shallow_clone):
    pages = build_site(shallow_clone)
    assert list(pages) == ["index"]
    assert "shallow" in pages["index"]
