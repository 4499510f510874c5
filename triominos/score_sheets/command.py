"""The `triominos check` command."""

import json
import sys
from collections.abc import Sequence

from triominos.languages.printable import printable
from .files import mark_file
from .limits import BadSheet
from .marks import Player, Sheet
from .plain import class_text, sheet_text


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
    return 2 if sheet.to_mend else int(any(player.slips for player in sheet.players))


def _result(sheets: list[Sheet]) -> dict[str, object]:
    def tab(sheet: Sheet) -> dict[str, str]:
        return {"sheet": sheet.name} if len(sheets) > 1 else {}

    return {
        "players": [_player(each) | tab(sheet) for sheet in sheets for each in sheet.players],
        "unread": [each._asdict() | tab(sheet) for sheet in sheets for each in sheet.to_mend],
        "remarks": [
            {"line": entry.number, "name": player.name, "remark": remark} | tab(sheet)
            for sheet in sheets
            for player in sheet.players
            for entry in player.entries
            for remark in entry.remarks
        ],
        "skipped": [each._asdict() | tab(sheet) for sheet in sheets for each in sheet.skipped],
    }


def _player(player: Player) -> dict[str, object]:
    slips = [{"kind": s.kind, "wrote": s.wrote, "correct": s.correct} for s in player.slips]
    return {"name": player.name, "score": player.score, "slips": slips}
