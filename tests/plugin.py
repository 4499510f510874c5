"""Loaded by pyproject.toml for every run, so that it also applies to `pytest notebooks`."""

import os

import pytest

SEED = 7


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count a skipped test as failed")


def pytest_configure():
    # The deal in the notebooks' stored outputs.
    os.environ["TRIOMINOS_SEED"] = str(SEED)
    # Build the font cache now: in a notebook, its message on stderr would fail nbval.
    import matplotlib.font_manager  # noqa: F401


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--fail-on-skip") and reporter.stats.get("skipped"):
        reporter.write_line("\nFailed: tests were skipped, and --fail-on-skip is set.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
