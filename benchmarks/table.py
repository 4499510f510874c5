"""Prints a benchmark's figures as a Markdown table, and notes whether any missed its limit."""


class Table:
    def __init__(self, baseline: str) -> None:
        self.exit_status = 0
        print(f"| | Now | {baseline} | Ratio | Limit |\n|---|--:|--:|--:|--:|", flush=True)

    def row(
        self,
        name: str,
        unit: str,
        figure: float,
        baseline: float | None = None,
        most: float | None = None,
        most_ratio: float | None = None,
    ) -> None:
        """`most` limits the figure itself, and `most_ratio` the figure over the baseline's."""
        limit, missed = "", False
        if most is not None:
            limit, missed = _amount(most, unit), figure > most
        if most_ratio is not None and baseline is not None:
            limit, missed = f"{most_ratio:g} ×", figure > most_ratio * baseline
        if missed:
            self.exit_status = 1
            limit += ", **missed**"
        ratio = f"{figure / baseline:.2f}" if baseline else ""
        cells = [name, _amount(figure, unit), _amount(baseline, unit), ratio, limit]
        print(f"| {' | '.join(cells)} |", flush=True)


def _amount(number: float | None, unit: str) -> str:
    if number is None:
        return ""
    digits = f"{number:.0f}" if number >= 100 else f"{number:.3g}"
    return f"{digits} {unit}".strip()
