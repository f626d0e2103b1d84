# expect: error says='Python 2 syntax' says='print_statement.py", line 4'
class Solution:
    def generatePossibleNextMoves(self, s):
        print s
