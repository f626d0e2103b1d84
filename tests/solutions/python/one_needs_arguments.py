# expect: pass,error says='Give Cached a constructor that needs no arguments'
class Solution:
    def canWin(self, s):
        pairs = [at for at in range(len(s)) if s.startswith("++", at)]
        return any(not self.canWin(s[:at] + "--" + s[at + 2:]) for at in pairs)


class Cached:
    def __init__(self, cache):
        self.cache = cache

    def canWin(self, s):
        return self.cache.setdefault(s, Solution().canWin(s))
