# expect: crash says='out of memory, says this table' -- --max-len 6 --shrink-time 0
calls = []
def generatePossibleNextMoves(s):
    calls.append(s)
    if len(calls) > 100:
        raise LookupError("out of memory, says this table")
    return [s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"]
