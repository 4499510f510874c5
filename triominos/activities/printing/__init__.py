"""The page where a teacher picks pages, sees them, and downloads one PDF."""

from ipywidgets import Widget

from ...codes import SEEDS, SheetCode
from ...printing.choices import Choices
from ..keeping.kept import Kept
from ..seed import fixed_seed
from .picking import Picking
from .screen import PrintScreen


def print_pack() -> Widget:
    """Tiles, rule cards, score sheets and worksheets, to pick from and download as one PDF."""
    return Kept("print", _whole_pack, PrintScreen, tab_only=True)


def _whole_pack() -> Picking:
    seed = fixed_seed()
    code = SheetCode.new() if seed is None else SheetCode(seed % SEEDS)
    return Picking(Choices(code=code))
