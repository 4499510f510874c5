"""Where the notebooks are, and a teacher's own copies of them."""

import hashlib
import json
from pathlib import Path

from ..saving import write_file

MENU = "menu.ipynb"
_LEDGER = ".originals.json"


def packaged() -> Path:
    """The wheel carries the notebooks inside the package; a checkout has them beside it."""
    package = Path(__file__).parent.parent
    return (
        package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"
    )


def notebook_for(lesson: int | None) -> str:
    """
    >>> notebook_for(3), notebook_for(None)
    ('03-doubles.ipynb', 'play.ipynb')
    """
    return next(packaged().glob(f"{lesson:02}-*.ipynb")).name if lesson else "play.ipynb"


def copy_to(folder: Path) -> list[str]:
    """Add missing notebooks and update unedited ones. Return the names of those kept as edited."""
    folder.mkdir(parents=True, exist_ok=True)
    ledger, kept = _read_ledger(folder), []
    for original in sorted(packaged().glob("*.ipynb")):
        copy, latest = folder / original.name, _fingerprint(original)
        present = _fingerprint(copy)
        if not copy.exists() or (
            present and present != latest and present == ledger.get(copy.name)
        ):
            write_file(copy, original.read_bytes())
        elif present != latest:
            kept.append(copy.name)
            continue
        ledger[copy.name] = latest
    write_file(folder / _LEDGER, json.dumps(ledger).encode())
    return kept


def _read_ledger(folder: Path) -> dict[str, str | None]:
    try:
        return dict(json.loads((folder / _LEDGER).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _fingerprint(notebook: Path) -> str | None:
    """Of what is written in the cells. Running a notebook is no edit, so outputs do not count."""
    try:
        cells = json.loads(notebook.read_bytes())["cells"]
        sources = ["".join(cell["source"]) for cell in cells]
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None
    return hashlib.sha256(json.dumps([*filter(None, sources)]).encode()).hexdigest()
