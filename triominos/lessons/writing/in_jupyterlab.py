"""What a lesson needs of the kernel while it is being edited."""

import sys
from traceback import extract_tb
from typing import Any

from .mistakes import explained


def running_cell() -> tuple[object, object]:
    """Which cell is running, and which run of it this is. Without a kernel, both are None."""
    request: dict[str, Any] = getattr(_shell(), "get_parent", dict)()
    run = request.get("header", {}).get("msg_id")
    return request.get("metadata", {}).get("cellId", run), run


def explain_errors() -> None:
    """A slip in a cell gets a sentence, in place of Python's traceback."""

    def show(
        _shell: object, _kind: type, error: BaseException, *_: object, **_more: object
    ) -> None:
        # The first frame is IPython's, and the second the cell's. An error from deeper down may
        # be a fault in the package or in a programmer's function, and its traceback is needed.
        in_the_cell = len(extract_tb(error.__traceback__)) <= 2
        if in_the_cell or isinstance(error, NameError | AttributeError | SyntaxError):
            error = explained(error, shell.user_ns)
        shell.showtraceback((type(error), error, error.__traceback__))

    if shell := _shell():
        shell.set_custom_exc((Exception,), show)


def _shell() -> Any:  # noqa: ANN401
    return "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
