# expect: pass entry=canWin@5 says='replaces it'
try:
    from rivals.game import canWin
except ImportError:
    def canWin(s):
        return any(s[i:i + 2] == "++" and not canWin(s[:i] + "--" + s[i + 2:]) for i in range(len(s)))
