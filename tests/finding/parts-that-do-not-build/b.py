import no_such_library


def canWin(s):
    return "++" in s
