import pytest


def pytest_collection_modifyitems(items):
    """Treat warnings as errors: an exception in a finalizer is reported only as a warning."""
    for item in items:
        if item.path.parent.name == "threads":
            item.add_marker(pytest.mark.filterwarnings("error"))
