import subprocess
import sys

IN_A_TAB = """
from IPython import InteractiveShell
InteractiveShell.instance()
from ipywidgets import Tab
from triominos.activities import Lesson
part = Lesson(4).try_it()
shown = part._repr_mimebundle_()["application/vnd.jupyter.widget-view+json"]["model_id"]
assert Tab([part]).get_state()["children"] == [f"IPY_MODEL_{shown}"]
"""


def test_in_a_kernel_a_lessons_part_can_go_into_another_widget():
    done = subprocess.run([sys.executable, "-c", IN_A_TAB], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
