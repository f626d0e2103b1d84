# expect: wrong says='hashes are not random' -- --ordered
def generatePossibleNextMoves(s):
    print("hashes are", "random" if sys.flags.hash_randomization else "not random")
    return list(set([s[:i] + "--" + s[i + 2:] for i in range(len(s) - 1) if s[i:i + 2] == "++"]))
