"""What worker.js calls, in a browser's Python."""

import gc
import json
import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType


def start(send_early: Callable[[str], object]) -> Callable[[str], str]:
    """Gives a function from each of the page's messages to its answer, both as JSON."""
    logging.basicConfig(format="%(message)s")
    _stand_in_for_ipython()
    # Imported late: ipywidgets needs the stand-ins.
    from triominos.hosting.server.page import Page

    site = json.loads(Path(__file__).with_name("site.json").read_bytes())
    os.environ["TRIOMINOS_SEED"] = site["seed"]
    page = Page(site["code"], send_early)

    def hear(text: str) -> str:
        message = json.loads(text)
        if "open" in message and page.widgets:
            # The last lesson's widgets go first, since a browser never gives memory back.
            page.close()
            gc.collect()
        return page.hear(message)

    return hear


def _stand_in_for_ipython() -> None:
    """ipywidgets and anywidget import these, which take longer to load than a lesson does."""
    _stand_in("IPython", get_ipython=_nothing)
    _stand_in("IPython.core")
    _stand_in("IPython.core.getipython", get_ipython=_nothing)
    _stand_in("IPython.core.interactiveshell", InteractiveShell=None)
    _stand_in("IPython.display", display=_nothing, clear_output=_nothing)
    # anywidget has it only to watch files for changes.
    _stand_in("psygnal", Signal=_nothing, evented=_nothing)


def _stand_in(name: str, **holds: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(holds)
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


def _nothing(*_: object, **_more: object) -> None:
    return None
