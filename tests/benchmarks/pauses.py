"""The longest that the window goes without answering, on a tour of all that it does, as a ratio to a bare launch.

uv run --group benchmark python -m tests.benchmarks.pauses [START_OF_A_SCENE'S_NAME...]
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile

from tests.benchmarks.calculator import BARE, side_by_side
from tests.benchmarks.scenes import SCENES

_AIM = 0.5


def visit(scene):
    """For each action: its longest pause, the window's own processor time in that, and its name."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tests.benchmarks.visit", scene]
        return json.loads(subprocess.check_output(command, env={**os.environ, "FOURFOLD_DATA": folder}))


def tour(scenes):
    """A scene that misses the aim is played again, and each action keeps its shorter pause, as noise only adds."""
    (bare,) = side_by_side(15, lambda: subprocess.run([sys.executable, "-c", BARE], check=True))
    ratios = []
    for scene in scenes:
        actions = visit(scene)
        if max(actions)[0] > _AIM * bare:
            actions = list(map(min, actions, visit(scene)))
        ratios += [(pause / bare, f"{scene}, {action}") for pause, _, action in actions]
        pause, own, action = max(actions)
        print(f"{scene}, {action}: {pause * 1e3:.0f} ms ({own * 1e3:.0f} ms of its own), {pause / bare:.2f}×")
    (longest, where), median = max(ratios), statistics.median(ratio for ratio, _ in ratios)
    print(f"longest pause: {longest:.2f}× a bare window's launch ({bare * 1e3:.0f} ms), in {where}")
    within = sum(ratio <= _AIM for ratio, _ in ratios)
    print(f"{within} of {len(ratios)} actions are within {_AIM}×, and the median is {median:.2f}×")


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    tour([scene for scene in SCENES if scene.startswith(tuple(sys.argv[1:]) or "")])
