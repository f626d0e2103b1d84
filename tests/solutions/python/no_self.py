# expect: error says='needs self'
class Solution:
    def canWin(s):
        return False
