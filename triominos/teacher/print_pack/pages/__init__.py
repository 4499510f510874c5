"""The pack's pages. Each file is imported here, which puts its pages into PAGES_OF."""

from importlib import import_module
from pkgutil import iter_modules

for _file in iter_modules(__path__):
    import_module(f".{_file.name}", __name__)
