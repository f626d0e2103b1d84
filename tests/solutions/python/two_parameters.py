# expect: error says='takes (self, s, turn)'
class Solution:
    def canWin(self, s, turn):
        return '++' in s
