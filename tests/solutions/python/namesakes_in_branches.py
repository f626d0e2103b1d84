# expect: pass entry=canWin@3
if sys.version_info >= (3,):
    def canWin(s):
        return any(s[i:i + 2] == "++" and not canWin(s[:i] + "--" + s[i + 2:]) for i in range(len(s)))
else:
    def canWin(s):
        raise Exception("the other branch was called")
