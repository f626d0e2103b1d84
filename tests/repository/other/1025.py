class Solution:
    def divisorGame(self, n):
        return self.canWin(n)

    def canWin(self, n):
        return n % 2 == 0
