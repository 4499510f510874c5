"""Says when Python looks through the pages' widgets for those that are no longer used.

Left to itself it does so at any moment, and every page stops meanwhile: for most of a second, with
100 pages. Widgets fall out of use only when a notebook is left, so it need look only then.
"""

import gc

# With few pages, looking after each would make every link slower.
_FEWEST_LEFT = 3


class Sweeper:
    def __init__(self) -> None:
        self._open = self._left = 0

    def widgets_were_made(self) -> None:
        gc.freeze()

    def notebook_was_opened(self) -> None:
        self._open += 1

    def notebook_was_left(self) -> None:
        self._open -= 1
        self._left += 1
        if self._left >= max(_FEWEST_LEFT, self._open / 4):
            self._left = 0
            gc.unfreeze()
            gc.collect()
            gc.freeze()
