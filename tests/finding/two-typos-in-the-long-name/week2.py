def generatPossibleNextNoves(s):
    return []
