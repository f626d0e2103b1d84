# expect: crash board=+ says='IndexError: string index out of range' says='past_the_end.py", line 4' says='past the end' omits=driver
class Solution:
    def generatePossibleNextMoves(self, s):
        return [s[:i] + "--" + s[i + 2:] for i in range(len(s)) if s[i] == "+" and s[i + 1] == "+"]
