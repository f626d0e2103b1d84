# expect: pass problem=can-win entry=Solution.canWin@6
class Solution:
    def search(self, s):
        return not all(map(self.search, [s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"]))

    canWin = search
