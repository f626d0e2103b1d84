# expect: wrong says='wins by flipping the pair at' -- --max-len 60
def canWin(s):
    return reduce(xor, (min(4, b"001120311033224052233"[len(run)] - 48) for run in s.split("-"))) > 0
