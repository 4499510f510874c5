"""The page where a teacher picks pages, sees them, and downloads one PDF."""

from ipywidgets import Widget

from ...codes import SEEDS, SheetCode
from ...printing.choices import Choices
from ..seed import fixed_seed
from .picking import Picking
from .screen import PrintScreen


def print_pack() -> Widget:
    """Tiles, rule cards, score sheets and worksheets, to pick from and download as one PDF."""
    seed = fixed_seed()
    code = SheetCode.new() if seed is None else SheetCode(seed % SEEDS)
    return PrintScreen(Picking(Choices(code=code)))
