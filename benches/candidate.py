"""A plain solution that is also a command."""

import json
import sys


def generate_possible_next_moves(board: str) -> list[str]:
    states = []
    for i in range(len(board) - 1):
        if board[i : i + 2] == "++":
            states.append(board[:i] + "--" + board[i + 2 :])
    return states


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(generate_possible_next_moves(json.loads(line))))
