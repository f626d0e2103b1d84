# expect: error says='Give Solution a constructor that needs no arguments'
class Solution:
    def __init__(self, table):
        self.table = table

    def canWin(self, s):
        return "++" in s
