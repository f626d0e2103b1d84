# expect: wrong board=- after=++ says='state is kept between calls'
class Solution:
    states = []

    def generatePossibleNextMoves(self, s):
        self.states += [s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"]
        return self.states
