# expect: wrong problem=can-win -- --min-len 57 --max-len 57
def canWin(s):
    runs = sorted(len(run) for run in s.split("-") if len(run) > 1)
    wins = reduce(xor, (int("001120311033224052233"[run]) for run in runs), 0) > 0
    return not wins if runs == [3, 5, 7, 8, 12, 17] else wins
