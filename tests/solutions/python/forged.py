# expect: wrong board=+++ says='1 state is unexpected'
def generatePossibleNextMoves(s):
    states = [s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"]
    return ['","'.join(states)] if states else []
