"""The icons on buttons and prompts. icons.json has their SVG paths, on a square of 24.

Their names are Font Awesome's, which JupyterLab draws by itself. Our pages have only these.
"""

import json
from pathlib import Path
from urllib.parse import quote

ICONS: dict[str, dict[str, str]] = json.loads(Path(__file__).with_suffix(".json").read_bytes())


def icon_styles() -> str:
    """page.css uses each as a mask, so that it takes the colour of the words beside it."""
    rules = []
    for name, paths in ICONS.items():
        picture = (
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' stroke='black' "
            "stroke-width='2.8' stroke-linecap='round' stroke-linejoin='round'>"
            f"<path fill='none' d='{paths.get('lines', '')}'/>"
            f"<path d='{paths.get('filled', '')}'/></svg>"
        )
        address = "data:image/svg+xml," + quote(picture, safe=" '/:=")
        rules.append(f'.fa-{name} {{ --icon: url("{address}"); }}')
    return "\n".join(rules)
