"""Time and memory to mark a class, against the smallest class and against only parsing the file.

Run: python -m benchmarks.sheets
"""

import csv
import io
import sys
import tracemalloc
from collections.abc import Callable
from functools import partial
from itertools import count, islice
from statistics import median
from time import perf_counter

import openpyxl

from harness.sheet_writing import children, workbook
from triominos import check
from triominos.score_sheets.reading import cells, grammar, names, spelling, vocabulary

SIZES = (30, 300, 3000)
TURNS = 10
ROUNDS = 5
# A child in the largest class may cost this many times what one in the smallest does.
MOST_GROWTH = 1.5


def files(size: int) -> dict[str, bytes]:
    played = (child for seed in count() for child in children(seed, ending=False))
    rows: list[list[object]] = [["Name", "Tile", "Sum", "Total"]]
    lines = []
    for number, child in enumerate(islice((c for c in played if len(c.turns) >= TURNS), size)):
        lines += ["", name := f"{child.name} {number}"]
        for turn in child.turns[:TURNS]:
            tile = "pass" if turn.corners is None else "+".join(map(str, turn.corners)) or "J"
            rows.append([name, tile, turn.sum, turn.total])
            lines.append(f"{tile}={turn.sum} {turn.total}")
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    return {
        "text": "\n".join(lines).encode(),
        "CSV": table.getvalue().encode(),
        "xlsx": workbook(Class=rows),
    }


def mark(data: bytes, size: int) -> None:
    for module in (cells, grammar, names, spelling, vocabulary):
        for each in vars(module).values():
            if hasattr(each, "cache_clear"):
                each.cache_clear()
    checked = check(data)
    assert (len(checked.players), checked.unread) == (size, [])
    checked._repr_html_()  # type: ignore[attr-defined]


def only_parse(data: bytes) -> None:
    list(openpyxl.load_workbook(io.BytesIO(data), read_only=True).worksheets[0].values)


def seconds(work: Callable[[], None]) -> float:
    times = []
    for _ in range(ROUNDS):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times)


def peak_bytes(work: Callable[[], None]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main() -> int:
    print("| File | Children | Time | ÷ baseline | Memory | Time a child | Memory a child |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    classes = {size: files(size) for size in SIZES}
    baselines = {size: seconds(partial(only_parse, classes[size]["xlsx"])) for size in SIZES}
    worst = 0.0
    for kind in classes[SIZES[0]]:
        smallest = None
        for size in SIZES:
            work = partial(mark, classes[size][kind], size)
            time, memory = seconds(work), peak_bytes(work)
            smallest = smallest or (time / size, memory / size)
            growth = (time / size / smallest[0], memory / size / smallest[1])
            worst = max(worst, *growth)
            print(
                f"| {kind} | {size:,} | {time:.2f} s | {time / baselines[size]:.1f} "
                f"| {memory / 1e6:.1f} MB | {growth[0]:.2f} | {growth[1]:.2f} |"
            )
    return int(worst > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
