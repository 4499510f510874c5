"""In the browser: all of a kernel that widgets need, under the names that JupyterLite asks for.

Its own kernel loads IPython and a package installer, which take longer than the lesson does.
pyproject.toml pins the version whose worker calls this.
"""

import json
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

import comm
from js import JSON
from pyodide.ffi import to_js

from ..serving.notebooks import CELLS_VARIABLE

_interpreter = SimpleNamespace()


class _Comm(comm.base_comm.BaseComm):
    def publish_msg(
        self,
        msg_type: str,
        data: dict[str, Any] | None = None,
        metadata: dict[str, Any] | None = None,
        buffers: Sequence[bytes] | None = None,
        **keys: object,
    ) -> None:
        # Far quicker than Pyodide's own conversion, and None stays null.
        content = JSON.parse(json.dumps({"data": data or {}, "comm_id": self.comm_id, **keys}))
        sent = to_js([*map(bytes, buffers or ())])
        _interpreter.send_comm(
            msg_type, content, JSON.parse(json.dumps(metadata or {})), None, sent
        )


def _hear(handle: Callable[..., None], _stream: None, _name: None, message: dict[str, Any]) -> None:
    # JavaScript's null arrives as an object of Pyodide's own.
    content = json.loads(json.dumps(message["content"], default=lambda _null: None))
    handle(None, None, {"buffers": [], **message, "content": content})


def _stand_in(name: str, **holds: object) -> None:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(holds)
    if parent := name.rpartition(".")[0]:
        setattr(sys.modules[parent], name.rpartition(".")[2], module)


def _nothing(*_: object, **_more: object) -> None:
    return None


def start() -> None:
    comm.create_comm = _Comm
    manager, kinds = comm.get_comm_manager(), ("comm_open", "comm_msg", "comm_close")
    hearing = SimpleNamespace(**{kind: partial(_hear, getattr(manager, kind)) for kind in kinds})
    kernel = SimpleNamespace(comm_manager=hearing, interpreter=_interpreter)
    _stand_in(
        "pyodide_kernel", kernel_instance=kernel, stdout_stream=sys.stdout, stderr_stream=sys.stderr
    )
    for name in ("piplite", "piplite.piplite", "IPython", "IPython.core"):
        _stand_in(name, get_ipython=_nothing)
    _stand_in("IPython.core.getipython", get_ipython=_nothing)
    _stand_in("IPython.core.interactiveshell", InteractiveShell=None)
    _stand_in("IPython.display", display=_nothing, clear_output=_nothing)
    # anywidget has it only to watch files for changes.
    _stand_in("psygnal", Signal=_nothing, evented=_nothing)
    os.environ[CELLS_VARIABLE] = str(Path(__file__).parents[2] / "cells")
    os.environ["TRIOMINOS_SEED"] = Path(__file__).with_name("seed.txt").read_text("utf-8")

    from ipywidgets import register_comm_target

    from ..serving.opener import Opener

    register_comm_target()
    Opener()
