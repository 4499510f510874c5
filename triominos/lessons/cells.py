"""What a lesson needs of the kernel while it is being edited."""

import sys
from typing import Any

from .mistakes import explained


def running_cell() -> tuple[object, object]:
    """Which cell is running, and which run of it this is. Without a kernel, both are None."""
    request: dict[str, Any] = getattr(_shell(), "get_parent", dict)()
    run = request.get("header", {}).get("msg_id")
    return request.get("metadata", {}).get("cellId", run), run


def explain_errors() -> None:
    """A mistyped word gets a sentence, in place of Python's traceback."""

    def show(
        _shell: object, _kind: type, error: BaseException, *_: object, **_more: object
    ) -> None:
        mistake = explained(error, shell.user_ns)
        shell.showtraceback((type(mistake), mistake, None))

    if shell := _shell():
        shell.set_custom_exc((NameError, AttributeError, SyntaxError), show)


def _shell() -> Any:  # noqa: ANN401
    return "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
