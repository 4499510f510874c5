"""The teachers' guide and the lessons' plans, as the files of one folder beside the notebooks."""

from .files import guide_file, guide_names, plan_name
from .summary import About, about

__all__ = ["About", "about", "guide_file", "guide_names", "plan_name"]
