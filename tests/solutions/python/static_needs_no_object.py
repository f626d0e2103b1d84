# expect: pass
class Solution:
    def __init__(self, board):
        self.board = board

    @staticmethod
    def canWin(s):
        pairs = [at for at in range(len(s)) if s.startswith("++", at)]
        return any(not Solution.canWin(s[:at] + "--" + s[at + 2:]) for at in pairs)
