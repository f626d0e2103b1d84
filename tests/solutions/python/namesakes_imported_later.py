# expect: crash,crash says='was not checked: the file imports'
def generatePossibleNextMoves(s):
    return [s[:i] + "--" + s[i + 2:] for i in range(len(s)) if s[i:i + 2] == "++"]


class Solution:
    def canWin(self, s):
        return any(s[i:i + 2] == "++" and not self.canWin(s[:i] + "--" + s[i + 2:]) for i in range(len(s)))


from rivals.game import *
