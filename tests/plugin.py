"""Loaded by pyproject.toml for every run, so that it also applies to `pytest notebooks`."""

import os

import pytest

from harness import SEED

pytest.register_assert_rewrite("tests.helpers")


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as failed")


def pytest_configure(config):
    os.environ["TRIOMINOS_SEED"] = str(SEED)
    # Servers and kernels run this folder's code, and not a copy that was installed earlier.
    os.environ["PYTHONPATH"] = str(config.rootpath)
    # Build the font cache now: in a notebook, its message on stderr would fail nbval.
    import matplotlib.font_manager

    # Each test server has a home of its own, and would build it again.
    os.environ["MPLCONFIGDIR"] = matplotlib.get_cachedir()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser":
            item.add_marker(pytest.mark.browser)
        # A notebook's cells share a kernel, and the installs an environment: keep each together.
        if item.path.suffix == ".ipynb" or item.get_closest_marker("installs"):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--fail-on-skip") and reporter.stats.get("skipped"):
        reporter.write_line("\nFailed: tests were skipped, and --fail-on-skip is set.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
