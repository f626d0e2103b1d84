"""A can-win solution by a table of Grundy values, which is also a command."""

import json
import sys

VALUES = [0, 0]
for length in range(2, 61):
    reached = {VALUES[left] ^ VALUES[length - 2 - left] for left in range(length - 1)}
    VALUES.append(min(set(range(length)) - reached))


def can_win(board: str) -> bool:
    value = 0
    for run in board.split("-"):
        value ^= VALUES[len(run)]
    return value != 0


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(can_win(json.loads(line))))
