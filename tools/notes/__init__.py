"""Release notes from snippets: one file for each note, and pages from git history."""
