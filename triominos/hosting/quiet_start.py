"""The command loads the package before it can catch anything, and Ctrl-C may come meanwhile."""

import sys
from types import TracebackType


def _unless_ctrl_c(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if kind is not KeyboardInterrupt:
        sys.__excepthook__(kind, error, trace)


# A program that only imports the package keeps its tracebacks.
_program = sys.argv[0].removesuffix(".exe").replace("\\", "/").rpartition("/")[2]
if _program == "triominos" or sys.orig_argv[1:3] == ["-m", "triominos"]:
    sys.excepthook = _unless_ctrl_c
