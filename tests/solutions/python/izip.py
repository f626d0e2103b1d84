# expect: error says='Python 2'
def generatePossibleNextMoves(s):
    return [s[:i] + "--" + s[i + 2:] for i, a, b in itertools.izip(count(), s, s[1:]) if a == b == "+"]
