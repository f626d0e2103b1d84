# expect: crash says=RecursionError says='Frames that repeat these are left out' -- --board=++
def canWin(s):
    return not loses(s, 0)

def loses(s, depth):
    return not canWin(s)
