"""The `triominos replay` command."""

import json
import sys
from collections.abc import Sequence

from triominos.formats.describing import score_sheet
from triominos.formats.saved_games import BadRecord, load
from triominos.languages.printable import printable
from triominos.rules import Game


def replay(files: Sequence[str], as_json: bool) -> int:
    """Report on each file, and return the worst status: 1 for a refused move, 2 for a bad file."""
    worst = 0
    for file in files:
        try:
            game = load(file)
        except BadRecord as bad:
            worst = max(worst, 1 if bad.refused_move else 2)
            if as_json:
                print(json.dumps(_fault(bad)), flush=True)
            else:
                print(f"{printable(file)}: {bad}", file=sys.stderr)
        else:
            sheet = f"{printable(file)}\n{score_sheet(game)}\n"
            print(json.dumps(_result(game)) if as_json else sheet, flush=True)
    return worst


def _fault(bad: BadRecord) -> dict[str, object]:
    if bad.refused_move:
        return {"refused_move": bad.refused_move, "reason": str(bad)}
    return {"error": str(bad)}


def _result(game: Game) -> dict[str, object]:
    return {
        "scores": game.scores,
        "over": game.over,
        "winners": game.outcome.winners if game.outcome else [],
        "turn": game.turn,
        "legal_moves": len(game.legal_moves),
    }
