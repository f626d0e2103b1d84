class Solution:
    def canWin(self, s):
        return True

def expect(s, answer):
    assert Solution().canWin(s) == answer
