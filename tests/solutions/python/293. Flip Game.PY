# expect: pass
# 翻转游戏: implicit imports, a BOM, CRLF, and a new object for each board.
class Solution:
    def __init__(self):
        self.states = []

    def generatePossibleNextMoves(self, currentState: str) -> List[str]:
        cells = list(currentState)
        for i, pair in enumerate(pairwise(cells)):
            if pair == ("+", "+"):
                state = deepcopy(cells)
                state[i] = state[i + 1] = "-"
                self.states.append("".join(state))
        return self.states
