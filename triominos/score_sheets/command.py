"""The `triominos check` command."""

import json
import sys
from collections.abc import Sequence

from triominos.languages.printable import printable
from .limits import BadSheet
from .marking import mark_file
from .marks import Player, Sheet
from .report.text import class_text, sheet_text


def check_files(files: Sequence[str], as_json: bool) -> int:
    """Mark each file, and return the worst status: 1 for a slip, 2 for anything unread."""
    worst = 0
    marked: list[Sheet] = []
    for file in files:
        try:
            sheets = mark_file(file)
        except BadSheet as bad:
            worst = 2
            if as_json:
                print(json.dumps({"error": str(bad)}), flush=True)
            else:
                print(f"{printable(file)}: {bad}", file=sys.stderr)
            continue
        worst = max(worst, *map(_status, sheets))
        if as_json:
            print(json.dumps(_result(sheets)), flush=True)
        else:
            marked += sheets
            print(*map(sheet_text, sheets), sep="\n\n", end="\n\n", flush=True)
    if marked:
        print(class_text(marked))
    return worst


def _status(sheet: Sheet) -> int:
    if sheet.to_mend:
        return 2
    return 1 if any(player.slips for player in sheet.players) else 0


def _result(sheets: list[Sheet]) -> dict[str, list[object]]:
    result: dict[str, list[object]] = {"players": [], "unread": [], "remarks": [], "skipped": []}
    for sheet in sheets:
        tab = {"sheet": sheet.name} if len(sheets) > 1 else {}
        result["unread"] += [each._asdict() | tab for each in sheet.to_mend]
        result["skipped"] += [each._asdict() | tab for each in sheet.skipped]
        for player in sheet.players:
            result["players"].append(_player(player) | tab)
            for entry in player.entries:
                where = {"line": entry.number, "name": player.name}
                result["remarks"] += [where | {"remark": remark} | tab for remark in entry.remarks]
    return result


def _player(player: Player) -> dict[str, object]:
    slips = [
        {"kind": slip.kind, "wrote": slip.wrote, "correct": slip.correct} for slip in player.slips
    ]
    return {"name": player.name, "score": player.score, "slips": slips}
