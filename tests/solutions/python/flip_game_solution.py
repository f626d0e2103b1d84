# expect: crash says='"tests/solutions/python/flip_game_solution.py", line 3'
def canWin(s):
    return 1 / 0
