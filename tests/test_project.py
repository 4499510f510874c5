"""The promises that the project makes about itself."""

import os
import subprocess
import sys

import pytest

import triominos
from tests.helpers.paths import ROOT
from triominos import activities, blocks, pictures, planning


@pytest.mark.parametrize("module", [triominos, activities, blocks, pictures, planning])
def test_every_public_name_is_in_the_guide(module):
    guide = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in module.__all__ if f"`{name}" not in guide] == []


@pytest.mark.parametrize(("flags", "status"), [([], 0), (["--fail-on-skip"], 1)])
def test_without_chromium_the_browser_tests_skip_with_a_reason(flags, status):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "tests/browser/test_fit.py", "-n0", "-m=browser", *flags],
        cwd=ROOT,
        env=os.environ | {"CHROMIUM": "no-such-browser", "PYTEST_ADDOPTS": ""},
        capture_output=True,
        text=True,
    )
    assert "Chromium was not found" in done.stdout
    assert done.returncode == status
