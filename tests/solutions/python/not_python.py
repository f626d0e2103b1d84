# expect: error says='not_python.py", line 3' says=SyntaxError omits='Python 2'
class Solution:
    def generatePossibleNextMoves(self, s)
        return []
