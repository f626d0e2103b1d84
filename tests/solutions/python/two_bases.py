# expect: pass
class Logged:
    def canWin(self, s):
        print("asked", s)
        return super().canWin(s)


class Search:
    def canWin(self, s):
        pairs = [at for at in range(len(s)) if s.startswith("++", at)]
        return any(not self.canWin(s[:at] + "--" + s[at + 2:]) for at in pairs)


class Solution(Logged, Search):
    pass
