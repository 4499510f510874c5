import json

import pytest

from tests.helpers.paths import ROOT
from triominos.hosting.command import main

CASES = [
    json.loads(line)
    for file in sorted((ROOT / "tests/cases").glob("*.jsonl"))
    for line in file.read_text(encoding="utf-8").splitlines()
]


def test_every_case_is_found():
    assert len(CASES) == 108


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case_gives_its_result(case, tmp_path, capsys):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(case["record"]))
    status = main(["replay", str(file), "--json"])
    result = json.loads(capsys.readouterr().out)
    result.pop("reason", None)
    assert result == case["expect"]
    assert status == ("refused_move" in case["expect"])
