# expect: error says='no function canWin' -- --entry canWin@7
# expect: crash says='the first branch' -- --entry canWin@4
if sys.version_info >= (3,):
    def canWin(s):
        raise Exception("the first branch was called")
else:
    def canWin(s):
        return any(s[i:i + 2] == "++" and not canWin(s[:i] + "--" + s[i + 2:]) for i in range(len(s)))
