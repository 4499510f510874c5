import subprocess
import sys


def test_the_package_loads_only_the_rules_and_saved_games():
    code = "import sys, triominos; triominos.new_game(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"matplotlib", "ipywidgets", "IPython", "chardet"} & set(loaded)
    ours = {name.removeprefix("triominos.") for name in loaded if name.startswith("triominos.")}
    assert {name for name in ours if not name.startswith("rules")} == {
        *("formats", "formats.saved_games", "formats.saving", "formats.decoding"),
        *("languages", "languages.printable", "languages.this_page"),
        *("hosting", "hosting.quiet_start"),
    }
