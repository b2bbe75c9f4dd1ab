"""`cupola cache`: shows or clears the user's cache."""

from __future__ import annotations

from argparse import Namespace

from cupola._support.disk_cache import DiskCache, get_cache_directory, is_cache_enabled
from cupola.cli._table import print_table

_DESCRIPTION_BY_CACHE = {
    "compiled": "compiler output",
    "cpu": "machine code for the CPU device",
    "programs": "FileStreamProgramCache's default directory",
}


def main(arguments: Namespace) -> int:
    """Show or clear the caches. Clearing removes only cache entries, never other files."""
    caches = {name: DiskCache(get_cache_directory(name), None) for name in _DESCRIPTION_BY_CACHE}
    directory = get_cache_directory("")
    if arguments.action == "clear":
        entry_count = sum(cache.count() for cache in caches.values())
        for cache in caches.values():
            cache.clear()
        if remaining_count := sum(cache.count() for cache in caches.values()):
            raise OSError(
                f"{remaining_count} entries are still in {directory}, which is in use or not writable."
            )
        print(f"Removed {entry_count} {'entry' if entry_count == 1 else 'entries'} from {directory}")
        return 0
    print(directory if is_cache_enabled() else f"{directory} (disabled by CUPOLA_CACHE)")
    rows = [
        (name, cache.count(), f"{cache.size() / 2**20:.2f}", _DESCRIPTION_BY_CACHE[name])
        for name, cache in caches.items()
    ]
    print_table([("cache", "entries", "MiB", "contents"), *rows])
    return 0
