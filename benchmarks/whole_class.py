"""A class of simulated tablets, in turns with the release's: its start, its taps and its memory."""

from statistics import median, quantiles

from .measuring import Options, Table, Version, ours, the_release


def slow_tap(runs: list[dict]) -> float:
    """Gives the 95th percentile of all the runs' taps."""
    taps = [tap for run in runs for tap in run["taps"]]
    return quantiles(taps, n=20, method="inclusive")[-1]


def further_child(version: Version, whole: list[float], children: int) -> list[float]:
    """Gives the memory for each child but the first, from the whole class's after each change."""
    alone = version.crowd("in_class", children=1, seconds=0, changes=len(whole))["memory"]
    return [(many - one) / (children - 1) for many, one in zip(whole, alone, strict=True)]


def measure(options: Options) -> bool:
    children, crowd = options.size(30, small=2), options.size(100, small=2)
    seconds, changes = options.size(15, small=4), options.size(10, small=2)
    now, release = ours(), the_release(options.cache)
    classes, printing = {now: [], release: []}, []
    for _ in range(options.rounds(2)):
        for version, runs in classes.items():
            # Memory hardly varies from run to run, so only the first round changes lessons.
            scene = {"seconds": seconds, "changes": 0 if runs else changes}
            runs.append(version.crowd("in_class", children=children, **scene))
        printing.append(now.crowd("while_printing", children=crowd, seconds=seconds))

    table = Table()
    opened = [median(run["opened"] for run in runs) for runs in classes.values()]
    name = f"From the command until {children} tablets can all tap"
    table.row(name, "s", *opened, most_ratio=0.25)

    name = "A tap's round trip, 95th percentile"
    table.row(f"{name}: {children} tablets", "ms", *map(slow_tap, classes.values()))
    packs = sum(run["packs"] for run in printing)
    name += f": {crowd} tablets and {packs} print packs, beside {children} and none"
    table.row(name, "ms", slow_tap(printing), slow_tap(classes[release]), most_ratio=1)

    used = [further_child(each, runs[0]["memory"], children) for each, runs in classes.items()]
    name = f"Memory for each further child, at its highest in {changes} changes of lesson"
    table.row(name, "MB", *map(max, used), most=5)
    half = changes // 2
    growth = [max(each[half:]) / max(each[:half]) for each in used]
    table.row("The same, in the later half of them ÷ the earlier half", "", *growth, most=1.1)
    return table.within_limits
