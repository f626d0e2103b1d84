import random


def can_win(card):
    return random.choice(card) > 70


raise SystemExit("a stranger's program was run")
