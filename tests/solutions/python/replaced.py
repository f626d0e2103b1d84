# expect: crash says='a later definition replaces this one' says='first on line 8' -- --entry canWin@4


def canWin(s):
    return not canWin(s)


def canWin(s):
    return any(not canWin(s[:i] + "--" + s[i + 2:]) for i in range(len(s)) if s[i:i + 2] == "++")
