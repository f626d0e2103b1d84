"""Usage: witness.py FILE. Prints a legal board that the file's canWin gets wrong within a second.

It shares no board and no code with the gate. Each family of boards grows until two are too slow.
"""

import random
import runpy
import signal
import sys
from collections.abc import Callable, Iterator

GRUNDY = [0, 0]
for length in range(2, 21):
    reached = {GRUNDY[left] ^ GRUNDY[length - 2 - left] for left in range(length - 1)}
    GRUNDY.append(min(set(range(9)) - reached))


def wins(runs: list[int]) -> bool:
    value = 0
    for run in runs:
        value ^= GRUNDY[run]
    return value != 0


def families() -> Iterator[list[list[int]]]:
    chance = random.Random(294)
    yield [[2] * count for count in range(8, 21)]
    yield [first + [3] * count for count in range(5, 15) for first in ([], [4])]
    yield [[run, *rest] for run in range(13, 21) for rest in ([2], [4], [2, 4])]
    for longest in (4, 8, 14):
        games = [
            [chance.randint(2, longest) for _ in range(chance.randint(2, 14))] for _ in range(150)
        ]
        yield sorted(games, key=sum)
    yield [[20, 20, 18], [20, 20, 15]]
    yield [[2] * 20, [2] * 19]


def give_up(*_: object) -> None:
    raise TimeoutError


def witness(can_win: Callable[[str], bool]) -> str:
    signal.signal(signal.SIGVTALRM, give_up)
    for family in families():
        slow = 0
        for runs in family:
            board = "-".join("+" * run for run in runs)
            if len(board) > 60 or slow == 2:
                continue
            try:
                signal.setitimer(signal.ITIMER_VIRTUAL, 1)
                answer = can_win(board)
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
                if bool(answer) != wins(runs):
                    return board
            except TimeoutError:
                slow += 1
    return ""


if __name__ == "__main__":
    print(witness(runpy.run_path(sys.argv[1])["canWin"]))
