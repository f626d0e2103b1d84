# expect: wrong board=- says='not an array of strings: null'
def generatePossibleNextMoves(s):
    return [s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"] or None
