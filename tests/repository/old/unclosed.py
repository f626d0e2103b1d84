"""Lists the moves.
def generatePossibleNextMoves(s):
    return []
