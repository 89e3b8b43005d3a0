import re
import subprocess
import sys
from pathlib import Path


def test_the_pages_examples_run(source):
    blocks = re.findall(r"```python\n(.*?)```", (source / "docs/python.md").read_text(), re.DOTALL)
    assert len(blocks) > 2
    exec("\n".join(blocks), {})


def test_the_analysis_example_draws_its_picture(source, command):
    command("run", "paddock", "--years=1", "--out=run")
    script = source / "examples/analyse_run.py"
    said = subprocess.check_output([sys.executable, script, "run", "a.png"], text=True)
    assert "The largest share" in said
    assert Path("a.png").stat().st_size > 10_000
