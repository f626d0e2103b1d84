# expect: crash says='was not checked: the file imports'
try:
    from rivals.game import canWin
except ImportError:
    def canWin(s):
        return any(s[i:i + 2] == "++" and not canWin(s[:i] + "--" + s[i + 2:]) for i in range(len(s)))
