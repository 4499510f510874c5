"""The page where a teacher picks pages, sees them, and downloads one PDF."""

from ipywidgets import Widget

from ...codes import SEEDS, SheetCode
from ...widgets.resuming.resumable import Resumable
from ...widgets.seed import fixed_seed
from ..choices import PackChoices
from ..state import PrintState
from .print_screen import PrintScreen


def print_pack() -> Widget:
    """Tiles, rule cards, score sheets and worksheets, to pick from and download as one PDF."""
    return Resumable("print", _whole_pack, PrintScreen, tab_only=True)


def _whole_pack() -> PrintState:
    seed = fixed_seed()
    code = SheetCode.new() if seed is None else SheetCode(seed % SEEDS)
    return PrintState(PackChoices(code=code))
