"""From a tap on `triominos`'s menu to a lesson's first button, in turns with plain Voilà."""

import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import nbformat

from harness.servers import serving

from .browsing import a_browser
from .loading import BARE, first_button, slow_tablet

VOILA = [sys.executable, "-m", "voila", "--no-browser", "--Voila.ip=127.0.0.1", "--token"]


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, a_browser() as browser:
        home, cells, ours, plain = Path(folder), [nbformat.v4.new_code_cell(BARE)], [], []
        nbformat.write(nbformat.v4.new_notebook(cells=cells), home / "bare.ipynb")
        with (
            serving(home, "--no-browser", "--port", 0) as server,
            serving(home, "--port=18866", "bare.ipynb", command=VOILA) as voila,
            slow_tablet(browser, 1) as page,
        ):
            # Its template asks another host for a font.
            page.route("https://**", lambda route: route.abort())
            first_button(page, voila.address)
            for number in range(9):
                plain.append(first_button(page, voila.address))
                # A new kernel each time, and a tap as soon as the menu shows.
                page.goto(server.address)
                (card := page.locator(".celltag_small h2 a[href*=ipynb]").nth(number)).wait_for()
                start = perf_counter()
                card.click()
                page.get_by_role("link", name="Begin").wait_for()
                ours.append(perf_counter() - start)
    ratio = median(ours) / median(plain)
    print(f"A lesson: {median(ours):.2f} s. Plain Voilà: {median(plain):.2f} s. Ratio: {ratio:.2f}")
    return 0 if ratio <= 1 else 1


if __name__ == "__main__":
    sys.exit(main())
