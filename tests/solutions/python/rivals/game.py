def canWin(s):
    raise Exception("the import was called")


generatePossibleNextMoves = canWin


class Solution:
    def canWin(self, s):
        raise Exception("the imported class was called")
