"""What notebooks/plan.ipynb is written with."""

from .lessons.writing import in_jupyterlab as _in_jupyterlab
from .teacher.planning.writing import Plan

__all__ = ["Plan"]

_in_jupyterlab.explain_errors()
