class Solution:
    def flipgame(self, fronts, backs):
        return 0
