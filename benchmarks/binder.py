"""Carries out the Binder recipe in a new environment, and teaches a whole class on one core."""

import asyncio
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

import psutil

from harness.classroom import Child, Teacher
from harness.installing import PREFIX, ROOT, carry_out_the_recipe, copy_repository, launch, run
from harness.servers import Server
from harness.tablet import run_tablets
from triominos.formats.badges import DEALT
from .crowd import PATIENCE, Adult, all_tap, leave, memory
from .measuring import Options, Table, notebook_for

# mybinder.org guarantees a server this much memory.
MOST_MB = 450
# repo2docker 2026.4 puts these in the image before the recipe starts.
IMAGE = [
    "ipykernel==7.0.1",
    "ipywidgets==8.1.7",
    "jupyter_client==8.6.3",
    "jupyter_server==2.17.0",
    "jupyterlab==4.4.9",
    "notebook==7.4.7",
    "tornado==6.5.2",
]


PAGES = f"{PREFIX}triominos/notebooks/"
SAMPLES_A_SECOND = 5


class Sample(NamedTuple):
    megabytes: float
    cpu_seconds: float
    at: float


class Load(NamedTuple):
    megabytes: float
    cores: float
    slow_tap: float


@contextmanager
def sampled(server: Server) -> Iterator[list[Sample]]:
    samples, done, process = [], threading.Event(), psutil.Process(server.process.pid)

    def sample() -> None:
        while not done.wait(1 / SAMPLES_A_SECOND):
            cpu = sum(process.cpu_times()[:2])
            samples.append(Sample(memory(server, "rss"), cpu, time.monotonic()))

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield samples
    finally:
        done.set()
        sampler.join()


async def teach(server: Server, children: int, seconds: int) -> Load:
    """The teacher prints, and starts the class. Each child then taps through every part."""
    with sampled(server) as samples:
        teacher = await Teacher(server.origin).open(server, server.url(f"{PAGES}home.ipynb"))
        adult = await Adult(server.origin, PATIENCE).join(server.url(f"{PAGES}print.ipynb"))
        await adult.print_the_pack()
        teacher.move_to(notebook_for(3))
        await teacher.until(lambda: "In place of day" in teacher.sections["today"])
        await teacher.have_done("start")
        address = await teacher.childrens_address()
        tablets = [Child(server.origin, badge, patience=PATIENCE) for badge in DEALT[:children]]
        await asyncio.gather(*(tablet.join(address) for tablet in tablets))
        lesson_began = len(samples)
        taps = await all_tap(tablets, seconds)
        assert len(teacher.answers()) == children
        assert any("copy" in each for each in teacher.said)
        leave(tablets)
    every_3_seconds = samples[lesson_began :: 3 * SAMPLES_A_SECOND]
    cores = [(b.cpu_seconds - a.cpu_seconds) / (b.at - a.at) for a, b in pairwise(every_3_seconds)]
    slow_tap = quantiles(taps, n=20, method="inclusive")[-1]
    return Load(max(each.megabytes for each in samples), max(cores), slow_tap)


def measure(options: Options) -> bool:
    named = (ROOT / "binder/runtime.txt").read_text(encoding="utf-8").strip().replace("-", "")
    python = shutil.which(named)
    if not python:
        sys.exit(f"The recipe names {named}, which is not on the PATH.")
    sizes = [(options.size(30, small=2), options.size(120, small=7)), (1, 7)]
    loads = []
    with tempfile.TemporaryDirectory() as folder:
        scripts = Path(folder, "environment/bin")
        run(python, "-m", "venv", scripts.parent)
        run(scripts / "pip", "install", *IMAGE)
        carry_out_the_recipe(scripts, copy_repository(Path(folder, "image")))
        run(scripts / "pip", "check")
        for children, seconds in sizes:
            with launch(scripts, copy_repository(Path(folder, f"for {children}"))) as server:
                for thread in psutil.Process(server.process.pid).threads():
                    psutil.Process(thread.id).cpu_affinity(psutil.Process().cpu_affinity()[:1])
                loads.append(run_tablets(teach(server, children, seconds)))
    table = Table(measured=f"{sizes[0][0]} tablets", baseline="One tablet")
    whole, one = loads
    table.row("The server's highest RSS", "MB", whole.megabytes, one.megabytes, most=MOST_MB)
    # The server has only one core, so a figure near 1 would mean that it needed more.
    table.row("Its busiest three seconds of the lesson", "cores", whole.cores, one.cores, most=0.8)
    table.row("A tap's round trip, 95th percentile", "ms", whole.slow_tap, one.slow_tap)
    return table.within_limits
