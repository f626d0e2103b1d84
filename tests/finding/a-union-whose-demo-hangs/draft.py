def canWin(s: str | None, depth: int = 0):
    return "++" in s


while not canWin("-"):
    pass
