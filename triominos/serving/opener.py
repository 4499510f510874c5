"""In a kernel: runs a notebook that its page asks for, in place of the one before.

So a page can go on to another notebook with no new kernel. It gives only a name, which must be
that of a file that the server has put in a folder. A browser's Python runs this too.
"""

import gc
import io
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

import comm
from IPython.core.getipython import get_ipython
from ipywidgets import Widget
from traitlets.log import get_logger

from ..i18n import language, use_language
from ..lessons.files import code_in, open_notebook
from ..lessons.running import CellRunner
from ..widgets.parts import close_all
from .notebooks import CELLS_VARIABLE, OPEN_TARGET

# For a page with no activity: the next one will need these.
_WARMING = [
    "import triominos.activities, triominos.blocks; triominos.lessons.tasks.load('screen');"
]


class Opener:
    def __init__(self) -> None:
        self._prepared: dict[tuple[str, str], list[str]] = {}
        # A last word to a widget that has just been closed is no matter for the terminal.
        logging.getLogger("Comm").setLevel(logging.ERROR)
        comm.get_comm_manager().register_target(OPEN_TARGET, self._hear)

    def prepare(self, name: str) -> None:
        """Before any page has asked for it."""
        self._prepared = {(name, language()): _widgets_of(name)}

    def _hear(self, page: Any, message: dict[str, Any]) -> None:  # noqa: ANN401
        asked, prepared, self._prepared = message["content"]["data"], self._prepared, {}
        use_language(str(asked.get("language") or language()))
        name = str(asked.get("cells"))
        page.close({"widgets": prepared.get((name, language())) or _widgets_of(name)})


def _widgets_of(name: str) -> list[str]:
    """Those that the cells show. The page finds some missing if a cell fails."""
    files = {each.name: each for each in Path(os.environ[CELLS_VARIABLE]).iterdir()}
    runner, shown = CellRunner(name), []
    with _unsent(), redirect_stdout(io.StringIO()):
        close_all()
        # Or several lessons' widgets pile up first, and a browser never gives memory back.
        gc.collect()
        for source in code_in(open_notebook(files[name])) if name in files else _WARMING:
            try:
                shown += runner.run(source).shown
            # A browser's Python has no matplotlib. What that draws is in the page already.
            except Exception:
                get_logger().exception("triominos: a cell failed")
    return [each.model_id for each in shown if isinstance(each, Widget)]


@contextmanager
def _unsent() -> Iterator[None]:
    """Each widget would send itself, and each change. The page asks for them all at once."""
    sample = comm.create_comm(target_name=OPEN_TARGET, primary=False)
    kind: Any = type(sample)
    publish, kernel = kind.publish_msg, getattr(get_ipython(), "kernel", None)

    def send_nothing(made: Any, *_: object, **_more: object) -> None:  # noqa: ANN401
        # ipykernel's comm learns its kernel as it sends, and a widget is silent until it has.
        if kernel:
            made.kernel = kernel

    kind.publish_msg = send_nothing
    try:
        sample.close(deleting=True)
        yield
    finally:
        kind.publish_msg = publish
