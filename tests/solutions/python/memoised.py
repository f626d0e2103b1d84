# expect: timeout problem=can-win -- --hard --min-len 57 --max-len 57 --timeout 1s --shrink-time 0
class Solution:
    @lru_cache(None)
    def canWin(self, s):
        return any(s[i:i + 2] == "++" and not self.canWin(s[:i] + "--" + s[i + 2:]) for i in range(len(s)))
