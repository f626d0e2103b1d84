"""Hangs on one board, in a child that would outlive it."""

import subprocess
import sys


def generate_possible_next_moves(s):
    if s == "+-+":
        child = "import time; print('the child has started', flush=True); time.sleep(600)"
        subprocess.run([sys.executable, "-c", child, "flip-game-test-child"], stdout=2)
    return [s[:i] + "--" + s[i + 2 :] for i in range(len(s)) if s[i : i + 2] == "++"]
